#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <onnxwright/aten/body.hpp>

namespace onnxwright::aten {

/// The versions of `ai.onnx` at which the lowerings are tested.
inline constexpr int min_opset = 18;
inline constexpr int max_opset = 25;

namespace binding {
struct Entry;
struct Entries;
struct Implementation;
class Twins;
}  // namespace binding

/// What `Table::add` returns, to say more of the lowering.
class Definition {
 public:
  /// Serves another overload whose parameters come in the same order. A bare name, as in
  /// `also("aten::absolute")`, repeats the schema under that name; one that ends in `_copy` is no
  /// view.
  Definition& also(std::string_view schema);

  /// Serves complex tensors by running once on the real and once on the imaginary parts of the
  /// named parameters, such as `"self value"`. That is right for an operator that only moves or
  /// sums their elements.
  Definition& on_parts(std::string_view parameters = "self");

  /// Serves the calls with a complex tensor, number or dtype that `on_parts` does not. A `Complex`
  /// parameter gets any tensor or number, promoted with the other arguments. Without either, such
  /// calls are refused.
  Definition& on_complex(binding::Body body);

  /// Names the parameters that the operator changes in place without returning them, such as
  /// `"running_mean running_var"`. The body gives their new contents after its results, or no value
  /// for one that it leaves alone.
  Definition& writes(std::string_view parameters);

 private:
  friend class Table;
  Definition(binding::Entries& entries, binding::Implementation& implementation)
      : entries_(entries), implementation_(implementation) {}

  binding::Entries& entries_;
  binding::Implementation& implementation_;
};

/// What a table says of one overload. It points into the table, and must not outlive it.
struct Overload {
  std::string_view line;    ///< the schema's text
  const Schema* schema;     ///< the same, parsed; never null
  std::string_view family;  ///< see `Table::begin_family`
  bool takes_complex;       ///< whether it has `on_parts` or `on_complex`
};

/// An argument that a call changes in place.
struct Write {
  /// Its position among the arguments given, keywords last.
  std::size_t argument;
  /// What it holds after the call, in its own dtype.
  Value contents;
  /// The result that is this same tensor, if one is.
  std::optional<std::size_t> result;
};

/// All that a call does.
struct Outcome {
  /// Values, and sizes or numbers where the operator returns those.
  Operands results{};
  /// Empty unless the call changes an argument. The caller must use the new contents from then on.
  std::vector<Write> writes{};
  /// The overload that served it, as `Table::resolve` gives it.
  const Schema* schema = nullptr;
};

/// Lowerings of PyTorch operators, by name. A table holds the user's own, and falls back on the
/// built-in ones. Once filled, it is safe to share between threads.
///
/// A name is `aten::div.Tensor_mode`; `aten::div`, for the first overload that takes the arguments;
/// or `aten::sum.default`, for the overload that has no name. In-place and `out=` overloads need no
/// entry: they run the functional one, and cast its result to the written tensor's dtype.
class Table {
 public:
  /// Has no lowerings of its own yet.
  Table();
  /// A move keeps the schemas and overloads that the table has handed out valid.
  Table(Table&& other) noexcept;
  Table& operator=(Table&& other) noexcept;
  /// Ends the life of its own schemas; the built-in ones stay.
  ~Table();

  /// The built-in lowerings alone.
  static const Table& built_in();

  /// Adds a lowering: a function, or a lambda without captures, with one parameter for each of the
  /// schema's but those of `Slot::Kind::Placement`. See docs/lowerings.md for their types. Throws
  /// if this table has the overload already; the schema is checked only on first use.
  Definition add(std::string_view schema, binding::Body body);
  /// Lists the lowerings that are added from now on under this heading, which at first is `user`.
  void begin_family(std::string_view name);

  /// Adds the operator's nodes, and returns its results; for an in-place one, the new contents.
  Values call(GraphBuilder& builder, std::string_view name, ArgumentList arguments,
              const Keywords& keywords = {}, Location where = Location::current()) const;
  /// As `call`, but leaves sizes uncomputed, and says what is written.
  Outcome apply(GraphBuilder& builder, std::string_view name, ArgumentList arguments,
                const Keywords& keywords = {}, Location where = Location::current()) const;

  /// The overload that would serve the call: for an in-place or `out=` one, the functional one.
  /// Null if there is none.
  const Schema* resolve(std::string_view name, ArgumentList arguments,
                        const Keywords& keywords = {}) const;
  /// Every overload that has an entry, the built-in ones too, in the order of adding.
  std::vector<Overload> overloads() const;

 private:
  friend class binding::Twins;
  explicit Table(const binding::Entries* fallback);

  std::unique_ptr<binding::Entries> entries_;
};

/// Applies a built-in lowering by name:
///
///     aten::call(g, "aten::div.Tensor_mode", {x, 2}, {{"rounding_mode", "floor"}})[0]
Values call(GraphBuilder& builder, std::string_view name, ArgumentList arguments,
            const Keywords& keywords = {}, Location where = Location::current());

}  // namespace onnxwright::aten
