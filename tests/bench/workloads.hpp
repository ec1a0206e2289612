#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include <onnxwright/model.hpp>

namespace bench {

struct Workload {
  std::string_view name;
  onnxwright::Model (*build)(std::int64_t size);
};

/// The network of network.hpp through each interface, and the decoder. The size is in nodes.
std::span<const Workload> interfaces();

/// Subgraphs and functions, each as beside_onnxscript.py has it. The size is in uses.
std::span<const Workload> features();

/// Graphs that grow along one dimension, to show time that grows faster. The size is in steps.
std::span<const Workload> stresses();

}  // namespace bench
