#pragma once

// Calls that have a complex tensor, number or dtype among their arguments.

#include <onnxwright/aten/body.hpp>

namespace onnxwright::aten::binding {

struct Implementation;

bool involves_complex(const Bound& bound);

/// The parts of `operand`, in the dtype that it and the other `arguments` promote to.
Complex promoted_parts(GraphBuilder& builder, std::span<const Bound> arguments,
                       const Operand& operand);

/// Runs the lowering as its `on_parts` or `on_complex` says, or refuses.
Operands run_on_complex(GraphBuilder& builder, const Implementation& implementation,
                        std::span<const Bound> arguments);

}  // namespace onnxwright::aten::binding
