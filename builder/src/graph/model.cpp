#include <onnxwright/model.hpp>

#include "graph/store.hpp"

namespace onnxwright {

const std::string& Model::name() const { return store_->root().name; }

const std::string& Model::doc() const { return store_->notes.doc; }

const Metadata& Model::metadata() const { return store_->notes.metadata; }

std::vector<Parameter> Model::inputs() const { return store_->parameters(store_->root().inputs); }

std::vector<Parameter> Model::outputs() const { return store_->parameters(store_->root().outputs); }

int Model::opset() const { return store_->opset(); }

std::vector<std::pair<std::string, int>> Model::opsets() const {
  return {store_->opsets.begin(), store_->opsets.end()};
}

const Function& Model::function(const std::string& domain, const std::string& name,
                                const std::string& overload) const {
  for (const Function& function : functions()) {
    const FunctionSignature& own = function.signature();
    if (own.domain == domain && own.name == name && own.overload == overload) return function;
  }
  throw Error("the model has no function " + domain + "::" + name +
              (overload.empty() ? "" : ":" + overload));
}

const std::vector<Function>& Model::functions() const { return store_->functions; }

std::size_t Model::node_count() const {
  std::size_t count = 0;
  store_->for_each_node(detail::root_graph, [&](const detail::NodeRecord&) { ++count; });
  return count;
}

}  // namespace onnxwright
