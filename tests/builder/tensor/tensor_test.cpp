#include <cstring>

#include <onnxwright/tensor.hpp>

#include "support/errors.hpp"

using namespace onnxwright;

namespace {

Tensor matrix() { return {std::vector<float>{1, 2, 3, 4, 5, 6}, {2, 3}}; }

Tensor from_octets(DType dtype, Sizes shape, const std::vector<std::uint8_t>& octets) {
  return Tensor::from_bytes(dtype, std::move(shape), std::as_bytes(std::span(octets)));
}

}  // namespace

TEST_CASE("a tensor takes over a vector") {
  std::vector<std::int64_t> elements{7, 8, 9};
  const std::int64_t* address = elements.data();
  const Tensor tensor(std::move(elements));
  CHECK(to_string(tensor) == "int64[3]");
  CHECK(tensor.byte_size() == 24);
  CHECK(tensor.data<std::int64_t>().data() == address);
  CHECK(tensor.reshape({1, 3}).data<std::int64_t>().data() == address);
  CHECK(tensor.at(2).to_integer() == 9);
  CHECK(to_string(Tensor()) == "float32[0]");
  CHECK(Tensor().data<float>().empty());
}

TEST_CASE("bools take a byte each") {
  const Tensor tensor(std::vector<bool>{true, false, true});
  CHECK(tensor == from_octets(DType::Bool, {3}, {1, 0, 1}));
  CHECK(tensor.data<bool>()[2]);
}

TEST_CASE("strings can be rearranged but have no bytes") {
  using Strings = std::vector<std::string>;
  const Tensor words(Strings{"a", "bb", "", "dddd"}, {2, 2});
  const Tensor moved = Tensor::concat({words.transpose(), words.slice(0, 1, 2)}, 0).reshape({6});
  const Tensor expected(Strings{"a", "", "bb", "dddd", "", "dddd"});
  CHECK(moved == expected);
  CHECK(moved.hash() == expected.hash());
  CHECK(moved.byte_size() == 11);
  CHECK(words != words.transpose());
  CHECK_ERROR(words.bytes(), "string[2, 2] has no raw bytes");
  CHECK_ERROR(words.at(0), "not real numbers");
  CHECK_ERROR(words.cast(DType::Float32), "cannot convert");
}

TEST_CASE("narrow elements are packed from the low bits, and padding does not count") {
  const Scalar numbers[] = {1, -2, -1, 0, 1};
  const Tensor nibbles = Tensor::from_scalars(DType::Int4, {5}, numbers);
  CHECK(nibbles == from_octets(DType::Int4, {5}, {0xE1, 0x0F, 0x01}));
  CHECK(nibbles.cast(DType::Int2) == from_octets(DType::Int2, {5}, {0b00'11'10'01, 0b01}));
  CHECK(nibbles.at(1).to_integer() == -2);

  const Tensor padded = from_octets(DType::Int4, {5}, {0xE1, 0x0F, 0xA1});
  CHECK(padded == nibbles);
  CHECK(padded.hash() == nibbles.hash());
}

TEST_CASE("complex numbers are stored and moved, not converted") {
  const Tensor parts(std::vector<double>{1, 2, 3, 4, 5, 6, 7, 8});
  const Tensor swapped(std::vector<double>{1, 2, 5, 6, 3, 4, 7, 8});
  const Tensor complex = Tensor::from_bytes(DType::Complex128, {2, 2}, parts.bytes());
  CHECK(complex.transpose() == Tensor::from_bytes(DType::Complex128, {2, 2}, swapped.bytes()));
  CHECK_ERROR(complex.cast(DType::Float64), "cannot convert complex128[2, 2]");
  CHECK_ERROR(complex.transpose().at(0), "not real numbers");
}

TEST_CASE("a view keeps its owner, and misaligned bytes read correctly") {
  auto owner = std::make_shared<std::vector<std::byte>>(25);
  std::memcpy(owner->data() + 1, matrix().bytes().data(), 24);
  const Tensor tensor = Tensor::view(DType::Float32, {2, 3}, std::span(*owner).subspan(1), owner);
  CHECK(owner.use_count() == 2);
  owner.reset();
  CHECK(reinterpret_cast<std::uintptr_t>(tensor.data<float>().data()) % alignof(float) == 0);
  CHECK(tensor.data<float>()[5] == 6);
  CHECK(tensor.transpose() == matrix().transpose());
}

TEST_CASE("equality is of dtype, shape and bits") {
  const auto single = [](float number) { return Tensor(std::vector<float>{number}); };
  CHECK(single(0.0F) != single(-0.0F));
  CHECK(single(__builtin_nanf("")) == single(__builtin_nanf("")));
  CHECK(matrix() != matrix().reshape({3, 2}));
  CHECK(single(0) != single(0).cast(DType::Int32));
  CHECK(single(1).hash() != single(2).hash());

  std::vector<float> elements(1'000'000);
  const Tensor zeros(elements);
  elements.back() = 1;
  CHECK(zeros != Tensor(elements));
}

TEST_CASE("a lazy tensor is computed once") {
  const Tensor lazy = matrix().transpose().slice(-2, -2, 3);
  CHECK(lazy == Tensor(std::vector<float>{2, 5, 3, 6}, {2, 2}));
  CHECK(lazy.data<float>().data() == lazy.data<float>().data());
}

TEST_CASE("mistakes are errors") {
  const std::int64_t huge = std::int64_t{1} << 40;
  CHECK_ERROR(Tensor(std::vector<float>{1}, {2}), "float32[2] takes 8 bytes, got 4");
  CHECK_ERROR(Tensor(std::vector<bool>{true}, {2}), "2 elements, got 1");
  CHECK_ERROR(Tensor(std::vector<float>{1}, {-1, -1}), "negative");
  CHECK_ERROR(Tensor(std::vector<float>{}, {huge, huge}), "too large");
  CHECK_ERROR(Tensor(std::vector<float>{}, {0, huge, huge}), "too large");
  CHECK_ERROR(Tensor::from_scalars(DType::Int8, {huge}, {}), "got 0");
  CHECK_ERROR(Tensor::from_bytes(DType::Unknown, {0}, {}), "must be known");
  CHECK_ERROR(Tensor::from_bytes(DType::String, {0}, {}), "strings");
  CHECK_ERROR(matrix().data<double>(), "float32[2, 3] cannot be read as float64");
  CHECK_ERROR(matrix().at(6), "no position 6");
  CHECK_ERROR(matrix().transpose({1, 1}), "[1, 1] is not a permutation");
  CHECK_ERROR(matrix().slice(2, 0, 1), "no axis 2");
  CHECK_ERROR(matrix().slice(1, 2, 4), "[2, 4) is not a range");
  CHECK_ERROR(matrix().reshape({4}), "number of elements");
  CHECK_ERROR(Tensor::concat({}, 0), "at least one");
  CHECK_ERROR(Tensor::concat({matrix(), matrix().transpose()}, 0), "cannot join");
  CHECK_ERROR(Tensor::concat({matrix(), matrix().reshape({6})}, 1), "cannot join");
}
