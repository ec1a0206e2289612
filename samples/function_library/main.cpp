// function_library [FILE]: writes a library of ONNX functions with attributes to one file, then
// loads it and builds a model on it.

#include <iostream>

#include <onnxwright/onnxwright.hpp>
#include <onnxwright/runtime.hpp>

using namespace onnxwright;

namespace {

const char* const domain = "com.example.layers";

/// A float attribute as a value of the same dtype as `like`.
Value number(GraphBuilder& f, const std::string& attribute, Value like) {
  return op::CastLike(op::Constant(f, {.value_float = f.attribute(attribute)}), like);
}

// The inputs have no types, so each function serves every dtype and shape.
Model build_library() {
  const Function swish = build_function(
      {.domain = domain,
       .name = "Swish",
       .inputs = {"x"},
       .attributes = {{"beta", 1.0}},
       .doc = "x * sigmoid(beta * x)"},
      [](GraphBuilder& f, Value x) { return x * op::Sigmoid(number(f, "beta", x) * x); });

  const Function soft_cap = build_function({.domain = domain,
                                            .name = "SoftCap",
                                            .inputs = {"x"},
                                            .attributes = {{"limit", AttributeKind::Float}},
                                            .doc = "Squeezes x smoothly into (-limit, limit)."},
                                           [](GraphBuilder& f, Value x) {
                                             const Value limit = number(f, "limit", x);
                                             return limit * op::Tanh(x / limit);
                                           });

  const Function gated = build_function(
      {.domain = domain,
       .name = "SwiGLU",
       .inputs = {"x"},
       .attributes = {{"axis", -1}, {"beta", 1.0}},
       .doc = "Halves an axis, and gates the second half with the Swish of the first."},
      [&](GraphBuilder& f, Value x) {
        const Values half = op::Split(x, {.axis = f.attribute("axis"), .num_outputs = 2});
        return f.call(swish, {half[0]}, {{"beta", f.attribute("beta")}})[0] * half[1];
      });

  GraphBuilder library("layers");
  for (const Function& function : {swish, soft_cap, gated}) library.include(function);
  return library.finish();
}

Model build_on(const Model& library) {
  GraphBuilder g("user");
  const Value x = g.input("x", DType::Float32, {"batch", 2});
  const Value gated = g.call(library.function(domain, "SwiGLU"), {x}, {{"beta", 2}})[0];
  g.output("y", g.call(library.function(domain, "SoftCap"), {gated}, {{"limit", 30}})[0]);
  return g.finish();
}

}  // namespace

int main(int argc, char** argv) try {
  const std::string path = argc > 1 ? argv[1] : "layers.onnx";
  build_library().save(path);
  check_model_file(path);

  const Model library = Model::load(path);
  std::cout << "saved " << path << ":\n";
  for (const Function& function : library.functions()) {
    std::cout << "  " << function.signature().name << ": " << function.signature().doc << '\n';
  }
  const Model model = build_on(library);
  const Tensor y = Session(model).run({{"x", Tensor(std::vector<float>{1, 20}, {1, 2})}}).at("y");
  std::cout << "y is " << to_string(model.outputs()[0].type) << "; for x = [[1, 20]] it is "
            << y.data<float>()[0] << '\n';
} catch (const std::exception& error) {
  std::cerr << "function_library: " << error.what() << '\n';
  return 1;
}
