// classify [MODEL [OUTPUT]]: wraps an ImageNet classifier, which takes normalized channels-first
// images and gives logits, so that it takes raw pixels of any size and gives the best five classes.

#include <cmath>
#include <iostream>

#include <onnxwright/onnxwright.hpp>
#include <onnxwright/runtime.hpp>

using namespace onnxwright;

namespace {

constexpr std::int64_t best_count = 5;
constexpr std::int64_t usual_side = 224;

/// From uint8[batch, height, width, 3] to normalized float32[batch, 3, rows, columns].
Value preprocess(GraphBuilder& g, Value pixels, std::int64_t rows, std::int64_t columns) {
  const auto scope = g.scope("preprocess");
  const Value planes = op::Transpose(pixels / 255.0, {.perm = {0, 3, 1, 2}});
  const Value covering = op::Resize(planes, none, none, {rows, columns},
                                    {.antialias = 1,
                                     .axes = {2, 3},
                                     .keep_aspect_ratio_policy = "not_smaller",
                                     .mode = "linear"});
  const Value cropped = op::CenterCropPad(covering, {rows, columns}, {.axes = {2, 3}});
  const Tensor mean(std::vector{0.485F, 0.456F, 0.406F}, {3, 1, 1});
  const Tensor deviation(std::vector{0.229F, 0.224F, 0.225F}, {3, 1, 1});
  return (cropped - mean) / deviation;
}

Model wrap(const Model& classifier) {
  const Shape expected = classifier.inputs().at(0).type.shape();
  if (expected.size() != 4)
    throw Error("expected a model of images, not of " + to_string(expected));
  const auto side = [](const Dim& size) {
    return size.is_constant() ? size.constant() : usual_side;
  };

  GraphBuilder g("classify", {.opset = std::max(default_opset, classifier.opset())});
  const Value pixels = g.input("pixels", DType::UInt8, {expected[0], "height", "width", 3});
  const Value image = preprocess(g, pixels, side(expected[2]), side(expected[3]));
  const Value logits = g.call_inline(classifier, {image}, {.prefix = "classifier"})[0];
  const auto [probabilities, classes] =
      op::TopK(op::Softmax(reshape(logits, {expected[0], -1})), {best_count});
  g.output("classes", classes);
  g.output("probabilities", probabilities);
  return g.finish();
}

/// A stand-in for a real model, at an old opset as those often are. Class `c` of its twelve
/// responds to the hue `c * 30` degrees.
void save_hue_classifier(const std::string& path) {
  std::vector<float> weights;
  for (int hue = 0; hue < 360; hue += 30) {
    for (const int channel : {0, 120, 240})
      weights.push_back(std::cos(static_cast<float>(hue - channel) / 57.29578F));
  }
  GraphBuilder g("hues", {.opset = 11});
  const Value image = g.input("image", DType::Float32, {"batch", 3, 32, 32});
  const Value colour = op::Flatten(op::GlobalAveragePool(image));
  g.output("logits",
           op::Gemm(colour, g.initializer("weight", Tensor(weights, {12, 3})), {.transB = 1}));
  g.finish().save(path);
}

}  // namespace

int main(int argc, char** argv) try {
  const std::string source = argc > 1 ? argv[1] : "hues.onnx";
  const std::string output = argc > 2 ? argv[2] : "classify.onnx";
  if (argc == 1) save_hue_classifier(source);
  const Model model = wrap(Model::load(source));
  model.save(output);
  std::cout << "saved " << output << ": " << to_string(model.inputs()[0].type) << " -> "
            << to_string(model.outputs()[0].type) << '\n';

  const Tensor pixel(std::vector<std::uint8_t>{0, 255, 0}, {1, 1, 1, 3});
  const Tensor row = Tensor::concat(std::vector(60, pixel), 2);
  const NamedTensors results =
      Session(output).run({{"pixels", Tensor::concat(std::vector(40, row), 1)}});
  std::cout << "a green picture:\n";
  for (std::int64_t i = 0; i < best_count; ++i) {
    std::cout << "  class " << to_string(results.at("classes").at(i)) << ": "
              << results.at("probabilities").at(i).to_double() << '\n';
  }
} catch (const std::exception& error) {
  std::cerr << "classify: " << error.what() << '\n';
  return 1;
}
