find_package(CLI11 CONFIG REQUIRED)

# The libraries do the work; optimizing the samples' own code only slows the first build.
add_compile_options(-O0)

add_executable(decoder decoder/checkpoint.cpp decoder/config.cpp decoder/llama.cpp decoder/main.cpp)
target_link_libraries(decoder PRIVATE onnxwright::runtime CLI11::CLI11 nlohmann_json::nlohmann_json)
add_test(NAME sample_decoder COMMAND decoder --output ${CMAKE_CURRENT_BINARY_DIR}/decoder.onnx --check)
