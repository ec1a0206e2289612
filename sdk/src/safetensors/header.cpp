#include "safetensors/header.hpp"

#include <algorithm>
#include <cstring>
#include <optional>
#include <string_view>

#include <onnxwright/error.hpp>
#include <onnxwright/file_kind.hpp>

#include "json/walk.hpp"

namespace onnxwright::safetensors {
namespace {

using json::quote;

constexpr std::size_t size_field_size = sizeof(std::uint64_t);
constexpr std::uint64_t largest_header = 100'000'000;  // The format's own limit.
constexpr std::string_view metadata_key = "__metadata__";

constexpr std::pair<std::string_view, DType> dtype_names[] = {
    {"BOOL", DType::Bool},
    {"U8", DType::UInt8},
    {"U16", DType::UInt16},
    {"U32", DType::UInt32},
    {"U64", DType::UInt64},
    {"I8", DType::Int8},
    {"I16", DType::Int16},
    {"I32", DType::Int32},
    {"I64", DType::Int64},
    {"F4", DType::Float4E2M1},
    {"F8_E4M3", DType::Float8E4M3FN},
    {"F8_E4M3FNUZ", DType::Float8E4M3FNUZ},
    {"F8_E5M2", DType::Float8E5M2},
    {"F8_E5M2FNUZ", DType::Float8E5M2FNUZ},
    {"F8_E8M0", DType::Float8E8M0},
    {"F16", DType::Float16},
    {"BF16", DType::BFloat16},
    {"F32", DType::Float32},
    {"F64", DType::Float64},
    {"C64", DType::Complex64},
};

[[noreturn]] void fail(const Entry& entry, const std::string& fault) {
  throw Error("tensor " + quote(entry.name) + " " + fault);
}

// The shape and dtype must account for the entry's bytes to the bit.
void check_size(const Entry& entry) {
  if (entry.end < entry.begin) fail(entry, "ends before it begins");
  std::uint64_t bits = bit_width(entry.dtype);
  for (const std::int64_t size : entry.shape) {
    if (__builtin_mul_overflow(bits, size, &bits)) fail(entry, "is too large");
  }
  if (bits % 8 != 0) fail(entry, "does not fill a whole number of bytes");
  if (bits / 8 != entry.end - entry.begin) {
    fail(entry, "needs " + std::to_string(bits / 8) + " bytes, but its offsets span " +
                    std::to_string(entry.end - entry.begin));
  }
}

// Gathers the fields of one entry, which come in any order.
class EntryReader {
 public:
  explicit EntryReader(const std::string& name) : entry_{name} {}

  // `path` starts at the field's name.
  void add(json::Path path, const json::Token& value) {
    const std::string& field = path.front();
    if (field == "dtype") entry_.dtype = parse_dtype(value);
    if (field == "shape") add_to_list(shape_, path, value);
    if (field == "data_offsets") add_to_list(offsets_, path, value);
  }

  Entry finish() && {
    if (entry_.dtype == DType::Unknown) fail(entry_, "has no dtype");
    if (!shape_) fail(entry_, "has no shape");
    if (!offsets_ || offsets_->size() != 2) fail(entry_, "needs two data_offsets");
    entry_.shape = std::move(*shape_);
    entry_.begin = offsets_->front();
    entry_.end = offsets_->back();
    check_size(entry_);
    return std::move(entry_);
  }

 private:
  DType parse_dtype(const json::Token& value) const {
    if (entry_.dtype != DType::Unknown) fail(entry_, "has two dtypes");
    for (const auto& [name, dtype] : dtype_names) {
      if (name == value.string) return dtype;
    }
    fail(entry_, "has the unsupported dtype " + quote(std::string(value.string)));
  }

  void add_to_list(std::optional<Sizes>& list, json::Path path, const json::Token& value) const {
    if (path.size() == 1 && value.kind == json::Kind::Array && !list) {
      list.emplace();
    } else if (path.size() == 2 && value.is_integer() && value.number.to_integer() >= 0) {
      list->push_back(value.number.to_integer());
    } else {
      fail(entry_, "needs one list of integers in [0, 2^63) as its " + path.front());
    }
  }

