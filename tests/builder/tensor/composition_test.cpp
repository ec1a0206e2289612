// Random chains of lazy operations, against the same chains done an element at a time.

#include <algorithm>
#include <numeric>
#include <random>

#include <doctest/doctest.h>

#include <onnxwright/tensor.hpp>

using namespace onnxwright;

namespace {

std::int64_t product(std::span<const std::int64_t> sizes) {
  return std::accumulate(sizes.begin(), sizes.end(), std::int64_t{1}, std::multiplies());
}

// A tensor and the elements that it should have.
struct Checked {
  Tensor tensor;
  std::vector<Scalar> elements;

  Scalar at(const Sizes& index) const {
    std::int64_t position = 0;
    for (std::size_t i = 0; i < index.size(); ++i)
      position = position * tensor.shape()[i] + index[i];
    return elements[position];
  }
};

Checked tabulate(const Tensor& tensor, Callback<Scalar(const Sizes&)> element) {
  Checked result{tensor, {}};
  const Sizes& shape = tensor.shape();
  Sizes index(shape.size());
  for (std::int64_t left = product(shape); left > 0; --left) {
    result.elements.push_back(element(index));
    for (std::size_t i = shape.size(); i-- > 0;) {
      if (++index[i] < shape[i]) break;
      index[i] = 0;
    }
  }
  return result;
}

Checked transposed(const Checked& source, const Sizes& order) {
  return tabulate(source.tensor.transpose(order), [&](const Sizes& index) {
    Sizes original(index.size());
    for (std::size_t i = 0; i < index.size(); ++i) original[order[i]] = index[i];
    return source.at(original);
  });
}

Checked sliced(const Checked& source, std::int64_t axis, std::int64_t start, std::int64_t end) {
  return tabulate(source.tensor.slice(axis, start, end), [&](Sizes index) {
    index[axis] += start;
    return source.at(index);
  });
}

Checked joined(const Checked& first, const Checked& second, std::int64_t axis) {
  const std::int64_t border = first.tensor.shape()[axis];
  return tabulate(Tensor::concat({first.tensor, second.tensor}, axis), [&](Sizes index) {
    if (index[axis] < border) return first.at(index);
    index[axis] -= border;
    return second.at(index);
  });
}

class Generator {
 public:
  explicit Generator(unsigned seed) : engine_(seed) {}

  std::int64_t below(std::int64_t end) { return engine_() % end; }

  // Every one of these holds the elements, 0 to 3, exactly.
  DType dtype() {
    constexpr DType dtypes[] = {DType::UInt2,        DType::Int4,     DType::UInt8,
                                DType::Float8E4M3FN, DType::BFloat16, DType::Float16,
                                DType::Int32,        DType::Float32,  DType::Float64};
    return dtypes[below(std::size(dtypes))];
  }

  Checked stored(DType dtype, const Sizes& shape) {
    std::vector<Scalar> elements;
    for (std::int64_t left = product(shape); left > 0; --left) elements.emplace_back(below(4));
    return {Tensor::from_scalars(dtype, shape, elements), elements};
  }

  Checked derived(const Checked& source) {
    const Tensor& tensor = source.tensor;
    Sizes shape = tensor.shape();
    const std::int64_t axis = below(std::ssize(shape));
    switch (below(6)) {
      case 0: return {tensor.cast(dtype()), source.elements};
      case 1: return {tensor.reshape(factors(tensor.element_count())), source.elements};
      case 2: {
        const std::int64_t start = below(shape[axis] / 2 + 1);
        return sliced(source, axis, start, shape[axis] - below((shape[axis] - start) / 2 + 1));
      }
      case 3: {
        shape[axis] = below(3);
        const Checked other = below(3) == 0 ? source : stored(tensor.dtype(), shape);
        return below(2) == 0 ? joined(source, other, axis) : joined(other, source, axis);
      }
      default:
        std::iota(shape.begin(), shape.end(), 0);
        std::shuffle(shape.begin(), shape.end(), engine_);
        return transposed(source, shape);
    }
  }

 private:
  Sizes factors(std::int64_t count) {
    Sizes shape(below(4) + 1, 1);
    for (const std::int64_t prime : {2, 3, 5, 7}) {
      for (; count > 0 && count % prime == 0; count /= prime)
        shape[below(std::ssize(shape))] *= prime;
    }
    shape[below(std::ssize(shape))] *= count;
    return shape;
  }

  std::mt19937 engine_;
};

void check(const Checked& checked) {
  const auto& [tensor, elements] = checked;
  const Tensor expected = Tensor::from_scalars(tensor.dtype(), tensor.shape(), elements);
  std::vector<std::byte> streamed;
  tensor.stream([&](std::span<const std::byte> piece) {
    streamed.insert(streamed.end(), piece.begin(), piece.end());
  });
  REQUIRE(Tensor::from_bytes(tensor.dtype(), tensor.shape(), streamed) == expected);
  REQUIRE(Tensor::from_bytes(tensor.dtype(), tensor.shape(), tensor.bytes()) == expected);
  REQUIRE(tensor == expected);
  REQUIRE(tensor.hash() == expected.hash());
  if (elements.empty()) return;
  const std::int64_t middle = tensor.element_count() / 2;
  REQUIRE(tensor.at(middle).to_double() == elements[middle].to_double());
}

}  // namespace

TEST_CASE("any chain of lazy operations gives the right elements") {
  for (unsigned seed = 0; seed < 500; ++seed) {
    CAPTURE(seed);
    Generator random(seed);
    Sizes shape(random.below(3) + 1);
    for (std::int64_t& size : shape) size = random.below(9);
    Checked checked = random.stored(random.dtype(), shape);
    for (int length = 0; length < 8; ++length) {
      checked = random.derived(checked);
      check(checked);
    }
  }
}

TEST_CASE("transposes are right across tiles, for every element size") {
  Generator random(1);
  for (DType dtype : {DType::Int4, DType::UInt8, DType::Float16, DType::Float32, DType::Int64}) {
    check(transposed(random.stored(dtype, {2, 80, 131}), {0, 2, 1}));
  }
}

TEST_CASE("pieces may end in the middle of a row") {
  Generator random(2);
  const Checked rows = sliced(random.stored(DType::Int4, {301, 503}), 1, 1, 502);
  check(joined(rows, random.stored(DType::Int4, {301, 2}), 1));
}
