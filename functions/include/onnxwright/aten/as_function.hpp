#pragma once

#include <memory>
#include <string_view>

#include <onnxwright/aten/table.hpp>

namespace onnxwright::aten {

/// The domain of the functions that lowerings become.
inline constexpr std::string_view function_domain = "pkg.onnxwright.aten";

/// For `as_function`.
struct FunctionOptions {
  /// By default that of the example values' builder, or else `default_opset`.
  int opset = 0;
  /// By default the built-in lowerings.
  const Table* lowerings = nullptr;
};

/// A lowering as an ONNX function, from the arguments of one call. Its inputs stand for the values
/// and symbolic sizes among those, in order; the other arguments are fixed in it. It takes any
/// dtype, rank or size that the lowering did not have to read, and a call with another is an error.
/// Each specialisation has a name of its own.
///
///     Function softmax = aten::as_function("aten::softmax.int", {x, -1});
///     Value y = g.call(softmax, {x})[0];
Function as_function(std::string_view name, const Arguments& arguments,
                     const Keywords& keywords = {}, const FunctionOptions& options = {},
                     Location where = Location::current());

/// Applies lowerings as calls of functions, each traced once.
class FunctionCalls {
 public:
  /// `table` must outlive this.
  explicit FunctionCalls(const Table& table = Table::built_in());
  /// Takes over the functions traced so far.
  FunctionCalls(FunctionCalls&& other) noexcept;
  /// Builders keep the functions that they have called.
  ~FunctionCalls();

  /// As `Table::apply`. What adds no node, gives a size, or has to read a tensor's contents, is
  /// lowered in place.
  Outcome apply(GraphBuilder& builder, std::string_view name, const Arguments& arguments,
                const Keywords& keywords = {}, Location where = Location::current());

 private:
  struct Cache;

  const Table& table_;
  std::unique_ptr<Cache> cache_;
};

}  // namespace onnxwright::aten
