// Each limit of docs/limits.md, from both sides, under a cap on memory and time.

#include <fstream>

#include "sdk/command/command.hpp"
#include "support/models.hpp"

using namespace onnxwright;

namespace {

#ifdef NDEBUG_SANITIZER
// Sanitizers reserve terabytes of addresses, and are many times slower.
constexpr const char* caps = "ulimit -t 600 && ";
#else
constexpr const char* caps = "ulimit -t 20 && ulimit -v 1000000 && ";
#endif

/// Joins `count` copies of `pattern`, in which $ is the copy's number and % the next one's.
std::string repeated(int count, std::string_view pattern) {
  std::string text;
  for (int i = 0; i < count; ++i) {
    for (const char letter : pattern) {
      if (letter == '$' || letter == '%') {
        text += std::to_string(letter == '$' ? i : i + 1);
      } else {
        text += letter;
      }
    }
  }
  return text;
}

struct Capped : Command {
  Capped() : Command{caps} {}
  // As seeds, models at the limits would take up all of the fuzzer's time.
  ~Capped() {
    for (const char* name : {"in.onnxtxt", "out.onnx"}) std::remove((folder / name).c_str());
  }

  int infer(const std::string& text, const std::string& options = "") {
    std::ofstream(folder / "in.onnxtxt")
        << R"(<ir_version: 10, opset_import: ["": 21, "local": 1]>)" << text;
    return (*this)("infer in.onnxtxt -o out.onnx" + options);
  }

  void accepts(const std::string& text, const std::string& options = "") {
    const int status = infer(text, options);
    INFO(err);
    REQUIRE(status == 0);
  }

  void refuses(const std::string& text, const std::string& cause) {
    CHECK(infer(text) == 1);
    INFO(err);
    CHECK(holds(err, "in.onnxtxt: "));
    CHECK(holds(err, cause));
  }

  Type result() const { return Model::load(folder / "out.onnx").outputs().at(0).type; }
};

/// Functions F0 to F`count`, of which each but the last has `body`, and the last negates.
std::string calls(int count, const std::string& body) {
  const std::string header = R"(<domain: "local", opset_import: ["": 21, "local": 1]> )";
  return "g (float[n] x) => (float[] y) { y = local.F0(x) }" +
         repeated(count, header + "F$ (x) => (y) {" + body + "}") + header + "F" +
         std::to_string(count) + " (x) => (y) { y = Neg(x) }";
}

/// Loops in one another, each of which starts from `start`, and returns `step` of its state `s$`.
std::string loops(int depth, const std::string& start, const std::string& step) {
  return "g (int64 n, float[2] x) => (float[] y) <int64[1] zero = {0}> { y = Neg(x) " +
         repeated(depth, "a$ = " + start +
                             R"( r$ = Loop(n, "", a$) <body = b (i$, c$, s$) => (d$, t$) {)" +
                             "d$ = Identity(c$) t$ = " + step) +
         repeated(depth, "}>") + "}";
}

}  // namespace

TEST_CASE_FIXTURE(Capped, "ranks") {
  const auto negation = [](int rank) {
    return "g (float[" + repeated(rank - 1, "n$,") +
           "1] x) => (float[] y) { s = Shape(x) y = Reshape(x, s) }";
  };
  accepts(negation(128));
  CHECK(result().shape().size() == 128);
  refuses(negation(129), "cannot have 129 axes");
  refuses("g () => (float[] y) <float[" + repeated(200, "1,") + "1] y = {1}> {}", "201 axes");
  refuses("g (int64[1, 1] v0) => (int64[] v60) {" + repeated(60, "v% = Gather(v$, v$) ") + "}",
          "cannot have 129 axes");
  for (const char* node : {"ConstantOfShape(s)", "Expand(x, s)", "Reshape(x, s)"}) {
    refuses(std::string("g (float x, int64[1000000000000] s) => (float[] y) { y = ") + node + "}",
            "1000000000000 axes");
  }
}

TEST_CASE_FIXTURE(Capped, "nested types") {
  const auto nested = [](int depth) {
    return "g (" + repeated(depth, "seq(") + "float" + repeated(depth, ")") + " x) => (x) {}";
  };
  accepts(nested(16));
  refuses(nested(17), "nest at most 16 deep");
  refuses(nested(1'000'000), "brackets nest more than 100 deep");
  accepts("g (float x) => (x) <string s = {\"\\\"" + repeated(200, "(") + "\"}> {} #" +
          repeated(200, "{"));
}

