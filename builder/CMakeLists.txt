onnxwright_library(builder src)
target_compile_definitions(onnxwright_builder PRIVATE ONNXWRIGHT_VERSION="${PROJECT_VERSION}")
target_link_libraries(onnxwright_builder PRIVATE
  ONNX::onnx ONNX::onnx_proto protobuf::libprotobuf
  absl::flat_hash_map absl::flat_hash_set absl::inlined_vector absl::strings
  $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

# For programs that include <onnxwright/proto.hpp>.
add_library(onnxwright_proto INTERFACE)
add_library(onnxwright::proto ALIAS onnxwright_proto)
set_target_properties(onnxwright_proto PROPERTIES EXPORT_NAME proto)
target_link_libraries(onnxwright_proto INTERFACE
  onnxwright::builder ONNX::onnx ONNX::onnx_proto protobuf::libprotobuf)
install(TARGETS onnxwright_proto EXPORT onnxwright)
