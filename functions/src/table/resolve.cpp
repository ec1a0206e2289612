#include "table/resolve.hpp"

#include <algorithm>

namespace onnxwright::aten::binding {
namespace {

using Kind = Slot::Kind;

bool accepts(Kind kind, const Item& item) {
  if (kind == Kind::String || item.text()) return kind == Kind::String && item.text();
  const bool is_fraction = item.number() && item.number()->kind() == Scalar::Kind::Floating;
  return !is_fraction || (kind != Kind::Int && kind != Kind::SymInt && kind != Kind::Bool);
}

/// Empty braces are `None` where no list is expected.
bool is_none(const Slot& slot, const Argument& argument) {
  return argument.is_absent() || (!slot.is_list && argument.is_list() && argument.items().empty());
}

bool accepts(const Slot& slot, const Argument& argument) {
  if (argument.value() && slot.kind == Kind::Tensor && !slot.is_list) return true;
  if (is_none(slot, argument)) return slot.is_optional;
  if (slot.kind == Kind::DType || argument.dtype() != DType::Unknown) {
    return slot.kind == Kind::DType && argument.dtype() != DType::Unknown;
  }
  if (argument.tensor() || argument.weight()) {
    return !slot.is_list && (slot.kind == Kind::Tensor || slot.kind == Kind::Scalar);
  }
  if (argument.is_list() != slot.is_list && slot.list_size == 0) return false;
  return std::ranges::all_of(argument.items(),
                             [&](const Item& item) { return accepts(slot.kind, item); });
}

std::string expectation(const Slot& slot) {
  constexpr std::string_view kinds[] = {"tensor", "number", "integer", "integer",
                                        "number", "bool",   "string",  "dtype"};
  const std::string kind(kinds[static_cast<std::size_t>(slot.kind)]);
  if (slot.is_list) return "a list of " + kind + "s";
  return (kind == "integer" ? "an " : "a ") + kind;
}

/// Replaces empty braces by `None`, and repeats one number to fill a list of fixed size.
void fit(const Slot& slot, Argument& argument) {
  if (is_none(slot, argument)) {
    if (!argument.is_absent()) argument = none;
  } else if (slot.list_size > 0 && argument.items().size() == 1) {
    argument = std::vector<Item>(slot.list_size, argument.items().front());
  }
}

Call failure(std::string problem) { return {.problem = std::move(problem)}; }

/// Fills in the call's arguments, or says why not.
std::string match(Call& call, const Entry& entry, ArgumentList arguments,
                  std::span<const Keyword> keywords) {
  const std::vector<Slot>& slots = entry.schema().parameters;
  if (arguments.size() > slots.size()) {
    return "it takes " + std::to_string(slots.size()) + " arguments, got " +
           std::to_string(arguments.size());
  }
  for (const Keyword& keyword : keywords) {
    const auto slot = std::ranges::find(slots, keyword.name, &Slot::name);
    if (slot == slots.end()) return "it has no parameter '" + keyword.name + "'";
    if (slot - slots.begin() < std::ssize(arguments) ||
        std::ranges::count(keywords, keyword.name, &Keyword::name) > 1) {
      return "'" + keyword.name + "' is given twice";
    }
  }

  call.arguments.reserve(slots.size());
  for (std::size_t i = 0; i < slots.size(); ++i) {
    const Slot& slot = slots[i];
    if (slot.kind == Kind::Placement) continue;
    const Argument* argument = slot.fallback ? &*slot.fallback : nullptr;
    std::optional<std::size_t> given;
    if (i < arguments.size()) {
      argument = &arguments[i];
      given = i;
    } else if (const auto keyword = std::ranges::find(keywords, slot.name, &Keyword::name);
               keyword != keywords.end()) {
      argument = &keyword->argument;
      given = arguments.size() + (keyword - keywords.begin());
    }
    if (!argument) return "'" + slot.name + "' is missing";
    if (!accepts(slot, *argument)) {
      return "'" + slot.name + "' must be " + expectation(slot) + ", not " + to_string(*argument);
    }
    fit(slot, call.arguments.emplace_back(&slot, *argument, given).argument);
  }
  return {};
}

std::string_view overload_of(const Entry* entry) { return OverloadName(entry->name()).overload; }

/// The first of `candidates` that `attempt` succeeds with; else the failure of the first.
Call first_of(const std::vector<const Entry*>& candidates, Callback<Call(const Entry&)> attempt) {
  Call first = failure("it has no lowering");
  for (const Entry* entry : candidates) {
    Call call = attempt(*entry);
    if (call.entry) return call;
    if (entry == candidates.front()) first = std::move(call);
  }
  return first;
}

/// `aten::add` for `aten::add_`, and `aten::__and__` for `aten::__iand__`.
std::optional<std::string> functional_base(std::string_view base) {
  std::string functional(base);
  if (!base.ends_with('_')) return std::nullopt;
  if (!base.ends_with("__")) return functional.erase(functional.size() - 1);
  const std::size_t mark = base.find("::__i");
  if (mark == std::string_view::npos) return std::nullopt;
  return functional.erase(mark + std::string_view("::__").size(), 1);
}

Call in_place(std::vector<const Entry*> candidates, std::string_view overload,
              ArgumentList arguments, std::span<const Keyword> keywords) {
  // These names only say whether an operand is a number, and differ between the two forms.
  const bool is_loose = overload.empty() || overload == "Tensor" || overload == "Scalar";
  std::erase_if(candidates, [&](const Entry* entry) {
    const std::vector<Slot>& slots = entry->schema().parameters;
    return slots.empty() || slots[0].kind != Kind::Tensor || slots[0].is_list ||
           (overload_of(entry) != overload && !(is_loose && slots[0].name == "self"));
  });
  std::ranges::stable_partition(candidates,
                                [&](const Entry* entry) { return overload_of(entry) == overload; });
  return first_of(candidates, [&](const Entry& entry) {
    Call call = bind(entry, arguments, keywords);
    if (call.entry) call.destinations = {call.arguments.front()};
    return call;
  });
}

/// An `out=` overload ends in a tensor keyword for each result.
Call with_outputs(std::vector<const Entry*> candidates, std::string_view overload,
                  ArgumentList arguments, std::span<const Keyword> keywords) {
  const auto closeness = [&](const Entry* entry) {
    return overload.starts_with(overload_of(entry)) ? 1 + overload_of(entry).size() : 0;
  };
  std::ranges::stable_sort(candidates, std::greater(), closeness);
  const Call call = first_of(candidates, [&](const Entry& entry) -> Call {
    const std::vector<Slot>& results = entry.schema().results;
    if (results.empty() || results.size() > keywords.size() || results[0].is_list) return {};
    const std::size_t kept = keywords.size() - results.size();
    Call functional = bind(entry, arguments, keywords.first(kept));
    for (std::size_t i = 0; i < results.size(); ++i) {
      const Keyword& output = keywords[kept + i];
      const std::vector<Slot>& slots = entry.schema().parameters;
      if (!output.argument.value() || std::ranges::contains(slots, output.name, &Slot::name)) {
        return {};
      }
      functional.destinations.push_back(
          {&results[i], output.argument, arguments.size() + kept + i});
    }
    return functional;
  });
  return call.entry ? call : failure("it has no lowering");
}

}  // namespace

Call bind(const Entry& entry, ArgumentList arguments, std::span<const Keyword> keywords) {
  Call call;
  call.problem = match(call, entry, arguments, keywords);
  if (call.problem.empty()) call.entry = &entry;
  return call;
}

bool has_tensors_as_declared(const Schema& schema, ArgumentList arguments) {
  for (std::size_t i = 0; i < std::min(arguments.size(), schema.parameters.size()); ++i) {
    if (!arguments[i].single()) continue;
    if ((schema.parameters[i].kind == Kind::Tensor) != (arguments[i].value() != nullptr))
      return false;
  }
  return true;
}

Call resolve(const Entries& entries, std::string_view name, ArgumentList arguments,
             std::span<const Keyword> keywords) {
  if (const Entry* only = entries.only_overload(name)) return bind(*only, arguments, keywords);
  auto [base, overload] = OverloadName(name);
  const bool any_will_do = overload.empty();
  if (overload == "default") overload = {};

  const std::vector<const Entry*> overloads = entries.overloads_of(base);
  std::vector<const Entry*> named = overloads;
  std::erase_if(named,
                [&](const Entry* entry) { return !any_will_do && overload_of(entry) != overload; });
  if (named.size() > 1) {
    std::ranges::stable_partition(named, [&](const Entry* entry) {
      return has_tensors_as_declared(entry->schema(), arguments);
    });
  }
  if (!named.empty()) {
    Call call =
        first_of(named, [&](const Entry& entry) { return bind(entry, arguments, keywords); });
    if (call.entry || !any_will_do) return call;
    Call writing = with_outputs(overloads, overload, arguments, keywords);
    return writing.entry ? writing : call;
  }
  if (const auto functional = functional_base(base)) {
    return in_place(entries.overloads_of(*functional), overload, arguments, keywords);
  }
  return with_outputs(overloads, overload, arguments, keywords);
}

}  // namespace onnxwright::aten::binding
