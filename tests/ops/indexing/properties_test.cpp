#include "ops/indexing/random_subscript.hpp"
#include "support/models.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;
using reference::Entry;

namespace {

/// Writes a random subscript into a model, with each part fixed, symbolic or fed in the run.
class Trial {
 public:
  explicit Trial(unsigned seed) : random_(seed), is_static_(seed % 3 == 0) {}

  void check() {
    const Value x = input(counting(random_.shape));
    std::vector<Index> subscript;
    bool is_basic = true;
    for (const Entry& entry : random_.entries) {
      subscript.push_back(spelled(entry));
      is_basic = is_basic && entry.sort != Entry::Sort::Mask && entry.array.shape.empty();
    }
    const Value y = index(x, subscript);
    const std::string types = type_of(x) + " gives " + type_of(y);
    INFO(types);
    // Stated sizes are only of use if they come out right when computed, too.
    builder_.output("sizes", y.shape());
    builder_.output("y", y);
    const bool is_fixed = std::ranges::all_of(y.shape(), &Dim::is_constant);
    const Model model = builder_.finish();
    INFO(op_types(model));
    const NamedTensors outputs = run(model, feeds_);

    const reference::Array expected = reference::Indexer(random_.shape, random_.entries).result();
    CHECK(outputs.at("y").shape() == expected.shape);
    CHECK(numbers(outputs.at("y")) == Numbers(expected.elements.begin(), expected.elements.end()));
    CHECK(numbers(outputs.at("sizes")) == Numbers(expected.shape.begin(), expected.shape.end()));
    if (is_static_) CHECK(is_fixed);
    if (is_static_ && is_basic) CHECK(op_types(model).size() <= subscript.size() + 3);
  }

 private:
  Value input(const Tensor& tensor) {
    const std::string name = "input" + std::to_string(feeds_.size());
    Shape shape(tensor.shape().begin(), tensor.shape().end());
    for (std::size_t axis = 0; axis < shape.size(); ++axis) {
      if (!is_static_ && !random_.one_in(3)) shape[axis] = name + "_" + std::to_string(axis);
    }
    feeds_[name] = tensor;
    return builder_.input(name, tensor.dtype(), shape);
  }

  Operand operand(const Tensor& tensor) {
    return is_static_ || random_.one_in(2) ? Operand(tensor) : input(tensor);
  }

  Operand part(std::optional<std::int64_t> number) {
    if (!number) return none;
    if (is_static_ || *number < -9 || *number > 9 || !random_.one_in(4)) {
      return operand(Tensor(Sizes{*number}, {}));
    }
    const Dim size = input(counting({std::abs(*number)})).size(0);
    return *number < 0 ? -size : size;
  }

  Index spelled(const Entry& entry) {
    const Tensor positions = entry.array.elements.empty() && entry.array.shape.empty()
                                 ? Tensor()
                                 : Tensor(entry.array.elements, entry.array.shape);
    switch (entry.sort) {
      case Entry::Sort::Positions:
        return operand(random_.one_in(3) ? positions.cast(DType::Int32) : positions);
      case Entry::Sort::Mask: return operand(positions.cast(DType::Bool));
      case Entry::Sort::Slice: return Slice{part(entry.start), part(entry.stop), part(entry.step)};
      case Entry::Sort::NewAxis: return new_axis;
      default: return ellipsis;
    }
  }

  reference::RandomSubscript random_;
  bool is_static_;
  GraphBuilder builder_{"trial"};
  NamedTensors feeds_;
};

}  // namespace

TEST_CASE("index agrees with the reference on random subscripts") {
  const char* more = std::getenv("INDEX_TRIALS");
  const unsigned trials = more ? std::stoul(more) : 1000;
  for (unsigned seed = 0; seed < trials; ++seed) {
    CAPTURE(seed);
    CHECK_NOTHROW(Trial(seed).check());
  }
}
