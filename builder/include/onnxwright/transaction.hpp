#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

#include <onnxwright/graph_builder.hpp>

namespace onnxwright {

/// Makes a function of many nodes behave like one operator. If an exception passes through it, all
/// that was added meanwhile is undone; and errors and nodes name the line of the outermost
/// transaction, which is the user's.
///
///     Value swish(const Operand& x) {
///       const Transaction transaction("swish", {&x});
///       return op::Mul(x, op::Sigmoid(x));
///     }
class Transaction {
 public:
  /// `where` is the line to name, unless an outer transaction has one. Throws if the builder has
  /// finished.
  Transaction(GraphBuilder& builder, Location where);

  /// Takes the builder and the line from the operands. Throws, naming `function`, if they hold no
  /// value.
  Transaction(std::string_view function, std::initializer_list<const Operand*> operands);
  Transaction(std::string_view function, const Operands& operands);

  /// For the library's own use.
  Transaction(detail::State& state, Location where);
  /// Neither copied nor moved, so that transactions nest.
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;
  /// Keeps what was added, unless an exception is passing through.
  ~Transaction();

  /// The builder of the graph that is being traced.
  GraphBuilder& builder() const;

  /// Throws an `Error` that ends with the scope and the user's line.
  [[noreturn]] void fail(const std::string& message) const;

  /// Runs `work`, giving an error that lacks a line this one's, and the name of `function`.
  template <class Work>
  auto naming(std::string_view function, const Work& work) const {
    try {
      return work();
    } catch (const Error& error) {
      rethrow(function, error);
    }
  }

  /// Calls a lambda that the caller passed in, whose own lines errors should name.
  template <class Callable, class... Arguments>
  auto call_back(const Callable& callable, Arguments&&... arguments) const {
    const Pause pause(*this);
    return callable(std::forward<Arguments>(arguments)...);
  }

 private:
  friend struct detail::Access;

  struct Pause {
    explicit Pause(const Transaction& transaction);
    ~Pause();
    const Transaction& transaction;
  };

  [[noreturn]] void rethrow(std::string_view function, const Error& error) const;
  void roll_back() noexcept;

  detail::State& state_;
  Location location_;
  bool outermost_;
  int exceptions_;
  std::size_t nodes_, inputs_, values_, graphs_, undo_, symbols_, outer_values_;
};

}  // namespace onnxwright
