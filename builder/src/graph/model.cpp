#include <onnxwright/model.hpp>

#include "graph/store.hpp"

namespace onnxwright {

const std::string& Model::name() const { return store_->root().name; }

std::vector<Parameter> Model::inputs() const { return store_->parameters(store_->root().inputs); }

std::vector<Parameter> Model::outputs() const { return store_->parameters(store_->root().outputs); }

int Model::opset() const { return store_->opset(); }

const std::vector<Function>& Model::functions() const { return store_->functions; }

std::size_t Model::node_count() const {
  std::size_t count = 0;
  store_->for_each_node(detail::root_graph, [&](const detail::NodeRecord&) { ++count; });
  return count;
}

}  // namespace onnxwright
