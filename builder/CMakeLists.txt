onnxwright_library(builder src)
target_compile_definitions(onnxwright_builder PRIVATE ONNXWRIGHT_VERSION="${PROJECT_VERSION}")
target_link_libraries(onnxwright_builder PRIVATE
  ONNX::onnx ONNX::onnx_proto protobuf::libprotobuf Threads::Threads
  absl::flat_hash_map absl::flat_hash_set absl::inlined_vector absl::strings
  $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
# Most of a file's time goes to the headers and templates that its neighbours need too.
onnxwright_compile_together(onnxwright_builder tracing graph infer)
onnxwright_compile_together(onnxwright_builder load io)
onnxwright_compile_together(onnxwright_builder function finish)
onnxwright_compile_together(onnxwright_builder tensor file)
onnxwright_compile_together(onnxwright_builder dim)
if(ONNXWRIGHT_UNITY AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # In files so large, GCC would use up its allowance for inlining before the smallest functions.
  target_compile_options(onnxwright_builder PRIVATE
    --param=inline-unit-growth=150 --param=max-inline-insns-single=200)
endif()

# For programs that include <onnxwright/proto.hpp>.
add_library(onnxwright_proto INTERFACE)
add_library(onnxwright::proto ALIAS onnxwright_proto)
set_target_properties(onnxwright_proto PROPERTIES EXPORT_NAME proto)
target_link_libraries(onnxwright_proto INTERFACE
  onnxwright::builder ONNX::onnx ONNX::onnx_proto protobuf::libprotobuf)
