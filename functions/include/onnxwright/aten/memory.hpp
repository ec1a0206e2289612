#pragma once

// PyTorch's tensors share memory and are written in place; ONNX's values are not. `Memory` follows
// which tensor views which, so that a write reaches the base and every alias.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <onnxwright/aten/table.hpp>

namespace onnxwright::aten {

/// When an operator's results share memory with its first argument.
enum class Aliasing : std::uint8_t {
  Never,           ///< they have memory of their own
  Always,          ///< as for `transpose`
  IfLayoutIsKept,  ///< unless it has to copy, as `reshape` and `to` may
  IfUnchanged,     ///< if it has nothing to do, as `dropout` outside training
};

/// For the functional overload `schema`, called with `arguments`.
Aliasing aliasing_of(const Schema& schema, const Arguments& arguments);

/// The call that made a view. Its first argument is the viewed tensor, or a list that holds it at
/// the position of `result`.
struct View {
  std::string operator_name;  ///< as `Table::apply` takes it
  Arguments arguments;        ///< kept, to take the view again after a write
  Keywords keywords{};        ///< likewise
  std::size_t result = 0;     ///< which of the call's results the view is
};

/// The tensors of one traced program. It holds values, and so must not outlive their builder.
class Memory {
 public:
  /// One of PyTorch's tensors, whose contents can change.
  enum class Id : std::size_t {};

  /// `table` lowers the views and the writes through them, and must outlive this.
  explicit Memory(const Table& table = Table::built_in()) : table_(table) {}

  /// A tensor with memory of its own.
  Id own(Value contents);
  /// A view of `parent`, which `view` gave `contents` from the parent's present ones.
  Id add_view(Id parent, View view, Value contents);

  /// The present contents. A view whose memory has been written is taken again.
  Value read(Id tensor);
  /// Replaces the contents with others of the same type, and so changes the base's.
  void write(Id tensor, Value contents);

  /// The tensor that owns the memory.
  Id base_of(Id tensor) const { return at(tensor).base; }
  /// Whether its memory has been written, through this tensor or any alias.
  bool has_been_written(Id tensor) const { return at(base_of(tensor)).version > 0; }
  /// Whether any view has been taken of its memory.
  bool is_shared(Id tensor) const { return at(base_of(tensor)).has_views; }
  /// Whether PyTorch reads the memory through a pending conjugation or negation.
  bool has_pending_sign(Id tensor) const { return at(tensor).has_pending_sign; }

 private:
  struct Record {
    Value contents;
    Id base;
    Id parent;
    std::optional<View> view;
    /// For a base, the number of writes; for a view, that number when `contents` was taken.
    std::size_t version = 0;
    bool has_pending_sign = false;
    bool has_views = false;
  };

  Record& at(Id tensor) { return records_[static_cast<std::size_t>(tensor)]; }
  const Record& at(Id tensor) const { return records_[static_cast<std::size_t>(tensor)]; }

  const Table& table_;
  std::vector<Record> records_;
};

}  // namespace onnxwright::aten
