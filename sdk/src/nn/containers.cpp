#include <onnxwright/nn/containers.hpp>
#include <onnxwright/transaction.hpp>

namespace onnxwright::nn {

Value Sequential::operator()(Value x, Location where) const {
  const Transaction transaction(x.builder(where), where);
  const Scope scope = enter(x, where);
  for (const auto& step : steps_) x = step(x);
  return x;
}

}  // namespace onnxwright::nn
