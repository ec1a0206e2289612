#include <limits>
#include <unistd.h>

#include <onnxwright/aten/table.hpp>

#include "support/models.hpp"
#include "support/seeds.hpp"
#include "written_archive.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;

TEST_CASE_FIXTURE(WrittenArchive,
                  "weights are views of their storage, and tied ones are one initializer") {
  input("x");
  buffer("w", layout(size(2), 1, 1));
  buffer("tied", layout(size(2), 1, 1));
  buffer("strided", layout(size(2), 4));
  node("a", "aten.mul.Tensor", {tensor("x"), tensor("w")});
  node("b", "aten.add.Tensor", {tensor("a"), tensor("tied")});
  node("y", "aten.add.Tensor", {tensor("b"), tensor("strided")});
  SUBCASE("stored") {}
  SUBCASE("zipped again with compression") { compression = MZ_BEST_SPEED; }
  const Model model = convert();
  CHECK(initializer_names(model) == Names{"layer.w", "layer.strided"});
  CHECK(model.graph().nodes()[0].scope() == Names{"blocks.0"});
  CHECK(numbers(run(model, {{"x", floats({10, 100})}}).at("y")) == Numbers{23, 308});
}

TEST_CASE_FIXTURE(WrittenArchive, "a changed buffer is refused, or made an input and an output") {
  input("x");
  buffer("total", layout(size(2)));
  node("sum", "aten.add_.Tensor", {tensor("total"), tensor("x")});
  node("y", "aten.mul.Tensor", {tensor("sum"), R"({"as_float": "-Infinity"})"});
  CHECK_ERROR(convert(), "layer.total");
  CHECK_ERROR(convert(), "--state");
  const NamedTensors results =
      run(convert({.state = true}), {{"x", floats({1, 2})}, {"layer.total", floats({10, 20})}});
  CHECK(numbers(results.at("layer.total.next")) == Numbers{11, 22});
  CHECK(numbers(results.at("y"))[0] == -std::numeric_limits<double>::infinity());
}

TEST_CASE_FIXTURE(WrittenArchive, "symbols get their names back") {
  const std::string symbol = "Symbol('s7', positive=True, integer=True)";
  length = size(symbol);
  input("x");
  length = size("Add(Mul(Integer(2), " + symbol + "), Integer(-1))");
  input("longer");
  node("y", "aten.neg.default", {tensor("longer")});
  CHECK(to_string(convert().outputs()[0].type) == "float32[2*s7 - 1]");
  CHECK(to_string(convert({.dims = {{"x", -1, "batch"}}}).outputs()[0].type) ==
        "float32[2*batch - 1]");
  CHECK_ERROR(convert({.dims = {{"z", 0, "n"}}}), "the tensor inputs are x, longer");
  CHECK_ERROR(convert({.dims = {{"x", 1, "n"}}}), "its rank is 1");
  CHECK_ERROR(convert({.dims = {{"longer", 0, "n"}}}), "computed from other sizes");
  CHECK_ERROR(convert({.dims = {{"x", 0, "n"}, {"x", 0, "m"}}}), "named n");
}

TEST_CASE_FIXTURE(WrittenArchive,
                  "missing operators are reported together, and users can add them") {
  input("x");
  node("a", "mine.twice.default", {tensor("x")});
  node("b", "mine.twice.default", {tensor("a")});
  node("y", "mine.flip.sign", {tensor("b")});
  const std::string message = error_of([&] { convert(); });
  for (const char* part : {"model.pt2", "mine::twice, used 2 times", "mine::flip.sign, used once",
                           "File \"net.py\", line 7, in forward: y = f(x)"}) {
    CHECK(message.contains(part));
  }

  aten::Table table;
  table.add("mine::twice(Tensor x) -> Tensor", [](Value x) { return x * 2; });
  table.add("mine::flip.sign(Tensor x) -> Tensor", [](Value x) { return -x; });
  const Model model = convert({.functions = true, .lowerings = &table});
  CHECK(model.functions().size() == 2);
  CHECK(numbers(run(model, {{"x", floats({1, 2})}}).at("y")) == Numbers{-4, -8});
}

TEST_CASE_FIXTURE(WrittenArchive, "size expressions mean what they do in sympy") {
  const std::string n = "Symbol('n', positive=True, integer=True)";
  const auto read = [&](const std::string& srepr) {
    keep_seed("sympy", srepr);
    WrittenArchive archive;
    archive.length = size(srepr);
    archive.input("x");
    archive.outputs = {tensor("x")};
    return archive.convert().inputs()[0].type.shape()[0];
  };
  const Dim length("n");
  CHECK(read("FloorDiv(Add(" + n + ", Integer(-3)), Integer(2))") == (length - 3) / 2);
  CHECK(read("CeilDiv(" + n + ", Integer(3))") == (length + 2) / 3);
  CHECK(read("PythonMod(Mul(Integer(-1), " + n + "), Integer(4))") == -length % 4);
  CHECK(read("ModularIndexing(" + n + ", Integer(2), Integer(5))") == length / 2 % 5);
  CHECK(read("Max(Integer(1), Min(" + n + ", Integer(8)))") == max(min(length, 8), 1));
  CHECK(read("PowByNatural(Identity(" + n + "), Integer(2))") == length * length);
  for (const std::string& other :
       {"TruncToInt(FloatTrueDiv(ToFloat(" + n + "), Float('2.0', precision=53)))",
        "Mul(Rational(1, 2), " + n + ")", "Pow(" + n + ", Integer(-1))",
        "ModularIndexing(" + n + ", Integer(2))", "FloorDiv(" + n + ", Integer(2), Integer(3))"}) {
    const Dim unknown = read(other);
    CHECK((unknown.is_unknown() || (unknown.kind() == Dim::Kind::Symbol && unknown != length)));
  }
}

