// Classical machine learning (`ai.onnx.ml`) and text. Where the specification leaves a shape open,
// it is ONNX Runtime's.

#include "infer/node_reading.hpp"
#include "infer/rules.hpp"

namespace onnxwright::detail {

namespace {

/// A list of features is one sample.
Dim sample_count(const Inference& node) {
  const Shape* shape = node.shape(0);
  if (!shape) return Dim::unknown();
  return shape->size() > 1 ? shape->front() : 1;
}

std::int64_t class_count(const Inference& node) {
  const std::int64_t names = entry_count(node, "classlabels_strings");
  if (names > 0) return names;
  return entry_count(node, "classlabels_ints") + entry_count(node, "classlabels_int64s");
}

void classify(Inference& node, const Dim& score_count) {
  node.set_shape(0, {sample_count(node)});
  node.set_shape(1, {sample_count(node), score_count});
}

void classify_by_trees(Inference& node) { classify(node, class_count(node)); }

/// Without probabilities, support vectors give a score for each pair of classes.
void classify_by_support_vectors(Inference& node) {
  const Dim classes = class_count(node);
  const bool scores_pairs =
      entry_count(node, "support_vectors") > 0 && entry_count(node, "prob_a") == 0;
  classify(node, scores_pairs ? max(classes * (classes - 1) / 2, 2) : classes);
}

void regress_linearly(Inference& node) {
  node.set_shape(0, {sample_count(node), positive_attribute(node, "targets")});
}

void regress_by_support_vectors(Inference& node) { node.set_shape(0, {sample_count(node), 1}); }

void regress_by_trees(Inference& node) {
  const Dim targets =
      node.attribute("n_targets") ? positive_attribute(node, "n_targets") : Dim::unknown();
  node.set_shape(0, {sample_count(node), targets});
}

// libonnx reads the first size unchecked.
void check_leaf_weights(Inference& node) {
  const AttributeValue* weights = node.attribute("leaf_weights");
  if (weights && weights->as<Tensor>().shape().size() != 1) {
    throw Error("leaf_weights must have rank 1");
  }
}

void extract_features(Inference& node) {
  if (!node.shape(0)) return;
  Shape shape = *node.shape(0);
  if (shape.empty()) throw Error("the input needs an axis of features");
  if (shape.size() == 1) shape.insert(shape.begin(), 1);
  shape.back() = node.shape(1) ? product(*node.shape(1)) : Dim::unknown();
  node.set_shape(0, std::move(shape));
}

void join_features(Inference& node) {
  Dim total = 0;
  for (const std::int64_t count : node.ints_attribute("inputdimensions")) total = total + count;
  node.set_shape(0, {sample_count(node), total});
}

void vectorize_dictionary(Inference& node) {
  const Dim words = entry_count(node, "string_vocabulary") + entry_count(node, "int64_vocabulary");
  node.set_shape(0, {1, words});
}

void cast_map(Inference& node) {
  const bool is_padded = node.string_attribute("map_form") == "SPARSE";
  node.set_shape(0, {1, is_padded ? node.int_attribute("max_map") : Dim::unknown()});
}

/// Only stop words are ever dropped.
void normalize_strings(Inference& node) {
  if (!node.shape(0) || entry_count(node, "stopwords") > 0) return;
  keep_shape(node);
}

constexpr Rule rules[] = {
    {"ArrayFeatureExtractor", extract_features},
    {"CastMap", cast_map},
    {"DictVectorizer", vectorize_dictionary},
    {"FeatureVectorizer", join_features},
    {"Imputer", keep_shape},
    {"LabelEncoder", keep_shape},
    {"LinearRegressor", regress_linearly},
    {"Normalizer", keep_shape},
    {"Scaler", keep_shape},
    {"StringNormalizer", normalize_strings},
    {"SVMClassifier", classify_by_support_vectors},
    {"SVMRegressor", regress_by_support_vectors},
    {"TreeEnsemble", nullptr, check_leaf_weights},
    {"TreeEnsembleClassifier", classify_by_trees},
    {"TreeEnsembleRegressor", regress_by_trees},
};

}  // namespace

std::span<const Rule> feature_rules() { return rules; }

}  // namespace onnxwright::detail
