#include "infer/window.hpp"

#include "infer/node_reading.hpp"

namespace onnxwright::detail {

namespace {

void check_at_least(const Inference& node, const std::string& attribute, std::int64_t least) {
  for (const std::int64_t entry : node.ints_attribute(attribute)) {
    if (entry >= least) continue;
    throw Error(attribute + " must be at least " + std::to_string(least) + ", got " +
                std::to_string(entry));
  }
}

Sizes entries(const Inference& node, const std::string& attribute, std::size_t count,
              std::int64_t fallback) {
  Sizes given = node.ints_attribute(attribute, Sizes(count, fallback));
  if (given.size() != count) {
    throw Error(attribute + " needs " + std::to_string(count) + " entries, got " +
                std::to_string(given.size()));
  }
  return given;
}

}  // namespace

Dim slack(const Dim& size, const WindowAxis& axis) {
  return size + axis.pad_before + axis.pad_after - axis.extent();
}

void check_window(Inference& node) {
  for (const char* name : {"kernel_shape", "strides", "dilations"}) check_at_least(node, name, 1);
  for (const char* name : {"pads", "output_padding"}) check_at_least(node, name, 0);
  positive_attribute(node, "group");
  const std::string mode = node.string_attribute("auto_pad");
  if (!has_explicit_pads(node) && !pads_to_same(node) && mode != "VALID") {
    throw Error("auto_pad must be NOTSET, SAME_UPPER, SAME_LOWER or VALID, got " + mode);
  }
}

bool has_explicit_pads(const Inference& node) {
  const std::string mode = node.string_attribute("auto_pad");
  return mode.empty() || mode == "NOTSET";
}

bool pads_to_same(const Inference& node) {
  const std::string mode = node.string_attribute("auto_pad");
  return mode == "SAME_UPPER" || mode == "SAME_LOWER";
}

std::vector<WindowAxis> read_window(const Inference& node, const Shape& kernel) {
  const std::size_t rank = kernel.size();
  const Sizes strides = entries(node, "strides", rank, 1);
  const Sizes dilations = entries(node, "dilations", rank, 1);
  const Sizes pads = has_explicit_pads(node) ? entries(node, "pads", 2 * rank, 0) : Sizes(2 * rank);
  std::vector<WindowAxis> window;
  window.reserve(rank);
  for (std::size_t i = 0; i < rank; ++i) {
    window.push_back({kernel[i], strides[i], dilations[i], pads[i], pads[rank + i]});
  }
  return window;
}

std::vector<WindowAxis> read_window(const Inference& node) {
  const Sizes kernel = node.ints_attribute("kernel_shape");
  return read_window(node, {kernel.begin(), kernel.end()});
}

}  // namespace onnxwright::detail
