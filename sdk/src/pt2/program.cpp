#include "pt2/program.hpp"

#include <algorithm>
#include <limits>
#include <ranges>

#include <nlohmann/json.hpp>

#include <onnxwright/aten/complex.hpp>

#include "pt2/archive.hpp"

namespace onnxwright::pt2 {
namespace {

using Json = nlohmann::json;

constexpr int schema_major_version = 8;
constexpr int max_graph_depth = 64;
constexpr int strided_layout = 7;
constexpr int complex_half_code = 9;

/// One of the schema's unions: an object with one key.
std::pair<const std::string&, const Json&> choice_of(const Json& json) {
  const auto& object = json.get_ref<const Json::object_t&>();
  if (object.size() != 1) throw Error("expected an object of one key in its JSON");
  return {object.begin()->first, object.begin()->second};
}

DType read_dtype(int code) {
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
  if (!json.is_string()) return json.get<double>();
  if (json == "NaN") return std::numeric_limits<double>::quiet_NaN();
  if (json == "Infinity") return std::numeric_limits<double>::infinity();
  if (json == "-Infinity") return -std::numeric_limits<double>::infinity();
  throw Error("expected a number in its JSON, got " + json.dump());
}

RecordedSize read_size(const Json& json) {
  const auto [kind, content] = choice_of(json);
  if (kind == "as_int") return {"", content.get<std::int64_t>()};
  RecordedSize size{content.at("expr_str"), std::nullopt};
  if (const auto hint = content.find("hint"); hint != content.end() && hint->contains("as_int")) {
    size.example = hint->at("as_int").get<std::int64_t>();
  }
  return size;
}

template <class Read>
auto read_each(const Json& list, const Read& read) {
  std::vector<decltype(read(list))> entries;
  for (const Json& entry : list.get_ref<const Json::array_t&>()) entries.push_back(read(entry));
  return entries;
}

RecordedTensor read_tensor(const Json& json) {
  const int code = json.at("dtype");
  DType dtype = read_dtype(code);
  const bool has_parts = is_complex(dtype) || code == complex_half_code;
  if (has_parts) {
    dtype = code == complex_half_code   ? DType::Float16
            : dtype == DType::Complex64 ? DType::Float32
                                        : DType::Float64;
  }
  if (dtype == DType::Unknown) throw Error("ONNX lacks its dtype number " + std::to_string(code));
  RecordedTensor tensor{.dtype = dtype,
                        .is_complex = has_parts,
                        .is_sparse = json.at("layout") != strided_layout,
                        .device = json.at("device").at("type"),
                        .sizes = read_each(json.at("sizes"), read_size),
                        .strides = read_each(json.at("strides"), read_size),
                        .offset = read_size(json.at("storage_offset"))};
  if (!tensor.is_sparse && tensor.sizes.size() != tensor.strides.size()) {
    throw Error("a tensor's sizes and strides differ in number");
  }
  return tensor;
}

Term constant(aten::Argument argument) { return {.constant = std::move(argument)}; }

Graph read_graph(const Json& json, int depth);

/// `kind` is the key of the schema's `Argument` union.
Term read_term(std::string_view kind, const Json& json, int depth) {
  using enum Term::Kind;
  if (kind == "as_tensor") return {.kind = Tensor, .name = json.at("name")};
  if (kind == "as_none" || kind == "as_device" || kind == "as_layout") return constant(none);
  if (kind == "as_int" && json.is_number_unsigned()) return constant(json.get<std::uint64_t>());
  if (kind == "as_int" || kind == "as_memory_format") return constant(json.get<std::int64_t>());
  if (kind == "as_float") return constant(read_float(json));
  if (kind == "as_bool") return constant(json.get<bool>());
  if (kind == "as_string") return constant(json.get<std::string>());
  if (kind == "as_complex") {
    return constant(aten::complex_number(read_float(json.at("real")), read_float(json.at("imag"))));
  }
  if (kind == "as_scalar_type") {
    const DType dtype = read_dtype(json);
    return dtype == DType::Unknown ? Term{.kind = Unsupported, .name = "dtype"} : constant(dtype);
  }
  if (kind == "as_graph") {
    return {.kind = Graph,
            .graph = std::make_shared<const pt2::Graph>(read_graph(json.at("graph"), depth + 1))};
  }
  if (kind == "as_sym_int" || kind == "as_sym_float" || kind == "as_sym_bool" ||
      kind == "as_optional_tensor") {
    const auto [inner, content] = choice_of(json);
    if (inner.starts_with("as_sym") || inner.starts_with("as_optional")) {
      throw Error("a union in its JSON holds itself");
    }
    if (inner != "as_name") return read_term(inner, content, depth);
    return {.kind = kind == "as_sym_int"     ? Int
                    : kind == "as_sym_float" ? Float
                                             : Bool,
            .name = content};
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
  const auto [kind, content] = choice_of(json);
  return read_term(kind, content, depth);
}

/// The terms, with the items of each list in its place.
std::vector<Term> read_spliced(const Json& list, int depth) {
  std::vector<Term> terms;
  for (const Json& json : list) {
    Term term = read_term(json, depth);
    if (term.kind != Term::Kind::List) term.items = {term};
    terms.insert(terms.end(), term.items.begin(), term.items.end());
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
    return Input{input.at("name"), read_term(input.at("arg"), depth),
                 input.contains("kind") && input["kind"] == keyword_kind};
  };
  const Json& metadata = json.at("metadata");
  return {.target = operator_name(json.at("target")),
          .inputs = read_each(json.at("inputs"), read_input),
          .outputs = read_spliced(json.at("outputs"), depth),
          .stack_trace = metadata.value("stack_trace", ""),
          .module_stack = metadata.value("nn_module_stack", "")};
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
  graph.inputs = read_spliced(json.at("inputs"), depth);
  graph.outputs = read_spliced(json.at("outputs"), depth);
  graph.nodes =
      read_each(json.at("nodes"), [&](const Json& node) { return read_node(node, depth); });
  for (const auto& [name, tensor] : json.at("tensor_values").items()) {
    graph.tensors.emplace(name, read_tensor(tensor));
  }
  for (const auto& [name, size] : json.at("sym_int_values").items()) {
    graph.integers.emplace(name, read_size(size));
  }
  for (const Node& node : graph.nodes) {
    for (const Input& input : node.inputs) note_use(graph, input.term);
  }
  for (const Term& output : graph.outputs) note_use(graph, output);
  drop_number_checks(graph);
  return graph;
}

Role read_role(const Json& json) {
  const auto [kind, content] = choice_of(json);
  if (kind == "user_input" || kind == "user_output" || kind == "loss_output")
    return {Role::Kind::User};
  for (const char* key : {"parameter_name", "buffer_name", "tensor_constant_name"}) {
    if (content.contains(key) && !kind.starts_with("gradient"))
      return {Role::Kind::Weight, content[key]};
  }
  if (kind == "constant_input" || kind == "user_input_mutation") return {Role::Kind::Ignored};
  throw Error("its signature has a " + kind + ", which ONNX cannot hold");
}

Json parse(const Archive& archive, const std::string& entry) {
  const Tensor text = archive.bytes(entry);
  const std::span<const std::uint8_t> bytes = text.data<std::uint8_t>();
  return Json::parse(bytes.begin(), bytes.end());
}

void read_weights(const Archive& archive, const std::string& sort, Program& program) {
  const std::string folder = "data/" + sort + "/";
  const std::string entry = folder + "model_" + sort + "_config.json";
  if (!archive.contains(entry)) {
    throw Error(
        "it has the layout of PyTorch 2.8, whose weights are pickled; save it again with a "
        "current PyTorch");
  }
  const Json config = parse(archive, entry);
  for (const auto& [name, payload] : config.at("config").items()) {
    if (payload.at("use_pickle")) {
      throw Error("'" + name +
                  "' is pickled, as tensor subclasses and custom objects are, and "
                  "nothing is ever unpickled; export it as a plain tensor");
    }
    program.weights.emplace(name, Weight{folder + payload.at("path_name").get<std::string>(),
                                         read_tensor(payload.at("tensor_meta"))});
  }
}

}  // namespace

Program read_program(const Archive& archive) try {
  const Json json = parse(archive, "models/model.json");
  if (const int major = json.at("schema_version").at("major"); major != schema_major_version) {
    throw Error("its schema has version " + std::to_string(major) + ", and only version " +
                std::to_string(schema_major_version) + " is known");
  }
  const Json& module = json.at("graph_module");
  Program program{.graph = read_graph(module.at("graph"), 0),
                  .inputs = read_each(module.at("signature").at("input_specs"), read_role),
                  .outputs = read_each(module.at("signature").at("output_specs"), read_role),
                  .weights = {}};
  if (program.inputs.size() != program.graph.inputs.size() ||
      program.outputs.size() != program.graph.outputs.size()) {
    throw Error("its signature does not match its graph");
  }
  read_weights(archive, "weights", program);
  read_weights(archive, "constants", program);
  return program;
} catch (const Json::exception& error) {
  throw Error(std::string("its JSON is not that of an exported program: ") + error.what());
}

}  // namespace onnxwright::pt2
