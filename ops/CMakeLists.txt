onnxwright_library(ops src)
target_link_libraries(onnxwright_ops PUBLIC onnxwright::builder)
target_precompile_headers(onnxwright_ops PRIVATE
  <algorithm> <cmath> <memory> <optional> <span> <stdexcept> <string> <variant> <vector>)

if(ONNXWRIGHT_TESTS)
  add_executable(generate_ops generator/catalog.cpp generator/main.cpp generator/render.cpp)
  target_compile_options(generate_ops PRIVATE -O0)
  target_link_libraries(generate_ops PRIVATE ONNX::onnx ONNX::onnx_proto protobuf::libprotobuf absl::strings)
  add_test(NAME generated_ops_are_current COMMAND generate_ops ${PROJECT_SOURCE_DIR} --check)
endif()
