#pragma once

// An exported program as its archive describes it.

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include <onnxwright/aten/argument.hpp>

namespace onnxwright::pt2 {

class Archive;

/// A size, stride or offset.
struct RecordedSize {
  bool is_constant() const { return expression.empty(); }

  /// In sympy's `srepr` form; empty for a constant.
  std::string expression;
  /// The constant, or what the expression was for the example inputs, unless it depends on data.
  std::optional<std::int64_t> example;
};

/// What PyTorch knew of a tensor while it traced.
struct RecordedTensor {
  /// Of the parts, if it is complex.
  DType dtype;
  bool is_complex;
  bool is_sparse;
  std::string device;
  std::vector<RecordedSize> sizes;
  std::vector<RecordedSize> strides;
  RecordedSize offset;
};

struct Graph;

/// An argument or a result of a node or graph.
struct Term {
  enum class Kind : std::uint8_t {
    Constant,
    Tensor,
    Int,
    Float,
    Bool,
    List,
    Graph,
    Unsupported,
  };

  /// Whether it names a tensor or number that a node or input gives.
  bool is_name() const { return kind >= Kind::Tensor && kind <= Kind::Bool; }

  Kind kind = Kind::Constant;
  /// The name; for what is unsupported, its sort.
  std::string name{};
  aten::Argument constant = none;
  std::vector<Term> items{};
  std::shared_ptr<const Graph> graph{};
};

struct Input {
  std::string name;
  Term term;
  bool is_keyword;
};

struct Node {
  /// As a table of lowerings names it: `aten::add.Tensor`, `higher_order::cond`.
  std::string target;
  std::vector<Input> inputs;
  /// With lists spliced in.
  std::vector<Term> outputs;
  std::string stack_trace;
  std::string module_stack;
};

struct Graph {
  std::vector<Term> inputs;
  std::vector<Term> outputs;
  std::vector<Node> nodes;
  std::unordered_map<std::string, RecordedTensor> tensors;
  std::unordered_map<std::string, RecordedSize> integers;
  /// The names that a node or an output refers to.
  std::unordered_set<std::string> used;
};

/// A parameter, buffer or constant: a strided view of one of the archive's entries.
struct Weight {
  std::string entry;
  RecordedTensor layout;
};

/// What an input or output of the main graph is to the module.
struct Role {
  enum class Kind : std::uint8_t { User, Weight, Ignored };

  Kind kind;
  /// For a weight, or an output that is a weight's new contents, its name in the module.
  std::string weight{};
};

struct Program {
  Graph graph;
  std::vector<Role> inputs;
  std::vector<Role> outputs;
  std::unordered_map<std::string, Weight> weights;
};

Program read_program(const Archive& archive);

}  // namespace onnxwright::pt2
