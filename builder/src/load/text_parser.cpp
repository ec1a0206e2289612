#include "load/text_parser.hpp"

#include <algorithm>

#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_split.h>
#include <absl/strings/strip.h>
#include <onnx/defs/parser.h>

#include <onnxwright/error.hpp>

#include "load/traversal.hpp"

namespace onnxwright::detail {

namespace {

constexpr int max_bracket_depth = 100;
constexpr std::size_t max_line_shown = 200;

/// libonnx's parser recurses for each nested type and graph, with no limit.
void check_nesting(std::string_view text) {
  int depth = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char letter = text[i];
    if (letter == '#') i = std::min(text.find('\n', i), text.size());
    if (letter == '"') {
      for (++i; i < text.size() && text[i] != '"'; ++i) i += text[i] == '\\' ? 1 : 0;
    }
    if (letter == ')' || letter == '}') depth = std::max(depth - 1, 0);
    if ((letter == '(' || letter == '{') && ++depth > max_bracket_depth) {
      throw Error(absl::StrCat("its brackets nest more than ", max_bracket_depth, " deep"));
    }
  }
}

/// The parser quotes the whole line of an error, which may hold a whole tensor.
std::string with_short_lines(std::string_view text) {
  std::string shown;
  for (const std::string_view line : absl::StrSplit(text, '\n')) {
    absl::StrAppend(&shown, shown.empty() ? "" : "\n", line.substr(0, max_line_shown),
                    line.size() > max_line_shown ? "..." : "");
  }
  return shown;
}

/// Puts right what the parser makes of an attribute, or else refuses it.
void mend(onnx::AttributeProto& attribute) {
  using Message = onnx::AttributeProto;
  // For `alpha: float = 2` it fills in the integer field as well.
  if (attribute.type() == Message::FLOAT) attribute.clear_i();
  // It drops the entries of these lists without a word.
  for (const auto kind :
       {Message::TENSORS, Message::GRAPHS, Message::SPARSE_TENSORS, Message::TYPE_PROTOS}) {
    if (attribute.type() != kind || attribute.has_ref_attr_name()) continue;
    throw Error("the attribute '" + attribute.name() +
                "' is a list of tensors, graphs or types, which cannot be read from text");
  }
}

}  // namespace

void parse_text(std::string_view text, onnx::ModelProto& message) {
  const std::string terminated(absl::StripPrefix(text, "\xEF\xBB\xBF"));
  if (terminated.empty()) throw Error("it is empty");
  // The parser would take the first for the end.
  if (absl::StrContains(terminated, '\0'))
    throw Error("it has a zero byte, so it is not UTF-8 text");
  check_nesting(terminated);
  std::string problem;
  try {
    onnx::OnnxParser parser(terminated.c_str());
    problem = parser.Parse(message).ErrorMessage();
    if (problem.empty() && !parser.EndOfInput()) problem = "there is more text after the model";
  } catch (const std::exception& error) {
    problem = std::string("a number is out of range (") + error.what() + ")";
  }
  if (!problem.empty()) throw Error(with_short_lines(problem));
  for_each_attribute(message, [](onnx::AttributeProto& attribute) { mend(attribute); });
}

}  // namespace onnxwright::detail
