// Times building models to bytes. Each iteration runs both sides of a ratio, so that they share the
// machine's load.

#include <ctime>

#include <benchmark/benchmark.h>

#include <onnxwright/view.hpp>

#include "large_llama.hpp"
#include "protobuf_peer.hpp"
#include "workloads.hpp"

namespace {

using bench::Workload;

/// The process's CPU time, which other processes do not add to.
double microseconds(onnxwright::Callback<std::string()> build) {
  const std::clock_t start = std::clock();
  benchmark::DoNotOptimize(build());
  return 1e6 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

double microseconds(const Workload& workload, std::int64_t size) {
  return microseconds([&] { return workload.build(size).serialize(); });
}

void beside_protobuf(benchmark::State& state, const Workload& workload) {
  const auto nodes = static_cast<double>(workload.build(state.range()).node_count());
  const bench::ProtobufPeer peer(workload.build(state.range()).serialize());
  double ours = 0;
  double theirs = 0;
  while (state.KeepRunning()) {
    ours += microseconds(workload, state.range());
    theirs += microseconds([&] { return peer.build(); });
  }
  state.counters["nodes"] = nodes;
  state.counters["us_per_node"] = {ours / nodes, benchmark::Counter::kAvgIterations};
  state.counters["protobuf_us_per_node"] = {theirs / nodes, benchmark::Counter::kAvgIterations};
  state.counters["speedup"] = theirs / ours;
}

/// For beside_onnxscript.py, which divides.
void alone(benchmark::State& state, const Workload& workload) {
  while (state.KeepRunning()) benchmark::DoNotOptimize(workload.build(state.range()).serialize());
}

/// With those of its functions.
double node_count(const onnxwright::Model& model) {
  std::size_t count = model.node_count();
  for (const onnxwright::Function& function : model.functions()) {
    count += function.graph().nodes().size();
  }
  return static_cast<double>(count);
}

void at_ten_times_the_size(benchmark::State& state, const Workload& workload) {
  const std::int64_t size = state.range();
  const double few = node_count(workload.build(size));
  const double many = node_count(workload.build(10 * size));
  double small = 0;
  double large = 0;
  while (state.KeepRunning()) {
    small += microseconds(workload, size) / few;
    large += microseconds(workload, 10 * size) / many;
  }
  state.counters["us_per_node"] = {small, benchmark::Counter::kAvgIterations};
  state.counters["growth"] = large / small;
}

auto* add(const std::string& group, void (*run)(benchmark::State&, const Workload&),
          const Workload& workload) {
  return benchmark::RegisterBenchmark(group + "/" + std::string(workload.name), run, workload)
      ->Unit(benchmark::kMillisecond);
}

}  // namespace

int main(int argc, char** argv) {
  for (const Workload& workload : bench::interfaces()) {
    add("protobuf", beside_protobuf, workload)->Arg(1'000)->Arg(30'000)->Arg(1'000'000);
    add("alone", alone, workload)->Arg(1'000)->Arg(30'000);
  }
  for (const Workload& workload : bench::features()) {
    add("alone", alone, workload)->Arg(200)->Arg(4'000);
  }
  for (const Workload& workload : bench::stresses()) {
    auto* growth = add("growth", at_ten_times_the_size, workload);
    // Subgraphs nest at most 30 deep.
    workload.name.starts_with("nested") ? growth->Arg(3) : growth->Arg(300)->Arg(3'000);
  }
  benchmark::RegisterBenchmark("large_llama", bench::large_llama)->Unit(benchmark::kMillisecond);
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 1;
  benchmark::RunSpecifiedBenchmarks();
}
