find_package(benchmark CONFIG REQUIRED)

add_library(bench_workloads STATIC
  decoder.cpp decoder_by_hand.cpp features.cpp interfaces.cpp network.cpp protobuf_peer.cpp stresses.cpp)
target_link_libraries(bench_workloads PUBLIC onnxwright::onnxwright onnxwright::proto)

add_executable(bench large_llama.cpp main.cpp)
target_link_libraries(bench PRIVATE bench_workloads llama benchmark::benchmark)

add_executable(bench_save save.cpp)
target_link_libraries(bench_save PRIVATE bench_workloads)

add_executable(libonnx_infer libonnx_infer.cpp)
target_link_libraries(libonnx_infer PRIVATE ONNX::onnx ONNX::onnx_proto protobuf::libprotobuf)

add_executable(bench_same_decoder same_decoder.cpp)
target_link_libraries(bench_same_decoder PRIVATE bench_workloads)
add_test(NAME bench_builds_one_graph_both_ways COMMAND bench_same_decoder)

# Gives footprint.py and clang-tidy compile commands.
add_library(bench_small OBJECT EXCLUDE_FROM_ALL small/with_libonnx.cpp small/with_onnxwright.cpp)
target_link_libraries(bench_small PRIVATE onnxwright::onnxwright onnxwright::proto)
