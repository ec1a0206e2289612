#pragma once

// Holding what the builder states against what a run gives.

#include <onnxwright/runtime.hpp>

namespace onnxwright::testing {

/// The number that each symbol has in one run.
using SymbolValues = std::map<std::string, std::int64_t>;

/// `size` in that run; unknown if one of its symbols has no number.
Dim evaluated(const Dim& size, const SymbolValues& symbols);

/// Checks the stated type of each input and output, where a symbol must mean one number throughout.
SymbolValues check_stated_types(const Model& model, const NamedTensors& inputs,
                                const NamedTensors& outputs);

}  // namespace onnxwright::testing
