// Builds a ResNet from a Hugging Face folder, saves it, and classifies a picture of noise.

#include <algorithm>
#include <iostream>

#include <onnxwright/aten.hpp>
#include <onnxwright/nn.hpp>
#include <onnxwright/operators.hpp>
#include <onnxwright/runtime.hpp>

#include "pretrained/sample.hpp"
#include "pretrained/seeded.hpp"

namespace {

using namespace onnxwright;
using pretrained::Config;

struct ResNetConfig {
  explicit ResNetConfig(const Config& config) {
    config.require_model("resnet", "ResNetForImageClassification");
    config.require(
        R"({"downsample_in_bottleneck": false, "downsample_in_first_stage": false,
            "hidden_act": "relu", "layer_type": "bottleneck"})");
    channels = config.size("num_channels", 3);
    stem_width = config.size("embedding_size");
    widths = config.sizes("hidden_sizes");
    depths = config.layer_counts("depths");
    classes = config.has("id2label") ? config.section("id2label").setting_count()
                                     : config.size("num_labels", 2);
    if (widths.empty() || widths.size() != depths.size()) {
      config.fail("hidden_sizes and depths must each have a number for every stage");
    }
    if (classes == 0) config.fail("id2label is empty");
  }

  std::int64_t channels, stem_width, classes;
  Sizes widths, depths;
};

struct ConvNorm : nn::Module {
  ConvNorm(Module* parent, const std::string& name, std::int64_t in, std::int64_t out,
           std::int64_t kernel, std::int64_t stride = 1)
      : Module(parent, name, "ConvNorm"),
        convolution(this, "convolution", in, out, kernel,
                    {.stride = stride, .padding = kernel / 2, .bias = false}),
        normalization(this, "normalization", out) {}

  Value operator()(Value x) const {
    const auto scope = enter(x);
    return normalization(convolution(x));
  }

  nn::Conv2d convolution;
  nn::BatchNorm normalization;
};

struct Bottleneck : nn::Module {
  Bottleneck(Module* parent, const std::string& name, std::int64_t in, std::int64_t out,
             std::int64_t stride)
      : Module(parent, name, "Bottleneck"),
        narrow(this, "layer.0", in, out / 4, 1),
        mix(this, "layer.1", out / 4, out / 4, 3, stride),
        widen(this, "layer.2", out / 4, out, 1) {
    if (in != out || stride != 1) shortcut.emplace(this, "shortcut", in, out, 1, stride);
  }

  Value operator()(Value x) const {
    const auto scope = enter(x);
    const Value change = widen(aten::relu(mix(aten::relu(narrow(x)))));
    return aten::relu(change + (shortcut ? (*shortcut)(x) : x));
  }

  ConvNorm narrow, mix, widen;
  std::optional<ConvNorm> shortcut;
};

struct Stage : nn::Sequential {
  Stage(Module* parent, const std::string& name, std::int64_t in, std::int64_t out,
        std::int64_t stride, std::int64_t depth)
      : Sequential(parent, name + ".layers") {
    add<Bottleneck>(in, out, stride);
    for (std::int64_t i = 1; i < depth; ++i) add<Bottleneck>(out, out, 1);
  }
};

struct ResNet : nn::Module {
  explicit ResNet(ResNetConfig settings)
      : Module(nullptr, "", "ResNet"), config(std::move(settings)) {
    stages.add<Stage>(config.stem_width, config.widths[0], 1, config.depths[0]);
    for (std::size_t i = 1; i < config.widths.size(); ++i) {
      stages.add<Stage>(config.widths[i - 1], config.widths[i], 2, config.depths[i]);
    }
  }

  Value operator()(Value pixels) const {
    const Value features = stages(pool(aten::relu(stem(pixels))));
    return classifier(aten::flatten(average(features), 1));
  }

  ResNetConfig config;
  ConvNorm stem{this, "resnet.embedder.embedder", config.channels, config.stem_width, 7, 2};
  nn::MaxPool2d pool{this, "resnet.embedder.pooler", 3, {.stride = 2, .padding = 1}};
  nn::Sequential stages{this, "resnet.encoder.stages"};
  nn::AdaptiveAvgPool2d average{this, "resnet.pooler", 1};
  nn::Linear classifier{this, "classifier.1", config.widths.back(), config.classes};
};

constexpr const char* small_config = R"({
  "model_type": "resnet", "embedding_size": 8, "hidden_sizes": [16, 32, 64], "depths": [1, 2, 1],
  "num_labels": 10})";

}  // namespace

int main(int argc, char** argv) {
  pretrained::Sample sample(
      {.name = "resnet",
       .summary = "Builds a ResNet as an ONNX model, and classifies a picture of noise.",
       .check = "classify it again unoptimized and in a batch, and fail if that differs",
       .small_config = small_config});
  return sample.run(argc, argv, [&](const Config& config) {
    ResNet resnet{ResNetConfig(config)};
    sample.load(resnet);
    const std::int64_t channels = resnet.config.channels;
    GraphBuilder g("resnet");
    const Shape shape{"batch", channels, "height", "width"};
    g.output("logits", resnet(g.input("pixel_values", DType::Float32, shape)));
    sample.save(g.finish());

    const auto classify = [&](const Tensor& pixels, const SessionOptions& options) {
      return Session(sample.output(), options).run({{"pixel_values", pixels}}).at("logits");
    };
    const Tensor pictures = pretrained::seeded_tensor({2, channels, 224, 224}, -2, 2, 1);
    const Tensor result = classify(pictures.slice(0, 0, 1), {});
    const auto logits = result.data<float>();
    std::cout << "class: " << std::ranges::max_element(logits) - logits.begin() << '\n';
    if (!sample.wants_check()) return;
    const Tensor batched = classify(pictures, {.optimize = false}).slice(0, 0, 1);
    pretrained::check_close(batched.data<float>(), logits, "a batch gives other logits");
  });
}
