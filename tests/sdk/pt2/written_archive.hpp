#pragma once

// Archives written by hand. tests/parity holds the converter to those that PyTorch writes.

#include <map>
#include <miniz.h>
#include <string>
#include <vector>

#include <doctest/doctest.h>

#include <onnxwright/pt2.hpp>

#include "support/temporary_folder.hpp"

namespace onnxwright::testing {

using Texts = std::vector<std::string>;
using Entries = std::map<std::string, std::string>;

inline std::string joined(const Texts& texts) {
  std::string all;
  for (const std::string& text : texts) all += (all.empty() ? "" : ", ") + text;
  return all;
}

inline std::string size(std::int64_t number) {
  return R"({"as_int": )" + std::to_string(number) + "}";
}
inline std::string size(const std::string& srepr) {
  return R"({"as_expr": {"expr_str": ")" + srepr + R"(", "hint": {"as_int": 4}}})";
}
inline std::string tensor(const std::string& name) {
  return R"({"as_tensor": {"name": ")" + name + "\"}}";
}

inline std::string layout(const Texts& sizes, const Texts& strides, std::int64_t offset = 0) {
  return R"({"dtype": 7, "layout": 7, "device": {"type": "cpu"}, "sizes": [)" + joined(sizes) +
         R"(], "strides": [)" + joined(strides) + R"(], "storage_offset": )" + size(offset) + "}";
}

/// Of a float32 vector.
inline std::string layout(const std::string& length, std::int64_t stride = 1,
                          std::int64_t offset = 0) {
  return layout(Texts{length}, Texts{size(stride)}, offset);
}

inline std::string bytes_of(const std::vector<float>& numbers) {
  return {reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(float)};
}

/// A graph whose tensors are float32 vectors of the present `length`.
struct WrittenGraph {
  void add_input(const std::string& name) {
    inputs.push_back(tensor(name));
    types.push_back('"' + name + "\": " + layout(length));
  }

  /// Its result is the graph's output, until another node is added. An argument that is
  /// `NAME=JSON` has that name.
  void node(const std::string& result, const std::string& target, const Texts& arguments) {
    Texts named;
    for (const std::string& argument : arguments) {
      const std::size_t start = argument.find('{');
      named.push_back(R"({"name": ")" + argument.substr(0, start == 0 ? 0 : start - 1) +
                      R"(", "kind": 1, "arg": )" + argument.substr(start) + "}");
    }
    nodes.push_back(R"({"target": "torch.ops.)" + target + R"(", "inputs": [)" + joined(named) +
                    R"(], "outputs": [)" + tensor(result) + R"(], "metadata": {
        "nn_module_stack": ")" +
                    modules + R"(",
        "stack_trace": "File \"net.py\", line 7, in forward\n    y = f(x)\n  File \"/lib/torch/f.py\", line 1, in f\n    pass"}})");
    types.push_back('"' + result + "\": " + layout(length));
    outputs = {tensor(result)};
  }

  std::string json() const {
    return R"({"inputs": [)" + joined(inputs) + R"(], "outputs": [)" + joined(outputs) +
           R"(], "nodes": [)" + joined(nodes) + R"(], "tensor_values": {)" + joined(types) +
           R"(}, "sym_int_values": {}})";
  }

  std::string as_argument() const { return R"({"as_graph": {"graph": )" + json() + "}}"; }

  Texts inputs, outputs, types, nodes;
  std::string length = size(2);
  std::string modules = "L__self__,,app.Net;L__self__blocks.0,blocks.0,app.Block";
};

struct WrittenArchive : WrittenGraph {
  void input(const std::string& name) {
    add_input(name);
    input_roles.push_back(R"({"user_input": {"arg": )" + tensor(name) + "}}");
  }

  void buffer(const std::string& name, const std::string& stored) {
    add_input(name);
    input_roles.push_back(R"({"buffer": {"buffer_name": "layer.)" + name + "\"}}");
    weights.push_back("\"layer." + name + R"(": {"path_name": "weight_0", "use_pickle": )" +
                      pickled + R"(, "tensor_meta": )" + stored + "}");
  }

  Entries entries() const {
    return {{"models/model.json", R"({"schema_version": {"major": )" + std::to_string(version) +
                                      R"(}, "graph_module": {"graph": )" + json() +
                                      R"(, "signature": {"input_specs": [)" + joined(input_roles) +
                                      R"(], "output_specs": [)" +
                                      joined(Texts(outputs.size(), output_role)) + "]}}}"},
            {"data/weights/model_weights_config.json", R"({"config": {)" + joined(weights) + "}}"},
            {"data/constants/model_constants_config.json", R"({"config": {}})"},
            {"data/weights/weight_0", storage}};
  }

  /// Returns the file's path.
  std::string zip(const Entries& contents) const {
    const std::string path = folder / "model.pt2";
    mz_zip_archive writer{};
    REQUIRE(mz_zip_writer_init_file(&writer, path.c_str(), 0));
    for (const auto& [name, bytes] : contents) {
      REQUIRE(mz_zip_writer_add_mem(&writer, (root + name).c_str(), bytes.data(), bytes.size(),
                                    compression));
    }
    REQUIRE(mz_zip_writer_finalize_archive(&writer));
    mz_zip_writer_end(&writer);
    return path;
  }

  Model convert(const ImportOptions& options = {}) const {
    return import_pt2(zip(entries()), options);
  }

  TemporaryFolder folder;
  Texts input_roles, weights;
  std::string output_role = R"({"user_output": {}})";
  std::string storage = bytes_of({1, 2, 3, 4, 5});
  std::string pickled = "false";
  std::string root = "any name/";
  int version = 8;
  mz_uint compression = MZ_NO_COMPRESSION;
};

}  // namespace onnxwright::testing
