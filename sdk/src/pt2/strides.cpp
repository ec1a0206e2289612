#include "pt2/strides.hpp"

#include <algorithm>
#include <numeric>

#include "pt2/sympy.hpp"

namespace onnxwright::pt2 {
namespace {

/// A size that depends on data has no example. PyTorch then supposes that it is at least 2.
Dim example_of(const RecordedSize& size) {
  if (size.example) return *size.example;
  return parse_srepr(size.expression, [](const std::string&) { return Dim(2); });
}

struct Run {
  bool operator==(const Run&) const = default;

  Dim length;
  Dim stride;
};

/// The axes in the given order, with those that continue one another merged.
std::vector<Run> runs_of(const RecordedTensor& tensor, const Sizes& order) {
  std::vector<Run> runs;
  for (const std::int64_t axis : order) {
    const Run run{example_of(tensor.sizes[axis]), example_of(tensor.strides[axis])};
    if (run.length == 0) return {};
    if (run.length == 1) continue;
    if (!runs.empty() && runs.back().stride == run.length * run.stride) {
      runs.back() = {runs.back().length * run.length, run.stride};
    } else {
      runs.push_back(run);
    }
  }
  return runs;
}

Sizes row_major(const RecordedTensor& tensor) {
  Sizes order(tensor.strides.size());
  std::iota(order.begin(), order.end(), 0);
  return order;
}

bool is_dense_in(const RecordedTensor& tensor, const Sizes& order) {
  const std::vector<Run> runs = runs_of(tensor, order);
  return runs.empty() || (runs.size() == 1 && runs[0].stride == 1);
}

}  // namespace

std::optional<Sizes> dense_order(const RecordedTensor& tensor) {
  Sizes order = row_major(tensor);
  if (is_dense_in(tensor, order)) return order;
  std::ranges::stable_sort(order, std::greater(), [&](std::int64_t axis) {
    const Dim stride = example_of(tensor.strides[axis]);
    return stride.is_constant() ? stride.constant() : 0;
  });
  return is_dense_in(tensor, order) ? std::optional(order) : std::nullopt;
}

bool have_same_layout(const RecordedTensor& a, const RecordedTensor& b) {
  return a.dtype == b.dtype && a.is_complex == b.is_complex && a.device == b.device &&
         example_of(a.offset) == example_of(b.offset) &&
         runs_of(a, row_major(a)) == runs_of(b, row_major(b));
}

bool is_contiguous(const RecordedTensor& tensor, std::int64_t memory_format) {
  constexpr std::int64_t channels_last = 2;
  constexpr std::int64_t channels_last_3d = 3;
  Sizes order = row_major(tensor);
  if (memory_format == channels_last || memory_format == channels_last_3d) {
    if (order.size() != (memory_format == channels_last ? 4U : 5U)) return false;
    std::rotate(order.begin() + 1, order.begin() + 2, order.end());
  }
  return is_dense_in(tensor, order);
}

}  // namespace onnxwright::pt2
