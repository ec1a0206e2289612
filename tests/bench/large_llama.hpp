#pragma once

#include <benchmark/benchmark.h>

namespace bench {

/// Builds the decoder sample's graph at the sizes of Llama 3 70B, and times each stage.
void large_llama(benchmark::State& state);

}  // namespace bench
