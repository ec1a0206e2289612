#include <algorithm>
#include <map>

#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>

#include <onnxwright/view.hpp>

#include "reports.hpp"

namespace onnxwright::command {

namespace {

constexpr std::size_t max_line_length = 200;
constexpr std::size_t max_scope_depth = 64;
constexpr std::int64_t max_elements_shown = 6;

/// A label of these lines, in which nothing is markup: Graphviz reads escapes and HTML entities.
std::string label(const std::vector<std::string>& lines) {
  const auto escape = [](std::string* out, const std::string& line) {
    std::size_t length = 0;
    for (const char letter : line) {
      const bool continues_character = (letter & 0xC0) == 0x80;
      if (!continues_character && ++length > max_line_length) return absl::StrAppend(out, "...");
      if (letter == '"' || letter == '\\') *out += '\\';
      *out += absl::ascii_iscntrl(letter) ? ' ' : letter;
      if (letter == '&') *out += "amp;";
    }
  };
  return absl::StrCat("label=\"", absl::StrJoin(lines, "\\n", escape), "\"");
}

/// A small constant by its numbers, and a weight by its name and type.
std::string describe_constant(const ValueView& value, const Tensor& tensor) {
  const DType dtype = tensor.dtype();
  if (tensor.element_count() > max_elements_shown || tensor.shape().size() > 1 ||
      dtype == DType::String || is_complex(dtype)) {
    return value.name() + ": " + to_string(tensor);
  }
  std::vector<std::string> numbers(tensor.element_count());
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    numbers[i] =
        is_floating(dtype) ? absl::StrCat(tensor.at(i).to_double()) : to_string(tensor.at(i));
  }
  return tensor.shape().empty() ? numbers[0] : absl::StrCat("[", absl::StrJoin(numbers, ", "), "]");
}

class Picture {
 public:
  void print(const Model& model, std::ostream& out) {
    Cluster top;
    add(model.graph(), top, {}, {});
    for (const Function& function : model.functions()) {
      add(function.graph(), top.child("function " + function.signature().name, "dashed"), {}, {});
    }
    out << "digraph {\n  graph [fontname=Helvetica, fontsize=11, labeljust=l, color=gray55, "
           "newrank=true];\n"
        << "  node [fontname=Helvetica, fontsize=11, shape=box, style=\"rounded,filled\", "
           "fillcolor=white];\n"
        << "  edge [fontname=Helvetica, fontsize=9, color=gray35, fontcolor=gray25];\n";
    print(top, out);
    out << edges_ << "}\n";
  }

 private:
  struct Cluster {
    Cluster& child(const std::string& title, const char* style) {
      return *children.emplace_back(std::make_unique<Cluster>(Cluster{title, style}));
    }

    Cluster& scope(const std::string& name) {
      Cluster*& found = scopes[name];
      if (!found) found = &child(name, "rounded");
      return *found;
    }

    std::string title{};
    const char* style = "";
    std::string boxes{};
    std::vector<std::unique_ptr<Cluster>> children{};
    std::map<std::string, Cluster*> scopes{};
  };

  /// The box that each value comes from, by name, for a graph and those around it.
  struct Origins {
    const std::string* find(const std::string& name) const {
      const auto found = boxes.find(name);
      if (found != boxes.end()) return &found->second;
      return outer ? outer->find(name) : nullptr;
    }

    const Origins* outer;
    std::map<std::string, std::string> boxes{};
  };

  struct Owner {
    std::string box;
    std::vector<std::string> scope;
  };

  std::string add_box(Cluster& cluster, const std::string& attributes) {
    std::string id = absl::StrCat("n", count_++);
    absl::StrAppend(&cluster.boxes, "  ", id, " [", attributes, "];\n");
    return id;
  }

  std::string add_port(Cluster& cluster, const ValueView& value, std::string_view colour) {
    return add_box(cluster, absl::StrCat(label({value.name(), to_string(value.type())}),
                                         ", fillcolor=", colour));
  }

  void add(const GraphView& graph, Cluster& cluster, const Origins* outer, const Owner& owner) {
    Origins origins{outer};
    for (const ValueView& input : graph.inputs()) {
      origins.boxes[input.name()] = add_port(cluster, input, "lightblue");
    }
    for (const NodeView& node : graph.nodes()) {
      // A constant is written into the boxes that use it.
      if (!node.outputs()[0] || !node.outputs()[0]->tensor()) add(node, cluster, origins, owner);
    }
    for (const ValueView& output : graph.outputs()) {
      const std::string port = add_port(cluster, output, "palegreen");
      if (const std::string* origin = origins.find(output.name()))
        absl::StrAppend(&edges_, "  ", *origin, " -> ", port, ";\n");
      if (!owner.box.empty())
        absl::StrAppend(&edges_, "  ", port, " -> ", owner.box, " [style=dashed];\n");
    }
  }

  void add(const NodeView& node, Cluster& graph, Origins& origins, const Owner& owner) {
    // A subgraph's nodes inherit the scope that its cluster is already in.
    std::vector<std::string> scope = node.scope();
    scope.resize(std::min(scope.size(), max_scope_depth));
    Cluster* cluster = &graph;
    for (auto name = std::ranges::mismatch(scope, owner.scope).in1; name != scope.end(); ++name)
      cluster = &cluster->scope(*name);

    std::vector<std::string> lines{node.op_type()};
    for (const auto& input : node.inputs()) {
      if (input && !origins.find(input->name()) && input->tensor())
        lines.push_back(describe_constant(*input, *input->tensor()));
    }
    const std::string box = add_box(*cluster, label(lines));
    for (const auto& input : node.inputs()) {
      if (const std::string* origin = input ? origins.find(input->name()) : nullptr) {
        const std::string type = input->producer() ? to_string(input->type()) : "";
        absl::StrAppend(&edges_, "  ", *origin, " -> ", box, " [", label({type}), "];\n");
      }
    }
    for (const auto& [name, subgraph] : node.subgraphs())
      add(subgraph, cluster->child(name, "dashed"), &origins, {box, scope});
    for (const auto& output : node.outputs()) {
      if (output) origins.boxes[output->name()] = box;
    }
  }

  void print(const Cluster& cluster, std::ostream& out) {
    out << cluster.boxes;
    for (const auto& child : cluster.children) {
      out << "  subgraph cluster_" << count_++ << " {\n  " << label({child->title})
          << "; style=" << child->style << ";\n";
      print(*child, out);
      out << "  }\n";
    }
  }

  std::size_t count_ = 0;
  std::string edges_;
};

}  // namespace

void print_dot(const Model& model, std::ostream& out) { Picture().print(model, out); }

}  // namespace onnxwright::command
