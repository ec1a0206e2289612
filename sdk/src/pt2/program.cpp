#include "pt2/program.hpp"

#include <algorithm>
#include <limits>
#include <ranges>

#include <onnxwright/aten/complex.hpp>

#include "json/document.hpp"
#include "pt2/archive.hpp"

namespace onnxwright::pt2 {
namespace {

using Json = json::Element;

constexpr int schema_major_version = 8;
constexpr int max_graph_depth = 30;
constexpr std::size_t max_rank = 128;
constexpr int strided_layout = 7;
constexpr int complex_half_code = 9;

/// One of the schema's unions is an object with one member, whose key says what it is.
const Json& choice_of(const Json& json) {
  if (json.members().size() != 1) json.fail("an object of one member");
  return json.members().front();
}

std::string read_name(const Json& json) {
  std::string name = json.text();
  if (name.empty()) json.fail("a string that is not empty");
  return name;
}

std::string read_text_if_any(const Json* json) { return json ? json->text() : ""; }

DType read_dtype(std::int64_t code) {
  using enum DType;
  constexpr std::pair<int, DType> dtypes[] = {
      {1, UInt8},           {2, Int8},          {3, Int16},       {4, Int32},
      {5, Int64},           {6, Float16},       {7, Float32},     {8, Float64},
      {10, Complex64},      {11, Complex128},   {12, Bool},       {13, BFloat16},
      {28, UInt16},         {29, Float8E4M3FN}, {30, Float8E5M2}, {31, Float8E4M3FNUZ},
      {32, Float8E5M2FNUZ}, {33, Float8E8M0},   {34, UInt32},     {35, UInt64}};
  for (const auto& [known, dtype] : dtypes) {
    if (known == code) return dtype;
  }
  return Unknown;
}

double read_float(const Json& json) {
  if (!json.is_text()) return json.number().to_double();
  const std::string text = json.text();
  if (text == "NaN") return std::numeric_limits<double>::quiet_NaN();
  if (text == "Infinity") return std::numeric_limits<double>::infinity();
  if (text == "-Infinity") return -std::numeric_limits<double>::infinity();
  json.fail("a number");
}

RecordedSize read_size(const Json& json) {
  const Json& choice = choice_of(json);
  if (choice.key() == "as_int") return {"", choice.integer()};
  RecordedSize size{read_name(choice["expr_str"]), std::nullopt};
  const Json* hint = choice.find("hint");
  if (const Json* example = hint ? hint->find("as_int") : nullptr)
    size.example = example->integer();
  return size;
}

/// A size, stride or offset of a tensor.
RecordedSize read_extent(const Json& json) {
  RecordedSize size = read_size(json);
  if (size.example.value_or(0) < 0) throw Error("a tensor has a negative size, stride or offset");
  return size;
}

template <class Read>
auto read_each(const Json& list, const Read& read) {
  std::vector<decltype(read(list))> entries;
  entries.reserve(list.items().size());
  for (const Json& entry : list.items()) entries.push_back(read(entry));
  return entries;
}

std::string read_device(const Json& json) {
  const Json* index = json.find("index");
  return json["type"].text() + (index ? ":" + std::to_string(index->integer()) : "");
}

RecordedTensor read_tensor(const Json& json) {
  const std::int64_t code = json["dtype"].integer();
  DType dtype = read_dtype(code);
  const bool has_parts = is_complex(dtype) || code == complex_half_code;
  if (has_parts) {
    dtype = code == complex_half_code   ? DType::Float16
            : dtype == DType::Complex64 ? DType::Float32
                                        : DType::Float64;
  }
  if (dtype == DType::Unknown)
    throw Error("a tensor has the unknown dtype " + std::to_string(code));
  if (json["sizes"].items().size() > max_rank) {
    throw Error("a tensor has more than " + std::to_string(max_rank) + " axes");
  }
  RecordedTensor tensor{.dtype = dtype,
                        .is_complex = has_parts,
                        .is_sparse = json["layout"].integer() != strided_layout,
                        .device = read_device(json["device"]),
                        .sizes = read_each(json["sizes"], read_extent),
                        .strides = read_each(json["strides"], read_extent),
                        .offset = read_extent(json["storage_offset"])};
  if (tensor.is_sparse) tensor.strides.assign(tensor.sizes.size(), {"", 0});
  if (tensor.sizes.size() != tensor.strides.size()) {
    throw Error("a tensor's sizes and strides differ in number");
  }
  return tensor;
}

Term constant(aten::Argument argument) { return {.constant = std::move(argument)}; }

Graph read_graph(const Json& json, int depth);

/// `kind` is the key of the schema's `Argument` union.
Term read_term(std::string_view kind, const Json& json, int depth) {
  using enum Term::Kind;
  if (kind == "as_tensor") return {.kind = Tensor, .name = read_name(json["name"])};
  if (kind == "as_none" || kind == "as_device" || kind == "as_layout") return constant(none);
  if (kind == "as_int" || kind == "as_memory_format") {
    const Scalar number = json.number();
    return constant(number.kind() == Scalar::Kind::Unsigned ? number : json.integer());
  }
  if (kind == "as_float") return constant(read_float(json));
  if (kind == "as_bool") return constant(json.flag());
  if (kind == "as_string") return constant(json.text());
  if (kind == "as_complex") {
    return constant(aten::complex_number(read_float(json["real"]), read_float(json["imag"])));
  }
  if (kind == "as_scalar_type") {
    const DType dtype = read_dtype(json.integer());
    return dtype == DType::Unknown ? Term{.kind = Unsupported, .name = "dtype"} : constant(dtype);
  }
  if (kind == "as_graph") {
    return {.kind = Graph,
            .graph = std::make_shared<const pt2::Graph>(read_graph(json["graph"], depth + 1))};
  }
  if (kind == "as_sym_int" || kind == "as_sym_float" || kind == "as_sym_bool" ||
      kind == "as_optional_tensor") {
    const Json& choice = choice_of(json);
    for (const std::string_view plain : {"as_tensor", "as_none", "as_int", "as_float", "as_bool"}) {
      if (choice.key() == plain) return read_term(plain, choice, depth);
    }
    return {.kind = kind == "as_sym_int"     ? Int
                    : kind == "as_sym_float" ? Float
                                             : Bool,
            .name = read_name(json["as_name"])};
  }
  for (const std::string_view list :
       {"as_tensors", "as_optional_tensors", "as_ints", "as_floats", "as_bools", "as_strings",
        "as_sym_ints", "as_sym_floats", "as_sym_bools"}) {
    if (kind != list) continue;
    kind.remove_suffix(1);
    return {.kind = List, .items = read_each(json, [&](const Json& item) {
                            return read_term(kind, item, depth);
                          })};
  }
  return {.kind = Unsupported, .name = std::string(kind)};
}

Term read_term(const Json& json, int depth) {
  const Json& choice = choice_of(json);
  return read_term(choice.key(), choice, depth);
}

/// The terms, with the items of each list in its place.
std::vector<Term> read_spliced(const Json& list, int depth) {
  std::vector<Term> terms;
  for (const Json& json : list.items()) {
    Term term = read_term(json, depth);
    if (term.kind == Term::Kind::List) {
      terms.insert(terms.end(), term.items.begin(), term.items.end());
    } else {
      terms.push_back(std::move(term));
    }
  }
  return terms;
}

/// `torch.ops.aten.add.Tensor` as `aten::add.Tensor`, and `_operator.add` as `_operator::add`.
std::string operator_name(std::string target) {
  constexpr std::string_view prefix = "torch.ops.";
  if (target.starts_with(prefix)) target.erase(0, prefix.size());
  const std::size_t dot = target.find('.');
  return dot == std::string::npos ? target : target.replace(dot, 1, "::");
}

Node read_node(const Json& json, int depth) {
  constexpr int keyword_kind = 2;
  const auto read_input = [&](const Json& input) {
    const Json* kind = input.find("kind");
    return Input{input["name"].text(), read_term(input["arg"], depth),
                 kind && kind->integer() == keyword_kind};
  };
  const Json& metadata = json["metadata"];
  return {.target = operator_name(json["target"].text()),
          .inputs = read_each(json["inputs"], read_input),
          .outputs = read_spliced(json["outputs"], depth),
          .stack_trace = read_text_if_any(metadata.find("stack_trace")),
          .module_stack = read_text_if_any(metadata.find("nn_module_stack"))};
}

void note_use(Graph& graph, const Term& term) {
  if (term.is_name()) graph.used.insert(term.name);
  for (const Term& item : term.items) note_use(graph, item);
}

/// Drops the checks on numbers, which add no nodes, and the arithmetic that only they read. That
/// may start from the offset of a view that data places, which nothing can compute.
void drop_number_checks(Graph& graph) {
  Graph kept;
  for (const Term& output : graph.outputs) note_use(kept, output);
  const auto is_read = [&](const Term& output) { return kept.used.contains(output.name); };
  for (Node& node : std::views::reverse(graph.nodes)) {
    const bool has_no_effect = node.target.starts_with("aten::_assert_scalar") ||
                               node.target.starts_with("aten::sym_storage_offset") ||
                               node.target.starts_with("_operator::");
    if (has_no_effect && std::ranges::none_of(node.outputs, is_read)) continue;
    for (const Input& input : node.inputs) note_use(kept, input.term);
    kept.nodes.push_back(std::move(node));
  }
  std::ranges::reverse(kept.nodes);
  graph.nodes = std::move(kept.nodes);
}

Graph read_graph(const Json& json, int depth) {
  if (depth > max_graph_depth) {
    throw Error("its graphs are nested more than " + std::to_string(max_graph_depth) + " deep");
  }
  Graph graph;
  graph.inputs = read_spliced(json["inputs"], depth);
  graph.outputs = read_spliced(json["outputs"], depth);
  graph.nodes = read_each(json["nodes"], [&](const Json& node) { return read_node(node, depth); });
  for (const Json& tensor : json["tensor_values"].members()) {
    graph.tensors.insert_or_assign(std::string(tensor.key()), read_tensor(tensor));
  }
  for (const Json& size : json["sym_int_values"].members()) {
    graph.integers.insert_or_assign(std::string(size.key()), read_size(size));
  }
  for (const Node& node : graph.nodes) {
    for (const Input& input : node.inputs) note_use(graph, input.term);
  }
  for (const Term& output : graph.outputs) note_use(graph, output);
  drop_number_checks(graph);
  return graph;
}

Role read_role(const Json& json) {
  const Json& choice = choice_of(json);
  const std::string kind(choice.key());
  if (kind == "user_input" || kind == "user_output" || kind == "loss_output")
    return {Role::Kind::User};
  for (const char* key : {"parameter_name", "buffer_name", "tensor_constant_name"}) {
    const Json* name = choice.find(key);
    if (name && !kind.starts_with("gradient")) return {Role::Kind::Weight, read_name(*name)};
  }
  if (kind == "constant_input" || kind == "user_input_mutation") return {Role::Kind::Ignored};
  throw Error("its signature has a " + kind + ", which ONNX cannot hold");
}

void read_module(const Json& json, Program& program) {
  if (const std::int64_t major = json["schema_version"]["major"].integer();
      major != schema_major_version) {
    throw Error("its schema has version " + std::to_string(major) + ", and only version " +
                std::to_string(schema_major_version) + " is known");
  }
  const Json& module = json["graph_module"];
  program.graph = read_graph(module["graph"], 0);
  program.inputs = read_each(module["signature"]["input_specs"], read_role);
  program.outputs = read_each(module["signature"]["output_specs"], read_role);
  if (program.inputs.size() != program.graph.inputs.size() ||
      program.outputs.size() != program.graph.outputs.size()) {
    throw Error("its signature does not match its graph");
  }
}

void read_weights(const Json& json, const std::string& folder, Program& program) {
  for (const Json& payload : json["config"].members()) {
    const std::string name(payload.key());
    if (payload["use_pickle"].flag()) {
      throw Error("'" + name +
                  "' is pickled, as tensor subclasses and custom objects are, and "
                  "nothing is ever unpickled; export it as a plain tensor");
    }
    program.weights.insert_or_assign(
        name, Weight{folder + payload["path_name"].text(), read_tensor(payload["tensor_meta"])});
  }
}

/// Hands the entry's JSON to `read`, and adds the entry to its errors.
void read_entry(const Archive& archive, const std::string& entry,
                Callback<void(const Json&)> read) {
  const Tensor text = archive.bytes(entry);
  try {
    read(json::Document(text.bytes()).root());
  } catch (const Error& error) {
    throw Error(entry + ": " + error.what());
  }
}

}  // namespace

Program read_program(const Archive& archive) {
  if (archive.contains("data/weights/model.pt")) {
    throw Error(
        "it has the layout of PyTorch 2.8, whose weights are pickled; load it with "
        "torch.export.load in PyTorch 2.9 or newer, and save it again");
  }
  Program program;
  read_entry(archive, program_entry, [&](const Json& json) { read_module(json, program); });
  for (const std::string sort : {"weights", "constants"}) {
    const std::string folder = "data/" + sort + "/";
    read_entry(archive, std::string(folder).append("model_" + sort + "_config.json"),
               [&](const Json& json) { read_weights(json, folder, program); });
  }
  return program;
}

}  // namespace onnxwright::pt2
