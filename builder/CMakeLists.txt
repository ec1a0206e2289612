onnxwright_library(builder src)
target_compile_definitions(onnxwright_builder PRIVATE ONNXWRIGHT_VERSION="${PROJECT_VERSION}")
target_link_libraries(onnxwright_builder PRIVATE
  ONNX::onnx ONNX::onnx_proto protobuf::libprotobuf Threads::Threads
  absl::flat_hash_map absl::flat_hash_set absl::inlined_vector absl::strings
  $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
# Parsing these is half the time of a file that needs them, and loading them slows any other.
target_precompile_headers(onnxwright_builder PRIVATE
  <algorithm> <deque> <map> <variant> <absl/container/flat_hash_map.h>
  <absl/container/flat_hash_set.h> <absl/container/inlined_vector.h> <absl/strings/str_cat.h>
  <onnx/onnx_pb.h>)
file(GLOB light_sources CONFIGURE_DEPENDS
  src/dim/*.cpp src/file/*.cpp src/graph/*.cpp src/infer/rules/*.cpp src/tensor/*.cpp)
set_source_files_properties(${light_sources} PROPERTIES SKIP_PRECOMPILE_HEADERS ON)

# For programs that include <onnxwright/proto.hpp>.
add_library(onnxwright_proto INTERFACE)
add_library(onnxwright::proto ALIAS onnxwright_proto)
set_target_properties(onnxwright_proto PROPERTIES EXPORT_NAME proto)
target_link_libraries(onnxwright_proto INTERFACE
  onnxwright::builder ONNX::onnx ONNX::onnx_proto protobuf::libprotobuf)
