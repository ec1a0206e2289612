#include <unistd.h>

#include <onnxwright/safetensors.hpp>

#include "support/errors.hpp"
#include "support/seeds.hpp"
#include "support/temporary_folder.hpp"

using namespace onnxwright;

namespace {

Tensor numbers(const Sizes& shape) {
  return Tensor(std::vector<float>{1, 2, 3, 4, 5, 6}).reshape(shape);
}

std::string size_field(std::uint64_t size) {
  return {reinterpret_cast<const char*>(&size), sizeof size};
}

std::string entry(const std::string& name, const std::string& shape, const std::string& offsets,
                  const std::string& dtype = "U8") {
  return '"' + name + R"(":{"shape":)" + shape + R"(,"data_offsets":)" + offsets + R"(,"dtype":")" +
         dtype + "\"}";
}

StateDict load_contents(const std::string& contents) {
  const TemporaryFolder folder;
  return load_safetensors(folder.write("given.safetensors", contents));
}

StateDict load_entries(const std::string& entries, const std::string& data = "") {
  return load_contents(size_field(entries.size() + 2) + '{' + entries + '}' + data);
}

}  // namespace

TEST_CASE("every dtype of the format survives a round trip, aligned") {
  StateDict tensors{{"scalar", numbers({6}).slice(0, 0, 1).reshape({})},
                    {"empty", Tensor()},
                    {"\"quoted\"\n\u00e9", numbers({2, 3})},
                    {"complex", Tensor::from_bytes(DType::Complex64, {3}, numbers({6}).bytes())}};
  for (const int code : {1, 2, 3, 4, 5, 6, 7, 9, 10, 11, 12, 13, 16, 17, 18, 19, 20, 23, 24}) {
    const DType dtype = dtype_from_code(code);
    tensors[to_string(dtype)] = numbers({2, 3}).transpose().cast(dtype);
  }
  const TemporaryFolder folder;
  save_safetensors(folder / "model.safetensors", tensors);
  const StateDict loaded = load_safetensors(folder.path());
  CHECK(loaded == tensors);
  for (const auto& named : loaded) {
    const Tensor& tensor = named.second;
    tensor.stream([&](auto piece) { CHECK(piece.data() == tensor.bytes().data()); });
  }
}

TEST_CASE("a checkpoint can be saved over itself") {
  const TemporaryFolder folder;
  const std::string path = folder / "poids du mod\u00e8le.safetensors";
  save_safetensors(path, {});
  CHECK(load_safetensors(path).empty());
  save_safetensors(path, {{"w", numbers({2, 3})}});
  save_safetensors(path, {{"w", load_safetensors(path).at("w").transpose()}});
  CHECK(load_safetensors(path).at("w") == numbers({2, 3}).transpose());
}

TEST_CASE("what the format cannot hold is refused before anything is written") {
  const TemporaryFolder folder;
  const auto save = [&](const std::string& name, const Tensor& tensor) {
    save_safetensors(folder / "out", {{name, tensor}});
  };
  CHECK_ERROR(save("w", numbers({6}).cast(DType::Int4)), "out\": tensor \"w\" is int4");
  CHECK_ERROR(save("w", numbers({6}).slice(0, 0, 3).cast(DType::Float4E2M1)), "whole number");
  CHECK_ERROR(save("__metadata__", Tensor()), "reserves");
  CHECK_ERROR(save("\xFF", Tensor()), "not UTF-8");
  CHECK(folder.names().empty());
}

TEST_CASE("entries may come in any order, misaligned, beside metadata") {
  const StateDict loaded =
      load_entries(entry("b", "[1]", "[1,3]", "U16") + R"(,"__metadata__":{"dtype":"any"},)" +
                       entry("a", "[]", "[0,1]") + ',' + entry("c", "[0]", "[1,1]"),
                   "\1\2\3");
  CHECK(loaded.size() == 3);
  CHECK(loaded.at("a").at(0).to_integer() == 1);
  CHECK(loaded.at("b").data<std::uint16_t>()[0] == 0x0302);
}

TEST_CASE("files of another kind are recognised") {
  CHECK_ERROR(load_contents("version https://git-lfs.github.com/spec/v1\n"),
              "given.safetensors\": it is a Git LFS pointer");
  CHECK_ERROR(load_contents("PK\3\4....archive/data.pkl"), "safetensors.torch.save_file");
  CHECK_ERROR(load_contents("PK\3\4....archive/constants.pkl"), "TorchScript");
  CHECK_ERROR(load_contents("PK\3\4....archive/models/model.json"), "onnxwright convert");
  CHECK_ERROR(load_contents("\10\12\22\7pytorch"), "an ONNX model");
  CHECK_ERROR(load_contents("<!DOCTYPE html>"), "a web page");
  CHECK_ERROR(load_contents(R"({"weight_map": {}})"), "must end in .json");
  CHECK_ERROR(load_contents(""), "it is empty");
  CHECK_ERROR(load_contents(size_field(UINT64_MAX) + "{}"), "too large");
  CHECK_ERROR(load_contents(size_field(2) + "[]"), "not an object");
}

TEST_CASE("a file cut anywhere is refused") {
  const TemporaryFolder folder;
  save_safetensors(folder / "whole", {{"w", numbers({6})}});
  const std::string whole = folder.read("whole");
  for (std::size_t size = 1; size < whole.size(); ++size) {
    CHECK_ERROR(load_contents(whole.substr(0, size)), "cut short");
  }
}

TEST_CASE("a corrupt header is refused") {
  const std::string first = entry("a", "[2]", "[0,2]") + ',';
  CHECK_ERROR(load_entries(first + entry("b", "[2]", "[1,3]"), "123"), "\"b\" overlaps");
  CHECK_ERROR(load_entries(first + entry("b", "[1]", "[3,4]"), "1234"), "unused bytes");
  CHECK_ERROR(load_entries(first + entry("a", "[1]", "[2,3]"), "123"), "listed twice");
  CHECK_ERROR(load_entries(entry("a", "[1]", "[0,1]"), "12"), "too long");
  CHECK_ERROR(load_entries(entry("a", "[2]", "[0,1]"), "1"), "needs 2 bytes");
  CHECK_ERROR(load_entries(entry("a", "[1]", "[1,0]")), "ends before");
  CHECK_ERROR(load_entries(entry("a", "[4294967296,4294967296]", "[0,0]")), "too large");
  CHECK_ERROR(load_entries(entry("a", "[1]", "[0,18446744073709551615]")), "data_offsets");
  CHECK_ERROR(load_entries(entry("a", "[1]", "[0]")), "two data_offsets");
  for (const char* shape : {"[-1]", "[1.5]", "[[1]]", "1", "{\"a\":1}"}) {
    CHECK_ERROR(load_entries(entry("a", shape, "[0,1]"), "1"), "as its shape");
  }
  CHECK_ERROR(load_entries(entry("a", "[4]", "[0,3]", "F6_E2M3"), "123"), "dtype \"F6_E2M3\"");
  CHECK_ERROR(load_entries(R"("a":7)"), "has no dtype");
  CHECK_ERROR(load_entries("\"a\xFF\":"), "invalid JSON");
  CHECK_ERROR(load_entries("\"a\":" + std::string(100'000, '[')), "nested more than 256 deep");
  CHECK_ERROR(load_entries(R"("a":{"dtype":"U8","dtype":"I8"})"), "has two dtypes");
}

TEST_CASE("shards load through their index, also behind a cache's links") {
  const TemporaryFolder folder;
  save_safetensors(folder / "blob1", {{"a", numbers({6})}, {"unlisted", Tensor()}});
  save_safetensors(folder / "blob2", {{"b", numbers({2, 3})}});
  const auto load_index = [&](const std::string& text) {
    keep_seed("safetensors", text);
    return load_safetensors(folder.write("snapshot/model.safetensors.index.json", text));
  };
  CHECK_ERROR(load_index(R"({"weight_map":{"a":"one"}})"), "snapshot/one\": No such file");
  REQUIRE(symlink("../blob1", (folder / "snapshot/one").c_str()) == 0);
  REQUIRE(symlink("../blob2", (folder / "snapshot/two").c_str()) == 0);

  const StateDict expected{{"a", numbers({6})}, {"b", numbers({2, 3})}};
  CHECK(load_index("\xEF\xBB\xBF{\r\n\"metadata\":{\"total_size\":48},\r\n"
                   "\"weight_map\":{\"a\":\"one\",\"b\":\"two\"}}\r\n") == expected);
  CHECK(load_safetensors(folder / "snapshot/") == expected);

  CHECK_ERROR(load_index(R"({"weight_map":{"b":"one"}})"), "\"b\" is not in its shard \"one\"");
  for (const std::string shard :
       {"../blob1", "..", "./../blob1", "one/../../blob1", "one\\u0000"}) {
    CHECK_ERROR(load_index(R"({"weight_map":{"a":")" + shard + "\"}}"), "outside the folder");
  }
  CHECK(load_index(R"({"weight_map":{"a":"./one","b":".//two"}})") == expected);
  CHECK_ERROR(load_index(R"({"weight_map":{"a":"."}})"), "snapshot/.\": ");
  CHECK_ERROR(load_index(R"({"weight_map":{"a":"model.safetensors.index.json"}})"),
              "seems to be JSON");
  CHECK_ERROR(load_index(R"({"weight_map":{"a":"one","a":"two"}})"), "listed twice");
  CHECK_ERROR(load_index(R"({"weight_map":{"a":"on)"), "index.json\": invalid JSON");
  CHECK_ERROR(load_index("version https://git-lfs.github.com/spec/v1\n"), "git lfs pull");
  CHECK_ERROR(load_index(R"({"weight_map":{"a":")" + folder / "blob1" + "\"}}"),
              "outside the folder");
  CHECK_ERROR(load_index(R"({"weight_map":{"a":1}})"), "names no shard");
  CHECK_ERROR(load_index(R"({"hidden_size":8})"), "index.json\": it has no \"weight_map\"");
  CHECK_ERROR(load_safetensors(folder.path()), "neither model.safetensors");
  folder.write("pytorch_model.bin", "");
  CHECK_ERROR(load_safetensors(folder.path()), "save_pretrained");
}