  Entry entry_;
  std::optional<Sizes> shape_;
  std::optional<Sizes> offsets_;
};

std::vector<Entry> parse_entries(std::span<const std::byte> text) {
  std::vector<Entry> entries;
  std::optional<EntryReader> current;
  const auto finish_current = [&] {
    if (current) entries.push_back(std::move(*current).finish());
  };
  json::walk_object(text, [&](json::Path path, const json::Token& value) {
    if (path.front() == metadata_key) return;
    if (path.size() > 1) return current->add(path.subspan(1), value);
    finish_current();
    current.emplace(path.front());
  });
  finish_current();
  return entries;
}

// The format forbids gaps as well as overlaps, so that a file cannot be something else too.
void check_coverage(std::span<const Entry> sorted_entries, std::uint64_t data_size) {
  std::uint64_t position = 0;
  for (const Entry& entry : sorted_entries) {
    if (entry.begin < position) fail(entry, "overlaps the one before it");
    if (entry.begin > position) fail(entry, "has unused bytes before it");
    position = entry.end;
  }
  if (position == data_size) return;
  throw Error(std::string(position > data_size ? "the file is cut short" : "the file is too long") +
              ": its tensors take " + std::to_string(position) + " bytes, and it has " +
              std::to_string(data_size));
}

std::string why_no_header(const MappedFile& file, std::uint64_t header_size) {
  if (auto kind = detail::explain_wrong_kind(file, detail::FileKind::Safetensors)) return *kind;
  if (file.bytes().size() < size_field_size) return "the file is cut short: it has no header";
  if (header_size <= largest_header) return "the file is cut short inside its header";
  if (file.bytes().front() == std::byte{'{'}) {
    return "it seems to be JSON; the name of an index of shards must end in .json";
  }
  return "it is not safetensors, or its header is too large (" + std::to_string(header_size) +
         " bytes)";
}

std::string_view dtype_name(const Entry& entry) {
  for (const auto& [name, dtype] : dtype_names) {
    if (dtype == entry.dtype) return name;
  }
  fail(entry, "is " + to_string(entry.dtype) + ", which safetensors cannot hold");
}

std::string format_entry(const Entry& entry) {
  if (entry.name == metadata_key) fail(entry, "has a name that the format reserves");
  std::string text = quote(entry.name) + R"(:{"dtype":")";
  text += dtype_name(entry);
  check_size(entry);
  text += R"(","shape":[)";
  for (const std::int64_t size : entry.shape) {
    if (text.back() != '[') text += ',';
    text += std::to_string(size);
  }
  return text + R"(],"data_offsets":[)" + std::to_string(entry.begin) + ',' +
         std::to_string(entry.end) + "]}";
}

}  // namespace

Header parse_header(const MappedFile& mapped) {
  const std::span<const std::byte> file = mapped.bytes();
  std::uint64_t size = 0;
  if (file.size() >= size_field_size) std::memcpy(&size, file.data(), size_field_size);
  if (size > largest_header || size_field_size + size > file.size()) {
    throw Error(why_no_header(mapped, size));
  }
  Header header{parse_entries(file.subspan(size_field_size, size)), size_field_size + size};
  std::sort(header.entries.begin(), header.entries.end(), [](const Entry& a, const Entry& b) {
    return std::pair(a.begin, a.end) < std::pair(b.begin, b.end);
  });
  check_coverage(header.entries, file.size() - header.data_offset);
  return header;
}

std::string format_header(std::span<const Entry> entries) {
  // Some versions of Hugging Face's transformers refuse a file that names no format.
  std::string text = R"({"__metadata__":{"format":"pt"})";
  for (const Entry& entry : entries) text += ',' + format_entry(entry);
  text += '}';
  text.append(-text.size() % alignof(double), ' ');
  const std::uint64_t size = text.size();
  if (size > largest_header) throw Error("the header would be too large for the format");
  return std::string(reinterpret_cast<const char*>(&size), size_field_size) + text;
}

}  // namespace onnxwright::safetensors
