#include <cstdlib>
#include <sys/wait.h>

#include "support/models.hpp"
#include "support/seeds.hpp"
#include "written_archive.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;

namespace {

// A sanitizer maps terabytes, and is slow.
#ifdef NDEBUG_SANITIZER
constexpr const char* caps = "true";
#else
constexpr const char* caps = "ulimit -t 20 && ulimit -v 3000000";
#endif

std::string repeated(const std::string& text, std::size_t count) {
  std::string all;
  for (std::size_t i = 0; i < count; ++i) all += text;
  return all;
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  REQUIRE(text.contains(from));
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
    text.replace(at, from.size(), to);
  }
  return text;
}

/// A sound program, `y = x + w`, for each test to spoil.
struct BadArchive : WrittenArchive {
  BadArchive() {
    input("x");
    buffer("w", layout(size(2)));
    node("y", "aten.add.Tensor", {tensor("x"), tensor("w")});
  }

  /// Runs the command under a cap on memory and CPU time, and returns its exit status.
  int run_command(const std::string& path) const {
    const std::string line = "cd '" + folder.path() + "' && " + caps +
                             " && '" ONNXWRIGHT_COMMAND "' convert '" + path +
                             "' -o out.onnx 2>err";
    const int status = std::system(line.c_str());  // NOLINT(bugprone-command-processor)
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  }

  void check_command_refuses(const std::string& path, const char* cause) const {
    folder.write("out.onnx", "earlier");
    CHECK(run_command(path) == 1);
    const std::string message = folder.read("err");
    CHECK(doctest::String(message.c_str()) == doctest::Contains(cause));
    CHECK(message.starts_with("onnxwright: " + path + ": "));
    CHECK(folder.read("out.onnx") == "earlier");
  }

  void check_file_refused(const std::string& path, const char* cause) const {
    CHECK_ERROR(import_pt2(path), cause);
    check_command_refuses(path, cause);
  }

  void check_bytes_refused(const std::string& bytes, const char* cause) const {
    check_file_refused(folder.write("given.pt2", bytes), cause);
  }

  void check_refused(const char* cause) const { check_file_refused(zip(entries()), cause); }

  void check_edit_refused(const std::string& from, const std::string& to, const char* cause) const {
    Entries contents = entries();
    contents["models/model.json"] = replaced(contents["models/model.json"], from, to);
    check_file_refused(zip(contents), cause);
  }

  std::string zipped() const {
    zip(entries());
    return folder.read("model.pt2");
  }

  /// The zip file, with a 32-bit field of the weight's record in the central directory changed.
  std::string with_field(std::size_t offset, std::uint32_t value) const {
    return with_field(zipped(), offset, value);
  }
  std::string with_field(std::string bytes, std::size_t offset, std::uint32_t value) const {
    constexpr std::size_t record_size = 46;
    const std::size_t record = bytes.rfind(root + "data/weights/weight_0") - record_size;
    return bytes.replace(record + offset, 4, reinterpret_cast<const char*>(&value), 4);
  }
};

}  // namespace

TEST_CASE_FIXTURE(BadArchive, "another kind of file is refused, with what to do instead") {
  check_file_refused(zip({{"data.pkl", ""}}), "a torch.save file; export the module with");
  check_file_refused(zip({{"data.pkl", ""}, {"constants.pkl", ""}}), "TorchScript; export the");
  check_file_refused(zip({{"serialized_exported_program.json", ""}}), "PyTorch 2.9 or newer");
  check_file_refused(zip({{"models/model.json", ""}, {"data/weights/model.pt", ""}}),
                     "layout of PyTorch 2.8");
  check_file_refused(zip({{"data/aotinductor/model/code.so", ""}}), "AOTInductor");
  check_file_refused(zip({{"models/encoder.json", ""}, {"data/sample_inputs/encoder.pt", ""}}),
                     "package_pt2");
  check_file_refused(zip({{"inner.pt2", zipped()}}), "inner.pt2; unpack it first");
  check_file_refused(zip({{"a/models/model.json", ""}, {"b/models/model.json", ""}}),
                     "two programs");
  check_file_refused(zip({{"notes.txt", ""}}), "holds no models/model.json");
  check_bytes_refused("\x80\2\x8A\nl\xFC", "a pickle from torch.save");
  check_bytes_refused("version https://git-lfs.github.com/spec/v1\n", "git lfs pull");
  check_bytes_refused(std::string("\2\0\0\0\0\0\0\0{}", 10), "load_safetensors");
  check_bytes_refused("hello", "not a zip file");
  check_bytes_refused("", "it is empty");
  convert().save(folder / "model.onnx");
  check_file_refused(folder / "model.onnx", "an ONNX model");
}

