find_package(benchmark CONFIG REQUIRED)

add_executable(bench large_llama.cpp main.cpp with_onnxwright.cpp with_protobuf.cpp)
target_link_libraries(bench PRIVATE llama onnxwright::onnxwright onnxwright::proto benchmark::benchmark)
add_test(NAME bench_builds_one_graph_both_ways COMMAND bench --benchmark_list_tests)
