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

# What the samples of Hugging Face models share. Only it parses JSON and command lines.
add_library(pretrained STATIC
  pretrained/config.cpp pretrained/generator.cpp pretrained/language_model.cpp pretrained/sample.cpp
  pretrained/seeded.cpp)
target_include_directories(pretrained PUBLIC .)
target_link_libraries(pretrained
  PUBLIC onnxwright::runtime
  PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)

# The benchmark builds it too.
add_library(llama STATIC decoder/config.cpp decoder/llama.cpp)
target_link_libraries(llama PUBLIC pretrained)

foreach(name decoder gpt2 resnet sentence_encoder)
  add_executable(${name} ${name}/main.cpp)
  target_link_libraries(${name} PRIVATE pretrained)
  add_test(NAME sample_${name} COMMAND ${name} --output ${CMAKE_CURRENT_BINARY_DIR}/${name}.onnx --check)
endforeach()
target_link_libraries(decoder PRIVATE llama)
