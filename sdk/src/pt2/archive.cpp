#include "pt2/archive.hpp"

#include <algorithm>
#include <libdeflate.h>
#include <map>
#include <miniz.h>
#include <optional>

#include <onnxwright/error.hpp>
#include <onnxwright/file_kind.hpp>

namespace onnxwright::pt2 {
namespace {

// A file may expand to this much memory, and this multiple of its size. Real weights barely
// compress, and a graph does some 30 times.
constexpr std::uint64_t free_expansion = std::uint64_t{256} << 20;
constexpr std::uint64_t max_expansion_ratio = 50;

struct Entry {
  mz_uint index;
  std::uint64_t size;
  /// Where its bytes are, once they have been checked: at an offset in the file, or unpacked.
  std::optional<std::uint64_t> start{};
  std::shared_ptr<const Tensor> unpacked{};
};
using Entries = std::map<std::string, Entry>;

[[noreturn]] void fail_as_corrupt(const std::string& sign) {
  throw Error("the zip file is corrupt: " + sign);
}

/// miniz's own goes a byte at a time, and would take longer than writing the weights.
std::uint32_t checksum_of(const Tensor& contents) {
  std::uint32_t checksum = 0;
  contents.stream([&](std::span<const std::byte> piece) {
    checksum = libdeflate_crc32(checksum, piece.data(), piece.size());
  });
  return checksum;
}

std::string why_no_zip(const MappedFile& file) {
  if (auto kind = detail::explain_wrong_kind(file, detail::FileKind::ExportArchive)) return *kind;
  return file.bytes().front() == std::byte{'P'}
             ? "the zip file is cut short or corrupt"
             : "it is not a zip file, as torch.export.save writes";
}

std::string why_no_program(const MappedFile& file, const Entries& entries) {
  constexpr std::pair<std::string_view, const char*> signs[] = {
      {"serialized_exported_program.json",
       "it has the layout of PyTorch 2.7 or older; export and save it with PyTorch 2.9 or newer"},
      {"/data/aotinductor/",
       "it is an AOTInductor package, which holds compiled code; save the exported program itself "
       "with torch.export.save"},
      {"/data/sample_inputs/",
       "it holds no models/model.json, as an archive from package_pt2 may not; save one program "
       "with torch.export.save"}};
  for (const auto& [part, cause] : signs) {
    for (const auto& [name, entry] : entries) {
      if (name.contains(part)) return cause;
    }
  }
  for (const auto& [name, entry] : entries) {
    if (name.ends_with(".pt2")) return "it is a zip file that holds " + name + "; unpack it first";
  }
  return detail::explain_wrong_kind(file, detail::FileKind::ExportArchive)
      .value_or("it holds no models/model.json, as torch.export.save writes");
}

/// The folder that holds the program. One inside it can only be among the user's extra files.
std::optional<std::string> find_root(const Entries& entries) {
  std::vector<std::string> roots;
  for (const auto& [name, entry] : entries) {
    if (!("/" + name).ends_with(std::string("/") + program_entry)) continue;
    roots.push_back(name.substr(0, name.rfind(program_entry)));
  }
  if (roots.empty()) return std::nullopt;
  const std::string& outermost = *std::ranges::min_element(roots, {}, &std::string::size);
  const auto is_inside = [&](const std::string& root) { return root.starts_with(outermost); };
  const auto other = std::ranges::find_if_not(roots, is_inside);
  if (other == roots.end()) return outermost;
  throw Error("it holds two programs, in " + outermost + " and " + *other + "; zip each alone");
}

}  // namespace

class Archive::Zip {
 public:
  explicit Zip(const std::string& path) : file(path) {
    const std::span<const std::byte> contents = file.bytes();
    if (mz_zip_reader_init_mem(&reader_, contents.data(), contents.size(),
                               MZ_ZIP_FLAG_DO_NOT_SORT_CENTRAL_DIRECTORY) == 0) {
      throw Error(why_no_zip(file));
    }
  }
  Zip(const Zip&) = delete;
  Zip& operator=(const Zip&) = delete;
  ~Zip() { mz_zip_reader_end(&reader_); }

  void list_entries() {
    std::uint64_t room = file.bytes().size();
    for (mz_uint index = 0; index < mz_zip_reader_get_num_files(&reader_); ++index) {
      const mz_zip_archive_file_stat record = stat(index);
      // Entries that share their bytes would make a small file a large job.
      if (record.m_comp_size > room) fail_as_corrupt("its entries are larger than it is");
      room -= record.m_comp_size;
      std::string name = record.m_filename;
      std::ranges::replace(name, '\\', '/');  // As Windows PowerShell writes it.
      if (!entries.emplace(name, Entry{index, record.m_uncomp_size}).second) {
        fail_as_corrupt("it holds " + name + " twice");
      }
    }
  }

  Entry& find(const std::string& name) {
    const auto found = entries.find(name);
    if (found == entries.end()) throw Error("it lacks the entry " + name);
    return found->second;
  }

