// Distributions that are a formula of uniform draws.

#include <cmath>

#include "families/adding.hpp"
#include "families/creation/factories.hpp"
#include "families/random/draws.hpp"
#include "toolkit/order.hpp"

namespace onnxwright::lowering {
namespace {

constexpr DType same_dtype = DType::Unknown;

/// The tensor that is to be drawn.
struct Target {
  Target(GraphBuilder& builder, Shape size, DType requested)
      : builder(builder),
        shape(std::move(size)),
        dtype(part_dtype(dtype_or(requested, DType::Float32))),
        has_parts(is_complex(requested)) {}

  Target(Value like, DType requested)
      : Target(like.builder(), torch_shape(like), dtype_or(requested, like.dtype())) {
    if (requested == same_dtype) has_parts = holds_complex(like);
  }

  Shape stored_shape() const { return has_parts ? joined(shape, {2}) : shape; }

  /// Real numbers in the `stored_shape`, as the result.
  Value holding(Value numbers) const {
    if (!is_floating(dtype))
      throw Error("expected a floating-point dtype, got " + to_string(dtype));
    return has_parts ? view_as_complex(cast(numbers, dtype)) : cast(numbers, dtype);
  }

  GraphBuilder& builder;
  Shape shape;
  DType dtype;  ///< of the parts, if it has them
  bool has_parts;
};

// Continuous distributions

Value unit_uniform(const Target& target) {
  return target.holding(rand(target.builder, target.stored_shape(), {.dtype = target.dtype}));
}

Value uniform(const Target& target, double from, double to) {
  if (from > to) throw Error("'from' is greater than 'to'");
  if (from == 0 && to == 1) return unit_uniform(target);
  const Value unit =
      rand(target.builder, target.stored_shape(), {.dtype = formula_dtype(target.dtype)});
  const Value drawn = cast(from + unit * (to - from), target.dtype);
  // Rounding may reach the end, which is not in the range.
  return target.holding(where(drawn >= as_dtype_of(drawn, to), as_dtype_of(drawn, from), drawn));
}

/// Normal numbers around 0, not yet rounded. Two parts share the variance.
Value deviations(const Target& target, const Operand& deviation) {
  if (const auto known = known_number(deviation); known && !(known->to_double() >= 0)) {
    throw Error("the standard deviation must not be negative");
  }
  Value drawn = standard_normal(target.builder, target.stored_shape(), target.dtype);
  if (target.has_parts) drawn /= std::numbers::sqrt2;
  if (!deviation.value() && is_number(deviation, 1)) return drawn;
  const Value scale = as_dtype_of(drawn, deviation);
  return drawn * (target.has_parts ? unsqueezed(scale, {-1}) : scale);
}

Value normal(const Target& target, const Operand& mean, const Operand& deviation) {
  const Value drawn = deviations(target, deviation);
  if (mean.value()) return target.holding(drawn + as_dtype_of(drawn, view_as_real(*mean.value())));
  return target.holding(is_number(mean, 0) ? drawn : drawn + as_dtype_of(drawn, mean));
}

/// One parameter at least is a tensor. The first such gives the dtype.
Value normal_of_tensors(const Operand& mean, const Operand& deviation) {
  if (has_complex(deviation)) throw Error("the standard deviation must be real");
  if (!mean.value() && !deviation.value()) throw Error("at least one parameter must be a tensor");
  Target target(mean.value() ? *mean.value() : *deviation.value(), same_dtype);
  if (deviation.value()) target.shape = broadcast_shapes(target.shape, deviation.value()->shape());
  return normal(target, mean, deviation);
}

Value log_normal(Value self, double mean, double deviation) {
  if (!(deviation > 0)) throw Error("the standard deviation must be positive");
  const Target target(self, same_dtype);
  return target.holding(exp(deviations(target, deviation) + mean));
}

Value standard_exponential(Value like) { return -log(open_uniform(like.builder(), like.shape())); }

Value exponential(Value self, double lambd) {
  if (!(lambd > 0)) throw Error("the rate must be positive");
  return Target(self, same_dtype).holding(standard_exponential(self) / lambd);
}

Value cauchy(Value self, double median, double sigma) {
  if (!(sigma > 0)) throw Error("sigma must be positive");
  const Value angle = std::numbers::pi * (open_uniform(self.builder(), self.shape()) - 0.5);
  return Target(self, same_dtype).holding(median + sigma * tan(angle));
}

// Discrete distributions

Value geometric(Value self, double p) {
  if (!is_probability(p) || p == 0 || p == 1) throw Error("p must lie strictly between 0 and 1");
  return cast(ceil(standard_exponential(self) / -std::log1p(-p)), self.dtype());
}

Value bernoulli(Value self, const Operand& p) {
  return cast(coin_flips(self.builder(), self.shape(), p), self.dtype());
}

/// The end of the run of whole numbers that a dtype holds exactly.
std::int64_t last_whole_number(DType dtype) {
  if (is_floating(dtype)) return static_cast<std::int64_t>(2 / limits_of(dtype).epsilon);
  return dtype == DType::UInt64 ? INT64_MAX : highest(dtype).to_integer();
}

/// Whole numbers from `first` to `last`, both included.
Value integers(const Target& target, const Dim& first, const Dim& last) {
  constexpr std::int64_t word = 1LL << 32;
  if (provably_less(last, first)) throw Error("the range is empty");
  const std::int64_t greatest = last_whole_number(target.dtype);
  const std::int64_t least =
      is_floating(target.dtype) ? -greatest : lowest(target.dtype).to_integer();
  if (provably_less(first, least) || provably_less(greatest, last)) {
    throw Error(to_string(target.dtype) + " does not hold every whole number of the range");
  }
  GraphBuilder& builder = target.builder;
  const auto below = [&](const Operand& count, DType dtype) {
    return cast(rand(builder, target.shape, {.dtype = DType::Float64}) * count, dtype);
  };
  const auto shifted = [&](Value offsets) {
    return cast(first == 0 ? offsets : offsets + first, target.dtype);
  };
  if (provably_at_most(-word, first) && provably_at_most(last, word)) {
    return shifted(below(last - first + 1, DType::Int64));
  }

  // A float64 has too few bits for a wide range, whose length may not even fit int64.
  const Value high = below(word, DType::UInt64) * word;
  const Value bits = high + below(word, DType::UInt64);
  const Value end = as_dtype(builder, last, DType::UInt64) + 1;
  const Value count = end - as_dtype(builder, first, DType::UInt64);
  // A count of 2^64 wraps to 0, and then any bits will do.
  const Value divisor = count + cast(count == 0, DType::UInt64);
  return shifted(where(count == 0, cast(bits, DType::Int64), cast(bits % divisor, DType::Int64)));
}

Value randint(GraphBuilder& builder, const Dim& low, const Dim& high, const Shape& size,
              DType dtype) {
  return integers({builder, size, dtype_or(dtype, DType::Int64)}, low, high - 1);
}

Value randint_like(Value self, const Dim& low, const Dim& high, DType dtype) {
  return integers({self, dtype}, low, high - 1);
}

Value random_from(Value self, const Dim& from, const std::optional<Dim>& to) {
  return integers({self, same_dtype}, from, to ? *to - 1 : last_whole_number(self.dtype()));
}

Value randperm(GraphBuilder& builder, const Dim& n, DType dtype) {
  return cast(top_positions(open_uniform(builder, {n}), 0, n, true), dtype_or(dtype, DType::Int64));
}

Value multinomial(Value self, const Dim& num_samples, bool replacement) {
  if (self.rank() != 1 && self.rank() != 2) throw Error("the weights must have 1 or 2 axes");
  if (provably_at_most(num_samples, 0)) throw Error("at least one sample must be drawn");
  const Value weights = cast(self, DType::Float64);
  if (!replacement && num_samples != 1) {
    if (provably_less(self.size(-1), num_samples))
      throw Error("there are more samples than classes");
    // Each class arrives after an exponential wait at the rate of its weight. The earliest win.
    return top_positions(weights / standard_exponential(self), self.rank() - 1, num_samples, true);
  }
  const Value ends = running_sum(weights, self.rank() - 1);
  const Value total = narrowed(ends, -1, self.size(-1) - 1, 1);
  const Value points = total * open_uniform(self.builder(), shape_with(self, -1, num_samples));
  if (num_samples == 1)
    return sum_over(cast(ends <= points, DType::Int64), {self.rank() - 1}, true);
  return aten::call(self.builder(), "aten::searchsorted.Tensor", {ends, points},
                    {{"right", true}})[0];
}

// Schemas

/// Adds a factory, and under the name `twin` the overload that also takes a generator.
aten::Definition add_twins(Table& table, const std::string& schema, const std::string& twin,
                           aten::binding::Body body) {
  std::string signature = schema.substr(schema.find('('));
  signature.insert(signature.find("ScalarType"), "Generator? generator, ");
  return table.add(schema, body).also(twin + signature);
}

void add_floating_factories(Table& table) {
  const auto add = [&](const std::string& name, const std::string& signature,
                       aten::binding::Body body) {
    add_twins(table, name + signature, name + ".generator", body).on_complex(body);
  };
  const std::string sized = factory("(SymInt[] size");
  const std::string like = formatted_factory("(Tensor self");
  add("aten::rand", sized, [](GraphBuilder& builder, const Shape& size, DType dtype) {
    return unit_uniform({builder, size, dtype});
  });
  add("aten::randn", sized, [](GraphBuilder& builder, const Shape& size, DType dtype) {
    return normal({builder, size, dtype}, 0, 1);
  });
  add("aten::rand_like", like, [](Value self, DType dtype) { return unit_uniform({self, dtype}); });
  add("aten::randn_like", like,
      [](Value self, DType dtype) { return normal({self, dtype}, 0, 1); });
}

void add_integer_factories(Table& table) {
  add_twins(table, integer_factory("aten::randint(SymInt high, SymInt[] size"),
            "aten::randint.generator",
            [](GraphBuilder& builder, const Dim& high, const Shape& size, DType dtype) {
              return randint(builder, 0, high, size, dtype);
            });
  add_twins(table, integer_factory("aten::randint.low(SymInt low, SymInt high, SymInt[] size"),
            "aten::randint.low_generator", randint);
  constexpr auto from_zero = [](Value self, const Dim& high, DType dtype) {
    return randint_like(self, 0, high, dtype);
  };
  add_twins(table, formatted_factory("aten::randint_like(Tensor self, SymInt high"),
            "aten::randint_like.generator", from_zero);
  add_twins(table, formatted_factory("aten::randint_like.Tensor(Tensor self, Tensor high"),
            "aten::randint_like.Tensor_generator", from_zero);
  add_twins(table,
            formatted_factory("aten::randint_like.low_dtype(Tensor self, SymInt low, SymInt high"),
            "aten::randint_like.low_generator_dtype", randint_like);
  add_twins(table, integer_factory("aten::randperm(SymInt n"), "aten::randperm.generator",
            randperm);
}

/// The schema that `head` begins, ended with the generator.
std::string sampler(std::string_view head, std::string_view result = "Tensor") {
  return std::string(head) + ", *, Generator? generator=None) -> " + std::string(result);
}

void add_normals(Table& table) {
  using Parameter = const Operand&;
  add_for_any_dtype(table, sampler("aten::normal.Tensor_Tensor(Tensor mean, Tensor std"),
                    normal_of_tensors)
      .also(sampler("aten::normal.Tensor_float(Tensor mean, float std=1."))
      .also(sampler("aten::normal.float_Tensor(float mean, Tensor std"));
  add_for_any_dtype(
      table,
      "aten::normal.float_float(float mean, float std, SymInt[] size, *, Generator? "
      "generator=None, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? "
      "pin_memory=None) -> Tensor",
      [](GraphBuilder& builder, Parameter mean, Parameter deviation, const Shape& size,
         DType dtype) { return normal({builder, size, dtype}, mean, deviation); });
  add_for_any_dtype(table,
                    sampler("aten::normal_functional(Tensor self, float mean=0., float std=1."),
                    [](Value self, Parameter mean, Parameter deviation) {
                      return normal({self, same_dtype}, mean, deviation);
                    })
      .also(sampler("aten::normal_(Tensor(a!) self, float mean=0., float std=1.", "Tensor(a!)"));
}

}  // namespace

void define_distributions(Table& table) {
  add_floating_factories(table);
  add_integer_factories(table);
  add_normals(table);

  add_for_any_dtype(
      table, sampler("aten::uniform(Tensor self, float from=0., float to=1."),
      [](Value self, double from, double to) { return uniform({self, same_dtype}, from, to); });
  table.add(sampler("aten::log_normal(Tensor self, float mean=1., float std=2."), log_normal);
  table.add(sampler("aten::exponential(Tensor self, float lambd=1."), exponential);
  table.add(sampler("aten::cauchy(Tensor self, float median=0., float sigma=1."), cauchy);
  table.add(sampler("aten::geometric(Tensor self, float p"), geometric);

  table.add(sampler("aten::random(Tensor self"),
            [](Value self) { return random_from(self, 0, {}); });
  table.add(sampler("aten::random.from(Tensor self, int from, int? to"), random_from);
  table.add(sampler("aten::random.to(Tensor self, int to"),
            [](Value self, const Dim& to) { return random_from(self, 0, to); });

  table.add(sampler("aten::bernoulli(Tensor self"),
            [](Value self) { return bernoulli(self, self); });
  table.add(sampler("aten::bernoulli.p(Tensor self, float p"), bernoulli)
      .also(sampler("aten::bernoulli.Tensor(Tensor self, Tensor p"))
      .also(sampler("aten::bernoulli_.float(Tensor(a!) self, float p=0.5", "Tensor(a!)"))
      .also(sampler("aten::bernoulli_.Tensor(Tensor(a!) self, Tensor p", "Tensor(a!)"));
  table.add(sampler("aten::multinomial(Tensor self, SymInt num_samples, bool replacement=False"),
            multinomial);
}

}  // namespace onnxwright::lowering
