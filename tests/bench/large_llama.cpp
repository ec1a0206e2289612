#include "large_llama.hpp"

#include <chrono>
#include <map>

#include <onnxwright/model.hpp>

#include "decoder/llama.hpp"

namespace bench {

using namespace onnxwright;

namespace {

constexpr const char* llama_70b = R"({
  "model_type": "llama", "vocab_size": 128256, "hidden_size": 8192, "intermediate_size": 28672,
  "num_hidden_layers": 80, "num_attention_heads": 64, "num_key_value_heads": 8,
  "rope_theta": 500000})";

/// A tensor that takes next to no memory: one row, lazily repeated.
Tensor stand_in(const Sizes& shape) {
  const Tensor row(std::vector(shape.back(), 0.5F));
  return shape.size() == 1 ? row : Tensor::concat(std::vector(shape[0], row), 0).reshape(shape);
}

StateDict stand_ins(const nn::Module& module) {
  std::map<Sizes, Tensor> by_shape;
  StateDict tensors;
  for (const auto& [key, parameter] : module.named_parameters()) {
    const auto [entry, is_new] = by_shape.try_emplace(parameter->shape());
    if (is_new) entry->second = stand_in(parameter->shape());
    tensors.emplace(key, entry->second);
  }
  return tensors;
}

}  // namespace

void large_llama(benchmark::State& state) {
  const decoder::LlamaConfig config(pretrained::Config::parse(llama_70b, "Llama 3 70B"));
  const StateDict checkpoint = stand_ins(decoder::Llama(config));
  while (state.KeepRunning()) {
    auto start = std::chrono::steady_clock::now();
    const auto end_stage = [&](const char* name) {
      const auto now = std::chrono::steady_clock::now();
      const std::chrono::duration<double, std::milli> taken = now - std::exchange(start, now);
      state.counters[name] = {state.counters[name] + taken.count(),
                              benchmark::Counter::kAvgIterations};
    };
    decoder::Llama llama(config);
    GraphBuilder g("llama");
    llama.trace(g);
    end_stage("build_ms");
    llama.load_state_dict(checkpoint);
    const Model model = g.finish();
    end_stage("load_and_finish_ms");
    state.counters["nodes"] = static_cast<double>(model.node_count());
  }
}

}  // namespace bench
