// An archive is refused, or gives a model that ONNX's checker accepts.
//
// A changed byte would fail its checksum, and most changes to JSON's text fail its syntax. So the
// mutator mostly unzips the archive, changes values in its JSON, and zips it again. Every input is
// thus a file that `onnxwright convert` reads too.

#include <map>
#include <miniz.h>
#include <random>

#include <nlohmann/json.hpp>

#include <onnxwright/aten/table.hpp>
#include <onnxwright/pt2.hpp>

#include "support/temporary_folder.hpp"

using namespace onnxwright;

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t max_size);

namespace {

using Json = nlohmann::json;
using Entries = std::map<std::string, std::string>;

/// Those entries that unpack, and are small.
Entries unzip(const std::uint8_t* data, std::size_t size) {
  Entries entries;
  mz_zip_archive reader{};
  if (mz_zip_reader_init_mem(&reader, data, size, 0) == 0) return entries;
  mz_zip_archive_file_stat stat;
  for (mz_uint i = 0; mz_zip_reader_file_stat(&reader, i, &stat) != 0; ++i) {
    if (stat.m_uncomp_size > (1 << 20)) continue;
    std::string bytes(stat.m_uncomp_size, '\0');
    if (mz_zip_reader_extract_to_mem(&reader, i, bytes.data(), bytes.size(), 0) != 0) {
      entries[stat.m_filename] = std::move(bytes);
    }
  }
  mz_zip_reader_end(&reader);
  return entries;
}

std::string zip(const Entries& entries, mz_uint compression) {
  std::string bytes;
  mz_zip_archive writer{};
  writer.m_pIO_opaque = &bytes;
  writer.m_pWrite = [](void* target, mz_uint64 offset, const void* piece, std::size_t size) {
    std::string& all = *static_cast<std::string*>(target);
    all.resize(std::max<std::size_t>(all.size(), offset + size));
    std::copy_n(static_cast<const char*>(piece), size, all.data() + offset);
    return size;
  };
  mz_zip_writer_init(&writer, 0);
  for (const auto& [name, contents] : entries) {
    mz_zip_writer_add_mem(&writer, name.c_str(), contents.data(), contents.size(), compression);
  }
  mz_zip_writer_finalize_archive(&writer);
  mz_zip_writer_end(&writer);
  return bytes;
}

void mutate_bytes(std::string& bytes) {
  const std::size_t size = bytes.size();
  bytes.resize(size + 32);
  bytes.resize(LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(bytes.data()), size, bytes.size()));
}

/// As an archive spells it: `torch.ops.aten.add.Tensor`.
std::string target_of(std::string name) {
  if (!name.contains('.')) name += ".default";
  return "torch.ops." + name.replace(name.find("::"), 2, ".");
}

class Mutator {
 public:
  explicit Mutator(unsigned seed) : random_(seed) {}

  bool one_in(std::size_t count) { return below(count) == 0; }

  void mutate(Entries& entries) {
    auto entry = std::ranges::find_if(
        entries, [](const auto& each) { return each.first.ends_with("/model.json"); });
    if (entry == entries.end() || one_in(8))
      entry = std::next(entries.begin(), below(entries.size()));
    std::string& text = entry->second;
    // The parser does not recurse, but all else here does.
    const auto is_shallow = [](int depth, Json::parse_event_t, Json&) { return depth < 300; };
    Json json = Json::parse(text, is_shallow, false);
    if (!json.is_object() || one_in(30)) return mutate_bytes(text);
    do {
      mutate(json);
    } while (one_in(3));
    text = json.dump(-1, ' ', false, Json::error_handler_t::replace);
  }

 private:
  /// The values of a document, by the key of the member that they are or are listed in.
  using Places = std::map<std::string, std::vector<Json*>>;

  std::size_t below(std::size_t count) { return random_() % count; }
  auto& any_of(auto& range) { return *std::next(std::begin(range), below(std::size(range))); }

  static void gather(Json& value, const std::string& key, Places& places) {
    places[key].push_back(&value);
    if (!value.is_structured()) return;
    for (auto each = value.begin(); each != value.end(); ++each) {
      gather(*each, value.is_object() ? each.key() : key + "[]", places);
    }
  }

  void mutate(Json& document) {
    Places places;
    gather(document, "", places);
    constexpr const char* busiest[] = {"target", "arg",    "as_int",  "as_ints[]",
                                       "name",   "inputs", "outputs", "dtype"};
    const auto busy = places.find(any_of(busiest));
    auto& [key, alike] = busy != places.end() && one_in(2) ? *busy : any_of(places);
    Json& value = *any_of(alike);
    if (one_in(4)) {
      value = Json(*any_of(one_in(8) ? any_of(places).second : alike));
    } else if (key == "target") {
      static const std::vector<aten::Overload> overloads = aten::Table::built_in().overloads();
      value = target_of(any_of(overloads).schema->name);
    } else if (key == "arg" || key == "outputs[]") {
      value = any_argument();
    } else if (value.is_number()) {
      value = key == "dtype" ? Json(below(36)) : Json(any_integer());
    } else if (value.is_string()) {
      mutate_bytes(value.get_ref<std::string&>());
    } else if (value.is_array() && !value.empty()) {
      const auto position = value.begin() + below(value.size());
      one_in(2) ? value.erase(position) : value.insert(position, Json(any_of(value)));
    }
  }

  std::int64_t any_integer() {
    constexpr std::int64_t extremes[] = {
        INT64_MIN, INT64_MAX, INT32_MAX, -INT64_MAX, std::int64_t{1} << 40, std::int64_t{1} << 62};
    return one_in(5) ? any_of(extremes) : static_cast<std::int64_t>(below(12)) - 3;
  }

  Json any_argument() {
    switch (below(8)) {
      case 0: return {{"as_none", true}};
      case 1: return {{"as_bool", one_in(2)}};
      case 2: return {{"as_float", one_in(4) ? Json("NaN") : Json(any_integer() / 2.0)}};
      case 3: return {{"as_scalar_type", below(14)}};
      case 4: return {{one_in(2) ? "as_ints" : "as_tensors", Json::array()}};
      case 5: return {{"as_ints", {any_integer(), any_integer()}}};
      default: return {{"as_int", any_integer()}};
    }
  }

  std::minstd_rand random_;
};

}  // namespace

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t max_size, unsigned seed) {
  Mutator mutator(seed);
  Entries entries = unzip(data, size);
  if (entries.empty() || mutator.one_in(12)) return LLVMFuzzerMutate(data, size, max_size);
  mutator.mutate(entries);
  const std::string bytes = zip(entries, mutator.one_in(20) ? MZ_BEST_SPEED : MZ_NO_COMPRESSION);
  if (bytes.size() > max_size) return LLVMFuzzerMutate(data, size, max_size);
  std::ranges::copy(bytes, data);
  return bytes.size();
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const TemporaryFolder folder;
  const std::string path = folder.write("given", {reinterpret_cast<const char*>(data), size});
  std::optional<Model> model;
  try {
    model = import_pt2(path, {.state = true, .functions = size % 8 == 0});
  } catch (const Error&) {
    return 0;
  }
  check_model_file(folder.write("model", model->serialize()));
  return 0;
}