  void load(Entry& entry) {
    if (entry.start || entry.unpacked) return;
    const mz_zip_archive_file_stat record = stat(entry.index);
    if (record.m_method == 0 && record.m_is_encrypted == 0) {
      entry.start = checked_start(record);
    } else {
      entry.unpacked = std::make_shared<const Tensor>(unpack(record));
    }
  }

  void expand_by(std::uint64_t size, const std::string& advice) {
    const std::uint64_t allowed = free_expansion + max_expansion_ratio * file.bytes().size();
    if (size > allowed - expansion_) {
      throw Error("the archive would expand to over " + std::to_string(allowed >> 20) +
                  " MiB, the limit for a file of its size; " + advice);
    }
    expansion_ += size;
  }

  MappedFile file;
  Entries entries;

 private:
  mz_zip_archive_file_stat stat(mz_uint index) {
    mz_zip_archive_file_stat record;
    if (mz_zip_reader_file_stat(&reader_, index, &record) == 0) fail_as_corrupt(last_error());
    return record;
  }

  std::string last_error() { return mz_zip_get_error_string(mz_zip_get_last_error(&reader_)); }

  std::uint64_t checked_start(const mz_zip_archive_file_stat& record) const {
    const std::string name = record.m_filename;
    const auto expect_inside = [&](std::uint64_t offset, std::uint64_t size) {
      const std::uint64_t end = file.bytes().size();
      if (offset > end || size > end - offset) fail_as_corrupt(name + " lies outside it");
    };
    // The data follows the local header: 30 bytes that end in the lengths of a name and an extra
    // field, and then those.
    constexpr std::uint64_t header_size = 30;
    expect_inside(record.m_local_header_ofs, header_size);
    const std::uint64_t header_end = record.m_local_header_ofs + header_size;
    const Tensor lengths = file.tensor(DType::UInt16, {2}, header_end - 4);
    const std::uint64_t start = header_end + lengths.at(0).bits() + lengths.at(1).bits();
    expect_inside(start, record.m_uncomp_size);
    const Sizes shape{static_cast<std::int64_t>(record.m_uncomp_size)};
    if (checksum_of(file.tensor(DType::UInt8, shape, start)) != record.m_crc32) {
      fail_as_corrupt(name + " fails its checksum");
    }
    return start;
  }

  Tensor unpack(const mz_zip_archive_file_stat& record) {
    const std::string advice = "zip it again with neither compression nor a password";
    expand_by(record.m_uncomp_size, advice);
    std::vector<std::uint8_t> bytes(record.m_uncomp_size);
    if (mz_zip_reader_extract_to_mem(&reader_, record.m_file_index, bytes.data(), bytes.size(),
                                     0) == 0) {
      const std::string problem =
          std::string("cannot unpack ") + record.m_filename + ": " + last_error();
      if (record.m_is_supported == 0) throw Error(problem + "; " + advice);
      fail_as_corrupt(problem);
    }
    return Tensor(std::move(bytes));
  }

  mz_zip_archive reader_{};
  std::uint64_t expansion_ = 0;
};

Archive::Archive(const std::string& path) : zip_(std::make_unique<Zip>(path)) {
  zip_->list_entries();
  const std::optional<std::string> root = find_root(zip_->entries);
  if (!root) throw Error(why_no_program(zip_->file, zip_->entries));
  root_ = *root;

  const auto contradicts = [&](const std::string& entry, std::string_view expected) {
    if (!contains(entry)) return false;
    const Tensor text = bytes(entry);
    return !std::string_view(reinterpret_cast<const char*>(text.bytes().data()), text.byte_size())
                .starts_with(expected);
  };
  if (contradicts("byteorder", "little")) throw Error("its weights are big-endian");
  if (contradicts("archive_version", "0")) {
    throw Error("its archive_version is not 0, so its layout is newer than this reader");
  }
}

Archive::~Archive() = default;

bool Archive::contains(const std::string& entry) const {
  return zip_->entries.contains(root_ + entry);
}

std::uint64_t Archive::size_of(const std::string& entry) const {
  return zip_->find(root_ + entry).size;
}

Tensor Archive::tensor(const std::string& entry, DType dtype, Sizes shape,
                       std::uint64_t offset) const {
  Entry& found = zip_->find(root_ + entry);
  zip_->load(found);
  std::uint64_t size = bit_width(dtype) / 8;
  bool overflows = false;
  for (const std::int64_t length : shape) overflows |= __builtin_mul_overflow(size, length, &size);
  if (overflows || offset > found.size || size > found.size - offset) {
    throw Error("the entry " + entry + " is too short for its tensor");
  }
  if (found.start) return zip_->file.tensor(dtype, std::move(shape), *found.start + offset);
  return Tensor::view(dtype, std::move(shape), found.unpacked->bytes().subspan(offset, size),
                      found.unpacked);
}

Tensor Archive::bytes(const std::string& entry) const {
  return tensor(entry, DType::UInt8, {static_cast<std::int64_t>(size_of(entry))}, 0);
}

void Archive::expand_by(std::uint64_t size, const std::string& advice) const {
  zip_->expand_by(size, advice);
}

}  // namespace onnxwright::pt2
