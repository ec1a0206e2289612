#include <algorithm>
#include <cstdio>
#include <fstream>
#include <sys/stat.h>
#include <unistd.h>

#include <onnxwright/mapped_file.hpp>

#include "support/errors.hpp"
#include "support/temporary_folder.hpp"

using namespace onnxwright;

namespace {

std::int64_t resident_bytes() {
  std::int64_t total_pages = 0;
  std::int64_t resident_pages = 0;
  std::ifstream("/proc/self/statm") >> total_pages >> resident_pages;
  REQUIRE(resident_pages > 0);
  return resident_pages * sysconf(_SC_PAGESIZE);
}

}  // namespace

TEST_CASE("a mapped tensor outlives its file, at any offset") {
  const TemporaryFolder folder;
  const std::string path = folder.write("weights", "\1\2\3\4\5");
  const Tensor tensor = MappedFile(path).tensor(DType::UInt16, {2}, 1);
  REQUIRE(std::remove(path.c_str()) == 0);
  CHECK(tensor.data<std::uint16_t>()[1] == 0x0504);
  CHECK(MappedFile(folder.write("empty", "")).tensor(DType::Int8, {0}, 0).bytes().empty());
}

TEST_CASE("a file that cannot be mapped is named, with the cause") {
  const TemporaryFolder folder;
  CHECK_ERROR(MappedFile(folder / "absent"), "absent\": No such file");
  CHECK_ERROR(MappedFile(folder.path()), "it is a folder");
  REQUIRE(mkfifo((folder / "pipe").c_str(), 0600) == 0);
  CHECK_ERROR(MappedFile(folder / "pipe"), "not a regular file");

  const MappedFile file(folder.write("short", "1234"));
  CHECK_ERROR(file.tensor(DType::Float32, {1}, 1), "short\": float32[1] takes 4 bytes at offset 1");
  CHECK_ERROR(file.tensor(DType::Float32, {1}, UINT64_MAX - 1), "the file has only 4");
  CHECK_ERROR(file.tensor(DType::Float32, {INT64_MAX}, 0), "too large");
}

TEST_CASE("a transpose is right across the parts in which a file is read") {
  constexpr std::int64_t rows = 3000;
  constexpr std::int64_t columns = 3001;
  std::string bytes(rows * columns, 0);
  for (std::size_t i = 0; i < bytes.size(); i += 7) bytes[i] = static_cast<char>(i % 251);
  const TemporaryFolder folder;
  const MappedFile file(folder.write("weights", bytes));
  for (const DType dtype : {DType::UInt8, DType::UInt4}) {
    const Tensor mapped = file.tensor(dtype, {rows * 8 / bit_width(dtype), columns}, 0);
    const Tensor copied = Tensor::from_bytes(dtype, mapped.shape(), file.bytes());
    CHECK(mapped.transpose() == copied.transpose());
  }
}

TEST_CASE("streaming leaves most of a file out of memory") {
  constexpr std::int64_t size = 256 << 20;
  const TemporaryFolder folder;
  const std::string path = folder.write("weights", "");
  REQUIRE(truncate(path.c_str(), size) == 0);
  const Tensor mapped = MappedFile(path).tensor(DType::BFloat16, {size / 2 / 4096, 4096}, 0);

  for (const Tensor& tensor : {mapped, mapped.slice(1, 1, 4096), mapped.transpose()}) {
    const std::int64_t before = resident_bytes();
    std::int64_t peak = 0;
    std::byte seen{};
    tensor.stream([&](std::span<const std::byte> piece) {
      for (std::size_t i = 0; i < piece.size(); i += 4096) seen |= piece[i];
      peak = std::max(peak, resident_bytes());
    });
    CHECK(seen == std::byte{0});
    CHECK(peak - before < size / 4);
  }
}
