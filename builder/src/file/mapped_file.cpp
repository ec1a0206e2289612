#include <sys/mman.h>

#include <onnxwright/mapped_file.hpp>

#include "file/descriptor.hpp"
#include "tensor/layout.hpp"
#include "tensor/stored_data.hpp"

namespace onnxwright {

MappedFile::MappedFile(const std::string& path) : path_(path) {
  const detail::FileAction reading{"read", path};
  // Without O_NONBLOCK, opening a named pipe would wait for a writer.
  const detail::Descriptor file(reading, path, O_RDONLY | O_NONBLOCK);
  struct stat status{};
  reading.check(fstat(file.number(), &status));
  reading.expect_regular_file(status);
  const auto size = static_cast<std::size_t>(status.st_size);
  if (size == 0) return;  // mmap refuses an empty range.

  void* start = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file.number(), 0);
  reading.check(start == MAP_FAILED ? -1 : 0);
  mapping_ = std::shared_ptr<void>(start, [size](void* mapped) { munmap(mapped, size); });
  bytes_ = {static_cast<const std::byte*>(start), size};
}

Tensor MappedFile::tensor(DType dtype, Sizes shape, std::uint64_t offset) const {
  try {
    const std::size_t size =
        detail::packed_size(dtype, detail::checked_element_count(dtype, shape));
    if (offset > bytes_.size() || size > bytes_.size() - offset) {
      throw Error(detail::describe(dtype, shape) + " takes " + std::to_string(size) +
                  " bytes at offset " + std::to_string(offset) + ", but the file has only " +
                  std::to_string(bytes_.size()));
    }
    const detail::Storage storage{bytes_.subspan(offset, size), bytes_};
    return Tensor(std::make_shared<detail::StoredData>(dtype, std::move(shape), storage, mapping_));
  } catch (const Error& error) {
    detail::FileAction{"read", path_}.fail(error.what());
  }
}

}  // namespace onnxwright
