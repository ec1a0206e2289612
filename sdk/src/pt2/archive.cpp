#include "pt2/archive.hpp"

#include <algorithm>
#include <miniz.h>
#include <unordered_map>

#include <onnxwright/error.hpp>

namespace onnxwright::pt2 {
namespace {

constexpr std::string_view program_entry = "models/model.json";

std::string_view as_text(std::span<const std::byte> bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

std::string why_no_zip(std::string_view contents) {
  if (contents.starts_with("version https://git-lfs")) {
    return "it is a Git LFS pointer; fetch the file with 'git lfs pull'";
  }
  if (contents.starts_with("PK")) return "the zip file is cut short or corrupt";
  return "it is not a zip file, as torch.export.save writes";
}

}  // namespace

struct Archive::Zip {
  Zip() = default;
  Zip(const Zip&) = delete;
  Zip& operator=(const Zip&) = delete;
  ~Zip() { mz_zip_reader_end(&reader); }

  mz_zip_archive_file_stat stat(mz_uint index) {
    mz_zip_archive_file_stat entry;
    if (mz_zip_reader_file_stat(&reader, index, &entry) == 0)
      throw Error("the zip file is corrupt");
    return entry;
  }

  mz_zip_archive_file_stat stat(const std::string& name) {
    const auto found = entries.find(name);
    if (found == entries.end()) throw Error("it lacks the entry " + name);
    return stat(found->second);
  }

  bool has_entry_ending(std::string_view suffix) const {
    return std::ranges::any_of(entries,
                               [&](const auto& entry) { return entry.first.ends_with(suffix); });
  }

  std::string why_no_program() const {
    if (has_entry_ending("serialized_exported_program.json")) {
      return "it has the layout of PyTorch 2.7 or older; save it again with a current PyTorch";
    }
    if (has_entry_ending("constants.pkl")) {
      return "it is TorchScript; export the module with torch.export.export and torch.export.save";
    }
    if (has_entry_ending("data.pkl")) {
      return "it is a torch.save file, which holds no graph; export the module with "
             "torch.export.export and torch.export.save";
    }
    return "it holds no " + std::string(program_entry) + ", as torch.export.save writes";
  }

  const Tensor& inflate(const mz_zip_archive_file_stat& entry) {
    if (const auto found = inflated.find(entry.m_file_index); found != inflated.end()) {
      return found->second;
    }
    // Deflate cannot do better, so a larger claim would only make us allocate.
    constexpr std::uint64_t best_ratio = 1032;
    if (entry.m_uncomp_size / best_ratio > entry.m_comp_size)
      throw Error("the zip file is corrupt");
    std::vector<std::uint8_t> bytes(entry.m_uncomp_size);
    if (mz_zip_reader_extract_to_mem(&reader, entry.m_file_index, bytes.data(), bytes.size(), 0) ==
        0) {
      throw Error(std::string("cannot unpack ") + entry.m_filename + ": " +
                  mz_zip_get_error_string(mz_zip_get_last_error(&reader)));
    }
    return inflated.emplace(entry.m_file_index, Tensor(std::move(bytes))).first->second;
  }

  mz_zip_archive reader{};
  std::unordered_map<std::string, mz_uint> entries;
  std::unordered_map<mz_uint, Tensor> inflated;
};

Archive::Archive(const std::string& path) : file_(path), zip_(std::make_unique<Zip>()) {
  const std::span<const std::byte> contents = file_.bytes();
  if (mz_zip_reader_init_mem(&zip_->reader, contents.data(), contents.size(),
                             MZ_ZIP_FLAG_DO_NOT_SORT_CENTRAL_DIRECTORY) == 0) {
    throw Error(why_no_zip(as_text(contents)));
  }
  bool has_program = false;
  for (mz_uint i = 0; i < mz_zip_reader_get_num_files(&zip_->reader); ++i) {
    const std::string name = zip_->stat(i).m_filename;
    zip_->entries.emplace(name, i);
    if (!name.ends_with(program_entry)) continue;
    root_ = name.substr(0, name.size() - program_entry.size());
    has_program = true;
  }
  if (!has_program) throw Error(zip_->why_no_program());
  if (contains("byteorder") && !as_text(bytes("byteorder").bytes()).starts_with("little")) {
    throw Error("its weights are big-endian");
  }
}

Archive::~Archive() = default;

bool Archive::contains(const std::string& entry) const {
  return zip_->entries.contains(root_ + entry);
}

std::uint64_t Archive::size_of(const std::string& entry) const {
  return zip_->stat(root_ + entry).m_uncomp_size;
}

Tensor Archive::tensor(const std::string& entry, DType dtype, Sizes shape,
                       std::uint64_t offset) const {
  const mz_zip_archive_file_stat stat = zip_->stat(root_ + entry);
  std::uint64_t size = bit_width(dtype) / 8;
  bool overflows = false;
  for (const std::int64_t length : shape) overflows |= __builtin_mul_overflow(size, length, &size);
  if (overflows || offset > stat.m_uncomp_size || size > stat.m_uncomp_size - offset) {
    throw Error("the entry " + entry + " is too short for its tensor");
  }
  if (stat.m_method != 0 || stat.m_is_encrypted != 0) {
    const auto owner = std::make_shared<const Tensor>(zip_->inflate(stat));
    return Tensor::view(dtype, std::move(shape), owner->bytes().subspan(offset, size), owner);
  }

  // The data follows the local header: 30 bytes that end in the lengths of a name and an extra
  // field.
  constexpr std::uint64_t header_size = 30;
  const Tensor lengths =
      file_.tensor(DType::UInt16, {2}, stat.m_local_header_ofs + header_size - 4);
  const std::uint64_t start =
      stat.m_local_header_ofs + header_size + lengths.at(0).bits() + lengths.at(1).bits();
  return file_.tensor(dtype, std::move(shape), start + offset);
}

Tensor Archive::bytes(const std::string& entry) const {
  return tensor(entry, DType::UInt8, {static_cast<std::int64_t>(size_of(entry))}, 0);
}

}  // namespace onnxwright::pt2