TEST_CASE_FIXTURE(Capped, "nested loops, whose states change in size, rank or contents") {
  for (const auto& [start, step] : {std::pair{"Neg(x)", "Concat<axis = 0>(s$, s$) "},
                                    {"Neg(x)", "Unsqueeze(s$, zero) "},
                                    {"SequenceEmpty()", "SequenceInsert(s$, x) "}}) {
    accepts(loops(30, start, step));
    CHECK((*this)("show out.onnx") == 0);
  }
  refuses(loops(31, "Neg(x)", "Neg(s$) "), "nest at most 30 deep");
  refuses(loops(20'000, "Neg(x)", "Neg(s$) "), "brackets nest");
}

TEST_CASE_FIXTURE(Capped, "a loop whose many states hand a change on") {
  accepts("g (int64 n, float[2] x) => (float[] y0) { " + repeated(3000, "y$,") +
          R"(y = Loop(n, "", )" + repeated(3000, "x,") + "x) <body = b (i, c, s0" +
          repeated(3000, ",s%") + ") => (c, t" + repeated(3000, ",s$") +
          ") { t = Concat<axis = 0>(s0, s0) }> }");
  CHECK_FALSE(result().shape().at(0).is_constant());
}

TEST_CASE_FIXTURE(Capped, "nested calls") {
  accepts(calls(99, "y = local.F%(x)"), " --inline");
  CHECK(to_string(result()) == "float32[n]");
  refuses(calls(100, "y = local.F%(x)"), "nest more than 100 deep");
  refuses(calls(20'000, "y = local.F%(x)"), "nest more than 100 deep");
  refuses(calls(2, "y = local.F0(x)"), "calls itself");
}

TEST_CASE_FIXTURE(Capped, "calls that multiply") {
  const std::string twice = "t = local.F%(x) y = local.F%(t)";
  accepts(calls(12, twice), " --inline");
  CHECK(Model::load(folder / "out.onnx").node_count() == 4096);
  refuses(calls(20, twice), "expand to more than");
  refuses(calls(90, twice), "expand to more than");
  refuses(calls(40, R"(y = Loop("", "", x) <body = b (i, c, s) => (c, t) { t = local.F%(s) }>)"),
          "expand to more than");
}

TEST_CASE_FIXTURE(Capped, "attributes and parameters") {
  const auto node = [](int count) {
    return "g (float x) => (y) { y = local.Any<" + repeated(count - 1, "a$ = 1,") + "z = 1>(x) }";
  };
  accepts(node(4096));
  refuses(node(100'000), "more than 4096 attributes");
  const auto function = [](int count) {
    return R"(g (float x) => (y) { y = local.F(x) } <domain: "local"> F (x0)" +
           repeated(count - 1, ",x%") + ") => (y) { y = Neg(x0) }";
  };
  accepts(function(4096));
  refuses(function(100'000), "more than 4096 inputs");
}

TEST_CASE_FIXTURE(Capped, "sizes too long to write out become symbols") {
  accepts("g (float[a, b] v0) => (float[] v200) <int64[2] start = {1, 1}> {" +
          repeated(200, "s$ = Shape(v$) t$ = Add(s$, start) v% = Tile(v$, t$) ") + "}");
  CHECK(to_string(result()).size() < 10'000);
  for (const std::string& size :
       {repeated(100'000, "(") + "n" + repeated(100'000, ")"), repeated(100'000, "n$+") + "1",
        std::string("(a+b+c+d+e+f)**16**16")}) {
    accepts("g (float[\"" + size + "\"] x) => (y) { y = Neg(x) }");
    CHECK(result().shape().at(0).kind() == Dim::Kind::Symbol);
  }
}

TEST_CASE_FIXTURE(Capped, "large constants are not computed") {
  accepts(
      R"(g () => (y) <int64 zero = {0}, int64 one = {1}, int64 end = {1000000000000}, int64[1] count = {1000000000000}> {
    a = Range(zero, end, one)
    b = ConstantOfShape<value = int64[1] {3}>(count)
    c = Tile(count, count)
    d = Expand(one, count)
    y = Concat<axis = 0>(a, b, c, d) })");
  CHECK(to_string(result()) == "int64[4000000000000]");
  CHECK(folder.read("out.onnx").size() < 1000);
}

TEST_CASE_FIXTURE(Capped, "a long chain in reverse, and long names") {
  accepts("g (float[n] v100000) => (v0) {" + repeated(100'000, "v$ = Neg(v%) ") + "}");
  CHECK(to_string(result()) == "float32[n]");

  const std::string path = repeated(200'000, "a/");
  accepts("g (" + repeated(5000, "float x$,") + "float \"" + path + "\") => (y) { [\"" + path +
          "n\"] y = Neg(x0) }");
  for (const char* arguments : {"show out.onnx", "show --dot out.onnx"}) {
    CHECK((*this)(arguments) == 0);
    CHECK(out.size() < 2'000'000);
  }
}