TEST_CASE_FIXTURE(BadArchive, "a cut file is refused, and no changed byte gives another model") {
  SUBCASE("stored") {}
  SUBCASE("compressed") { compression = MZ_BEST_SPEED; }
  const std::string whole = zipped();
  const std::string expected = convert().to_text();
  for (std::size_t at = 1; at < whole.size(); at += 3) {
    CHECK_ERROR(import_pt2(folder.write("cut", whole.substr(0, at))), "cut short");
    std::string changed = whole;
    changed[at] ^= 1;
    error_of([&] { CHECK(import_pt2(folder.write("changed", changed)).to_text() == expected); });
  }
  check_bytes_refused(whole.substr(0, whole.size() / 2), "cut short");
}

TEST_CASE_FIXTURE(BadArchive, "a corrupt zip file is refused") {
  constexpr std::size_t flags_and_method = 8, packed_size = 20, size = 24, position = 42;
  check_bytes_refused(replaced(zipped(), storage, bytes_of({1, 7, 3, 4, 5})),
                      "weight_0 fails its checksum");
  check_bytes_refused(replaced(zipped(), "aten.add", "aten.sub"), "model.json fails its checksum");
  check_bytes_refused(with_field(position, 0xFFFFFFF0), "corrupt");
  check_bytes_refused(with_field(size, 0xFFFFFFF0), "corrupt");
  check_bytes_refused(with_field(flags_and_method, 1), "nor a password");
  check_bytes_refused(with_field(flags_and_method, 14 << 16), "neither compression");
  Entries contents = entries();
  contents["data/weights/weight_1"] = storage;
  zip(contents);
  check_bytes_refused(replaced(folder.read("model.pt2"), "weight_1", "weight_0"), "twice");
  contents.erase("data/weights/weight_0");
  check_file_refused(zip(contents), "lacks the entry any name/data/weights/weight_0");

  compression = MZ_BEST_SPEED;
  check_bytes_refused(with_field(size, 0xF0000000), "would expand to over 256 MiB");
  check_bytes_refused(with_field(size, 1000), "cannot unpack");
  check_bytes_refused(with_field(with_field(position, 0), packed_size, zipped().size() - 40),
                      "entries are larger than it is");
}

TEST_CASE_FIXTURE(BadArchive, "an archive of another version or byte order is refused") {
  const auto with = [&](const char* entry, const char* text) {
    Entries contents = entries();
    contents[entry] = text;
    return zip(contents);
  };
  check_file_refused(with("byteorder", "big"), "big-endian");
  check_file_refused(with("archive_version", "1"), "newer than this reader");
  version = 9;
  check_refused("version 9");
  CHECK_ERROR(convert({.opset = 17}), "from 18 to 25");
}

TEST_CASE_FIXTURE(BadArchive, "JSON that breaks the schema is refused, naming the entry and key") {
  check_edit_refused("]}}}", "", "models/model.json: invalid JSON");
  check_edit_refused("\"nodes\"", "\"knots\"", "expected an object with \"nodes\" as \"graph\"");
  check_edit_refused("\"dtype\": 7", "\"dtype\": \"7\"", "expected a number as \"dtype\"");
  check_edit_refused("\"dtype\": 7", "\"dtype\": 4294967303", "unknown dtype 4294967303");
  for (const std::string number : {"2.5", "9223372036854775808", "1e300"}) {
    check_edit_refused(size(2), R"({"as_int": )" + number + "}", "an integer of 64 bits");
  }
  check_edit_refused(size(2), size(-2), "negative size");
  check_edit_refused(size(2), size(2) + "," + size(2), "differ in number");
  check_edit_refused(size(2), "{}", "an object of one member");
  check_edit_refused(size(2), size(""), "not empty");
  check_edit_refused("user_output", "token", "signature has a token");
  check_edit_refused(output_role, "", "does not match its graph");
  check_edit_refused(output_role, R"({"buffer_mutation": {"buffer_name": "other"}})",
                     "'other', which is not among its inputs");
}

TEST_CASE_FIXTURE(BadArchive, "a size expression that makes no sense is refused") {
  const auto check = [&](const std::string& srepr, const char* cause) {
    keep_seed("sympy", srepr);
    check_edit_refused(size(2), size(srepr), cause);
  };
  check("Add(Integer(1), Integer(1)", "lacks a ')'");
  check("Integer(1), Integer(1)", "goes on after its end");
  check("Symbol('')", "no name");
  check("FloorDiv(Symbol('n'), Integer(0))", "zero");
  check("Mul(Integer(4294967296), Integer(4294967296))", "overflow");
}

