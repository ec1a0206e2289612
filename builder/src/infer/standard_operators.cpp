#include "infer/standard_operators.hpp"

#include <algorithm>
#include <map>
#include <mutex>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <onnx/defs/schema.h>

#include "infer/dtype_names.hpp"
#include "infer/generated/schema_makers.hpp"
#include "infer/rules.hpp"
#include "io/messages.hpp"

namespace onnxwright::detail {

namespace {

using Registry = onnx::OpSchemaRegistry;

// libonnx also counts as non-deterministic whatever it cannot see into, such as Range.
constexpr std::string_view random_operators[] = {
    "Bernoulli",        "Dropout",       "Multinomial",      "RandomNormal",
    "RandomNormalLike", "RandomUniform", "RandomUniformLike"};

std::string domain_name(std::string_view domain) {
  return std::string(domain.empty() ? "ai.onnx" : domain);
}

const auto& versions_by_domain() {
  // A static of our own, since TSan cannot see libonnx guard its one.
  static const auto& versions = Registry::DomainToVersionRange::Instance().Map();
  return versions;
}

int latest_version(std::string_view domain) {
  return versions_by_domain().at(std::string(domain)).second;
}

/// Reads a constraint such as `seq(tensor(float))` or `map(int64, float)`.
Type parse_constraint(std::string_view text) {
  const std::size_t open = text.find('(');
  if (open == std::string_view::npos) return dtype_named(absl::StripAsciiWhitespace(text));
  const std::string_view kind = absl::StripAsciiWhitespace(text.substr(0, open));
  const std::string_view inner = text.substr(open + 1, text.size() - open - 2);
  if (kind == "map") {
    const std::size_t comma = inner.find(',');
    return Type::map(parse_constraint(inner.substr(0, comma)).dtype(),
                     parse_constraint(inner.substr(comma + 1)));
  }
  if (kind == "seq") return Type::sequence(parse_constraint(inner));
  if (kind == "optional") return Type::optional(parse_constraint(inner));
  return kind == "tensor" ? parse_constraint(inner) : Type::sparse(parse_constraint(inner));
}

Arity arity_of(const onnx::OpSchema::FormalParameter& formal) {
  if (formal.GetOption() == onnx::OpSchema::Single) return Arity::Single;
  if (formal.GetOption() == onnx::OpSchema::Optional) return Arity::Optional;
  return formal.GetIsHomogeneous() ? Arity::Variadic : Arity::Heterogeneous;
}

OperatorSchema describe(const onnx::OpSchema& source) {
  OperatorSchema schema{.domain = source.domain(), .name = source.Name()};
  for (const auto& constraint : source.typeConstraintParams()) {
    auto& variable = schema.type_variables.emplace_back(constraint.type_param_str);
    for (const std::string& text : constraint.allowed_type_strs) {
      variable.allowed.push_back(parse_constraint(text));
    }
  }
  const auto formals = [&](const std::vector<onnx::OpSchema::FormalParameter>& parameters) {
    std::vector<Formal> described;
    for (const auto& parameter : parameters) {
      // A fixed type, such as `tensor(int64)`, is a variable that allows only itself.
      const std::string& type = parameter.GetTypeStr();
      if (!std::ranges::contains(schema.type_variables, type, &TypeVariable::name)) {
        schema.type_variables.push_back({type, {parse_constraint(type)}});
      }
      described.push_back({parameter.GetName(), type, arity_of(parameter)});
    }
    return described;
  };
  schema.inputs = formals(source.inputs());
  schema.outputs = formals(source.outputs());
  for (const auto& [name, attribute] : source.attributes()) {
    schema.attributes.push_back({name, static_cast<AttributeKind>(attribute.type),
                                 read_plain_attribute(attribute.default_value),
                                 attribute.required});
  }
  std::ranges::sort(schema.attributes, {}, &FormalAttribute::name);
  schema.deterministic = !std::ranges::contains(random_operators, schema.name);
  return schema;
}

Operator prepare(const onnx::OpSchema& source) {
  Operator op(describe(source));
  op.standard = &source;
  op.version = source.SinceVersion();
  op.min_inputs = source.min_input();
  op.rule = find_rule(source.Name(), op.version);
  if (op.is("Cast") || op.is("CastLike")) op.literal_policy = LiteralPolicy::Widest;
  if (op.is("Pow")) op.literal_policy = LiteralPolicy::FollowOther;
  return op;
}

/// libonnx's registry makes every version of every schema on first use, which takes longer than
/// most programs do. So those that were known when our list was written are made one by one.
const onnx::OpSchema* find_schema(std::string_view domain, std::string_view name, int version) {
  // Made in place: under TSan, our code and libonnx disagree on the layout that a move would read.
  struct Made {
    explicit Made(const SchemaMaker& maker) : schema(maker.make()) { schema.Finalize(); }
    onnx::OpSchema schema;
  };
  static std::map<const SchemaMaker*, Made> made;
  if (domain.empty() && version <= last_listed_opset) {
    for (const SchemaMaker& maker :
         std::ranges::equal_range(schema_makers, name, {}, &SchemaMaker::name)) {
      if (maker.since <= version) return &made.try_emplace(&maker, maker).first->second.schema;
    }
  }
  return Registry::Schema(std::string(name), version, std::string(domain));
}

}  // namespace

bool is_standard_domain(std::string_view domain) {
  return versions_by_domain().contains(std::string(domain));
}

void check_version(std::string_view domain, int version) {
  if (version < 1) throw Error("opset versions start at 1");
  if (is_standard_domain(domain) && version > latest_version(domain)) {
    throw Error(absl::StrCat("the latest opset of ", domain_name(domain), " is ",
                             latest_version(domain), ", not ", version));
  }
}

const Operator* standard_operator(std::string_view domain, std::string_view name, int version) {
  // Entries never change once made, so builders that share them share nothing mutable.
  static std::mutex mutex;
  static std::map<const onnx::OpSchema*, Operator> prepared;

  const std::scoped_lock lock(mutex);
  const onnx::OpSchema* source = find_schema(domain, name, version);
  if (!source || source->Deprecated()) return nullptr;
  auto found = prepared.find(source);
  if (found == prepared.end()) found = prepared.emplace(source, prepare(*source)).first;
  return &found->second;
}

std::string version_advice(std::string_view domain, std::string_view name, int version,
                           Callback<bool(const Operator&)> offers) {
  if (!is_standard_domain(domain)) return "";
  const auto offered_at = [&](int candidate) {
    const Operator* op = standard_operator(domain, name, candidate);
    return op && offers(*op);
  };
  const std::string of_domain = domain.empty() ? "" : absl::StrCat(" of ", domain);
  for (int later = version + 1; later <= latest_version(domain); ++later) {
    if (!offered_at(later)) continue;
    return absl::StrCat("; that needs opset ", later, of_domain, ", and the graph has ", version);
  }
  for (int earlier = version - 1; earlier >= 1; --earlier) {
    if (!offered_at(earlier)) continue;
    return absl::StrCat("; that was last in opset ", earlier, of_domain, ", and the graph has ",
                        version);
  }
  return "";
}

std::string spelling_advice(std::string_view domain, std::string_view name) {
  for (const onnx::OpSchema& schema : Registry::get_all_schemas()) {
    if (!absl::EqualsIgnoreCase(schema.Name(), name)) continue;
    if (schema.domain() == domain) return absl::StrCat("; did you mean ", schema.Name(), "?");
    return absl::StrCat("; ", schema.Name(), " is in ", domain_name(schema.domain()));
  }
  return "";
}

}  // namespace onnxwright::detail
