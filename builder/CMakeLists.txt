onnxwright_library(builder src)
target_compile_definitions(onnxwright_builder PRIVATE ONNXWRIGHT_VERSION="${PROJECT_VERSION}")
target_link_libraries(onnxwright_builder PRIVATE
  ONNX::onnx ONNX::onnx_proto protobuf::libprotobuf
  absl::flat_hash_map absl::flat_hash_set absl::inlined_vector absl::strings
  $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
