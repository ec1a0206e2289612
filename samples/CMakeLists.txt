find_package(CLI11 CONFIG REQUIRED)

# The libraries do the work; optimizing the samples' own code only slows the first build.
add_compile_options(-O0)

# A sample of one file, whose test passes if it prints `expected`.
function(sample name expected)
  add_executable(${name} ${name}/main.cpp)
  target_link_libraries(${name} PRIVATE onnxwright::runtime)
  add_test(NAME sample_${name} COMMAND ${name})
  set_tests_properties(sample_${name} PROPERTIES PASS_REGULAR_EXPRESSION "${expected}")
endfunction()

sample(classify "green picture:\n  class 4:")
sample(function_library "it is 15\\.83")
sample(stencil "all grids match")

add_executable(decoder decoder/checkpoint.cpp decoder/config.cpp decoder/llama.cpp decoder/main.cpp)
target_link_libraries(decoder PRIVATE onnxwright::runtime CLI11::CLI11 nlohmann_json::nlohmann_json)
add_test(NAME sample_decoder COMMAND decoder --output ${CMAKE_CURRENT_BINARY_DIR}/decoder.onnx --check)
