// Times building a decoder graph to bytes, beside hand-written protobuf. Each iteration builds it
// both ways, so that the ratio is of runs under the same load.

#include <algorithm>
#include <chrono>
#include <iostream>

#include <benchmark/benchmark.h>
#include <onnx/onnx_pb.h>

#include "decoder_graph.hpp"
#include "large_llama.hpp"

namespace {

onnx::GraphProto parse_graph(const std::string& bytes) {
  onnx::ModelProto model;
  return model.ParseFromString(bytes) ? model.graph() : onnx::GraphProto();
}

bool both_ways_agree() {
  constexpr std::int64_t layers = 3;
  const onnx::GraphProto ours = parse_graph(bench::build_with_onnxwright(layers));
  const onnx::GraphProto theirs = parse_graph(bench::build_with_protobuf(layers));
  const auto bytes = &onnx::NodeProto::SerializeAsString;
  return ours.node_size() == layers * bench::nodes_per_layer &&
         std::ranges::equal(ours.node(), theirs.node(), {}, bytes, bytes) &&
         ours.initializer_size() == theirs.initializer_size() &&
         ours.value_info_size() == theirs.value_info_size();
}

double microseconds(std::string (*build)(std::int64_t), std::int64_t layers) {
  const auto start = std::chrono::steady_clock::now();
  benchmark::DoNotOptimize(build(layers));
  return std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start)
      .count();
}

void decoder(benchmark::State& state) {
  const std::int64_t layers = (state.range() + bench::nodes_per_layer / 2) / bench::nodes_per_layer;
  double ours = 0;
  double theirs = 0;
  while (state.KeepRunning()) {
    ours += microseconds(bench::build_with_onnxwright, layers);
    theirs += microseconds(bench::build_with_protobuf, layers);
  }
  const auto nodes = static_cast<double>(state.iterations() * layers * bench::nodes_per_layer);
  state.counters["onnxwright_us_per_node"] = ours / nodes;
  state.counters["protobuf_us_per_node"] = theirs / nodes;
  state.counters["speedup"] = theirs / ours;
}

}  // namespace

int main(int argc, char** argv) {
  if (!both_ways_agree()) {
    std::cerr << "the two ways of building give different graphs\n";
    return 1;
  }
  benchmark::RegisterBenchmark("decoder", decoder)
      ->Arg(1'000)
      ->Arg(10'000)
      ->Arg(1'000'000)
      ->MinTime(3)
      ->Unit(benchmark::kMillisecond);
  benchmark::RegisterBenchmark("large_llama", bench::large_llama)->Unit(benchmark::kMillisecond);
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 1;
  benchmark::RunSpecifiedBenchmarks();
}