TEST_CASE_FIXTURE(BadArchive, "a graph whose names do not fit together is refused") {
  const char* cause = "no input or earlier node gives it";
  SUBCASE("an undefined name") { node("z", "aten.neg.default", {tensor("nowhere")}); }
  SUBCASE("an undefined output") { outputs = {tensor("nowhere")}; }
  SUBCASE("a cycle") {
    node("a", "aten.neg.default", {tensor("b")});
    node("b", "aten.neg.default", {tensor("a")});
  }
  SUBCASE("a name given twice") {
    node("y", "aten.neg.default", {tensor("y")});
    cause = "'y' is given twice";
  }
  SUBCASE("a number in a tensor's place") {
    inputs[0] = R"({"as_sym_int": {"as_name": "x"}})";
    cause = "'x' is used as a tensor, but is a number";
  }
  SUBCASE("a weight that the archive lacks") {
    weights.clear();
    cause = "the weight 'layer.w': the archive lacks it";
  }
  SUBCASE("a loop's condition with no result") {
    WrittenGraph body;
    body.add_input("a");
    node("z", "higher_order.while_loop", {body.as_argument(), body.as_argument(), tensor("y")});
    cause = "must have one result";
  }
  SUBCASE("a result that differs from its record") {
    node("z", "aten.gt.Scalar", {tensor("x"), size(0)});
    cause = "the result is bool[2], but PyTorch recorded float32 of rank 1";
  }
  check_refused(cause);
}

TEST_CASE_FIXTURE(BadArchive, "a weight that cannot be read is refused") {
  const auto check = [&](const std::string& stored, const char* cause) {
    weights = {replaced(weights[0].substr(0, weights[0].find("{\"dtype")), "false", pickled) +
               stored + "}"};
    check_refused(cause);
  };
  constexpr std::int64_t huge = std::int64_t{1} << 62;
  check(layout(size(2), 1, 4), "too short");
  check(layout(size(2), 5), "too short");
  check(layout(size(huge)), "too short");
  check(layout(size(2), huge), "overflow");
  check(layout(size(2), 1, huge), "overflow");
  check(layout({size(huge), size(huge)}, {size(huge), size(1)}), "overflow");
  check(layout(size(std::int64_t{1} << 40), 0), "make the weight contiguous");
  check(layout(size("Symbol('n')")), "not plain numbers");
  storage.clear();
  check(layout(size(2)), "meta device");
  pickled = "true";
  check("null", "'layer.w' is pickled");
}

TEST_CASE_FIXTURE(BadArchive, "what is past a limit is refused within the caps") {
  const auto nested = [&](int depth, Callback<void(WrittenGraph&, const WrittenGraph&)> wrap) {
    WrittenGraph graph;
    graph.length = size(1);
    graph.add_input("a");
    const WrittenGraph empty = graph;
    graph.outputs = {tensor("a")};
    for (int level = 1; level < depth; ++level) {
      WrittenGraph outer = empty;
      wrap(outer, graph);
      graph = outer;
    }
    length = size(1);
    input("a");
    wrap(*this, graph);
  };
  SUBCASE("JSON nesting") {
    check_edit_refused(size(2), repeated("[", 1'000'000), "nested more than 256 deep");
  }
  SUBCASE("JSON values, in a zip bomb") {
    compression = MZ_BEST_SPEED;
    Entries contents = entries();
    contents["models/model.json"] = "{\"a\": [" + repeated(repeated("0,", 1 << 12), 1 << 13);
    check_command_refuses(zip(contents), "more than 16777216 values");
  }
  SUBCASE("rank") {
    check_edit_refused(size(2), joined(Texts(129, size(1))), "more than 128 axes");
  }
  SUBCASE("size expressions") {
    check_edit_refused(size(2), size(repeated("Identity(", 100'000)), "nested more than 200 deep");
  }
  SUBCASE("modules") {
    check_edit_refused(modules, repeated("k,a,A;k,b,B;", 100'000), "nested more than 256 deep");
  }
  SUBCASE("graphs") {
    nested(31, [](WrittenGraph& outer, const WrittenGraph& inner) {
      outer.node("b", "higher_order.wrap_with_set_grad_enabled",
                 {R"({"as_bool": true})", inner.as_argument(), tensor("a")});
    });
    check_refused("nested more than 30 deep");
  }
  SUBCASE("loops in the conditions of loops") {
    nested(25, [](WrittenGraph& outer, const WrittenGraph& inner) {
      WrittenGraph step;
      step.length = size(1);
      step.add_input("a");
      step.node("b", "aten.neg.default", {tensor("a")});
      outer.node("b", "higher_order.while_loop",
                 {inner.as_argument(), step.as_argument(), tensor("a")});
    });
    check_refused("traced more than 1000 times");
  }
}

TEST_CASE_FIXTURE(
    BadArchive,
    "many weights of one storage and many outputs of one name convert within the caps") {
  constexpr int count = 10'000;
  storage.resize((count + 2) * sizeof(float));
  for (int i = 0; i < count; ++i) buffer("w" + std::to_string(i), layout(size(2), 1, i));
  outputs.assign(count, tensor("y"));
  REQUIRE(run_command(zip(entries())) == 0);
  CHECK(Model::load(folder / "out.onnx").outputs().back().name == "y_9999");
}