TEST_CASE_FIXTURE(WrittenArchive, "a copy to another GPU shares no memory with its source") {
  const auto source_after_write = [](int target_index) {
    WrittenArchive archive;
    const auto place_last = [&](int index) {
      std::string& type = archive.types.back();
      type.replace(type.find("\"cpu\""), 5, R"("cuda", "index": )" + std::to_string(index));
    };
    archive.input("x");
    place_last(0);
    archive.node("moved", "aten.to.device",
                 {tensor("x"), R"({"as_device": {}})", R"({"as_scalar_type": 7})"});
    place_last(target_index);
    archive.node("doubled", "aten.mul_.Tensor", {tensor("moved"), size(2)});
    archive.node("y", "aten.neg.default", {tensor("x")});
    return numbers(run(archive.convert(), {{"x", floats({1, 2})}}).at("y"));
  };
  CHECK(source_after_write(0) == Numbers{-2, -4});
  CHECK(source_after_write(1) == Numbers{-1, -2});
}

TEST_CASE_FIXTURE(WrittenArchive, "a branch reads what was written through a view") {
  WrittenGraph yes, no;
  yes.add_input("a");
  yes.node("b", "aten.neg.default", {tensor("a")});
  no.add_input("a");
  no.node("b", "aten.mul.Tensor", {tensor("a"), tensor("a")});
  input("x");
  length = size(1);
  input("flag");
  const std::string one = R"({"as_ints": [1]})";
  node("last", "aten.as_strided.default",
       {tensor("x"), "size=" + one, "stride=" + one, "storage_offset=" + size(1)});
  node("filled", "aten.fill_.Scalar", {tensor("last"), R"({"as_float": 5.0})"});
  length = size(2);
  node("y", "higher_order.cond",
       {tensor("flag"), yes.as_argument(), no.as_argument(), R"({"as_tensors": [{"name": "x"}]})"});
  const Model model = convert();
  CHECK(numbers(run(model, {{"x", floats({3, 4})}, {"flag", floats({1})}}).at("y")) ==
        Numbers{-3, -5});
  CHECK(numbers(run(model, {{"x", floats({3, 4})}, {"flag", floats({0})}}).at("y")) ==
        Numbers{9, 25});
}

TEST_CASE_FIXTURE(WrittenArchive, "an archive that was moved, edited or zipped again converts") {
  input("x");
  buffer("w", layout(size(2)));
  node("y", "aten.add.Tensor", {tensor("x"), tensor("w")});
  Entries contents = entries();
  std::string name = "model.pt2";
  SUBCASE("with no root folder") { root = ""; }
  SUBCASE("inside more folders") { root = "my models/r\u00e9seau/"; }
  SUBCASE("by Windows PowerShell") { root = "outer\\model\\"; }
  SUBCASE("by macOS") { contents["__MACOSX/models/._model.json"] = "resource fork"; }
  SUBCASE("with extra files that look like a program") {
    contents["extra/models/model.json"] = contents["submodels/model.json"] = "{}";
  }
  SUBCASE("with a byte-order mark and CRLF") {
    for (auto& [entry, text] : contents) {
      if (entry.ends_with(".json"))
        text = std::string("\xEF\xBB\xBF{\r\n").append(text, 1).append("\r\n");
    }
  }
  SUBCASE("under another name") { name = "un mod\u00e8le (1).zip"; }
  zip(contents);
  // As in a Hugging Face cache.
  folder.write("blobs/0a1b", folder.read("model.pt2"));
  folder.write("snapshot/README.md", "");
  REQUIRE(symlink("../blobs/0a1b", (folder / ("snapshot/" + name)).c_str()) == 0);
  const Model model = import_pt2(folder / ("snapshot/" + name));
  CHECK(numbers(run(model, {{"x", floats({10, 20})}}).at("y")) == Numbers{11, 22});
}

TEST_CASE_FIXTURE(WrittenArchive, "resize_ grows a tensor, unless a view shares its memory") {
  input("x");
  node("own", "aten.neg.default", {tensor("x")});
  bool has_view = false;
  SUBCASE("alone") {}
  SUBCASE("with a view") {
    has_view = true;
    node("view", "aten.alias.default", {tensor("own")});
    node("filled", "aten.fill_.Scalar", {tensor("view"), R"({"as_float": 5.0})"});
  }
  length = size(3);
  node("y", "aten.resize_.default", {tensor("own"), R"({"as_ints": [3]})"});
  if (has_view) {
    CHECK_ERROR(convert(), "clone it first");
  } else {
    CHECK(numbers(run(convert(), {{"x", floats({1, 2})}}).at("y")) == Numbers{-1, -2, 0});
  }
}
