// Implicitly shifted QR iteration on bidiagonal and tridiagonal matrices. Each shift, direction and
// test of convergence can change the sign of a vector, so all are chosen as by LAPACK's `bdsqr` and
// `steqr`. Where builds of LAPACK differ, this follows MKL, which PyTorch uses on x86.

#include <algorithm>
#include <cmath>

#include "families/linalg/spectra.hpp"

namespace onnxwright::lowering::linalg {
namespace {

Value entry(Value x, Value i) { return rows_at({x}, i).real; }

Value entry(Value x, Value i, Value j) { return column(row({x}, i), j).real; }

Value hypotenuse(Value a, Value b) { return magnitude(Matrix{a, b}); }

/// The diagonal and the entries just above it, as columns. `e` ends in a 0.
struct Band {
  Value d;
  Value e;
};

Band band_of(Value x) {
  const Value rows = row_numbers({x});
  const Value offsets = column_numbers({x}) - rows;
  return {row_sums(where(offsets == 0, x, 0)), row_sums(where(offsets == 1, x, 0))};
}

Value bidiagonal(const Band& band) {
  const Value rows = row_numbers({band.d});
  const Value offsets = swapped(rows, 0, 1) - rows;
  const Value above = where(offsets == 1, band.e, 0);
  return where(offsets == 0, band.d, above);
}

// Rotations

Direction either(Value condition, const Direction& yes, const Direction& no) {
  return {where(condition, yes.f, no.f), where(condition, yes.g, no.g)};
}

/// The sign for which the cosine is positive, or else the sine: `lartg` since LAPACK 3.10.
Value sign_by_cosine(const Direction& x) { return sign_of(where(x.f == 0, x.g, x.f)); }

/// The older `lartg`, which MKL's `steqr` has kept.
Value sign_by_larger_cosine(const Direction& x) {
  const Value is_flat = abs(x.f) > abs(x.g);
  return where(is_flat | (x.f == 0), sign_by_cosine(x), 1);
}

/// The entries of row `i` in the columns `k` and `k + 1`.
Direction pair_in_row(Value x, Value i, Value k) { return {entry(x, i, k), entry(x, i, k + 1)}; }

// Blocks

/// The last run of rows that entries of `e` couple. It is worked on from `origin`, by a `step` of 1
/// or -1.
struct Block {
  Value first;
  Value last;
  Value step;
  Value origin;
  /// How many entries of `e` it has: 0 once the matrix is diagonal.
  Value links;
  Value is_pair;
};

/// `step` is the direction so far, which holds until the iteration has gone above row `top`. A new
/// block starts at its greater end.
Block last_block(const Band& band, Value step, Value top, bool ties_go_down) {
  const Value next_rows = row_numbers({band.d}) + 1;
  const Value is_link = band.e != 0;
  const Value last = greatest(where(is_link, next_rows, 0), {-2});
  const Value is_above = next_rows <= last;
  const Value first = greatest(where(is_above & !is_link, next_rows, 0), {-2});
  const Value at_first = abs(entry(band.d, first));
  const Value at_last = abs(entry(band.d, last));
  const Value goes_down = ties_go_down ? at_first >= at_last : at_first > at_last;
  const Value fresh = where(goes_down, 1, -1);
  const Value links = last - first;
  const Value chosen = where(last < top, fresh, step);
  const Value is_pair = links == 1;
  return {first, last, chosen, where(is_pair | (chosen > 0), first, last), links, is_pair};
}

/// A renumbering of the rows, so that each matrix's block starts at row 0 and runs down.
class Frame {
 public:
  Frame(const Block& block, const Band& band) : is_reversed_(block.origin != block.first) {
    const Dim n = max(band.d.size(-2), 1);
    const Value rows = row_numbers({band.d});
    const Value step = where(is_reversed_, -1, 1);
    inward_ = (block.origin + step * rows + n) % n;
    outward_ = ((rows - block.origin) * step + n) % n;
  }

  Value is_reversed() const { return is_reversed_; }
  Band enter(const Band& band) const { return moved(band, inward_); }
  Band leave(const Band& band) const { return moved(band, outward_); }
  /// Of vectors in columns.
  Matrix enter(const Matrix& a) const { return columns_at(a, swapped(inward_, -2, -1)); }
  Matrix leave(const Matrix& a) const { return columns_at(a, swapped(outward_, -2, -1)); }

 private:
  Band moved(const Band& band, Value order) const {
    // Reversed, the link that follows a row is the one that preceded it. Position -1 is the last.
    return {entry(band.d, order), entry(band.e, order - cast(is_reversed_, DType::Int64))};
  }

  Value is_reversed_;
  Value inward_;
  Value outward_;
};

/// What one sweep hands to the next.
struct Progress {
  Band band;
  Value step;
  Value top;
  /// The products of the rotations so far.
  Matrices vectors;
};

/// Sweeps until every matrix is diagonal.
Progress converge(const Band& band, const Matrices& vectors,
                  Callback<Progress(const Progress&)> sweep) {
  GraphBuilder& builder = band.d.builder();
  const Dim n = band.d.size(-2);
  const auto listed = [](const Progress& progress, Value sweeps_left) {
    Matrices state{
        {sweeps_left}, {progress.band.d}, {progress.band.e}, {progress.step}, {progress.top}};
    state.insert(state.end(), progress.vectors.begin(), progress.vectors.end());
    return state;
  };
  const auto read = [](const Matrices& state) {
    return Progress{{state[1].real, state[2].real},
                    state[3].real,
                    state[4].real,
                    {state.begin() + 5, state.end()}};
  };
  const auto each = [&](const Dim& number) {
    return filled(builder, shape_with(band.d, -2, 1), number, DType::Int64);
  };
  Progress start{band, each(1), each(n), vectors};
  if (is_empty(band.d) || n == 1) return start;
  return read(iterate_while(
      listed(start, builder.value(most_sweeps_per_value * n)),
      [&](const Matrices& state) {
        const Value is_coupled = any_over(flattened(read(state).band.e), {0});
        return is_coupled & (state[0].real > 0);
      },
      [&](const Matrices& state) { return listed(sweep(read(state)), state[0].real - 1); }));
}

/// The band without the links that are at most `bound`. A NaN goes too, so that iteration ends.
Band deflated(const Band& band, Value bound) {
  const Value size = abs(band.e);
  return {band.d, where(size > max(bound, negligible), band.e, 0)};
}

// Tridiagonal matrices

Band deflated_tridiagonal(const Band& band, double roundoff) {
  const Value next_rows = (row_numbers({band.d}) + 1) % max(band.d.size(-2), 1);
  return deflated(band, sqrt(abs(band.d * taken(band.d, -2, flattened(next_rows)))) * roundoff);
}

/// The first rotation of a sweep, by Wilkinson's shift.
Direction shifted_start(const Band& band, Value links) {
  const Value before = max(links - 1, 0);
  const Value corner = entry(band.d, links);
  const Value link = entry(band.e, before);
  const Value gap = (entry(band.d, before) - corner) / 2;
  const Value radius = hypotenuse(gap, link);
  const Value lean = sign_of(where(gap == 0, link, gap));
  const Value shift = corner - link * link / (gap + lean * radius);
  return {narrowed(band.d, -2, 0, 1) - shift, narrowed(band.e, -2, 0, 1)};
}

/// The eigenvector of the first two rows whose value has the greater magnitude, as `laev2` signs
/// it.
Direction dominant_eigenvector(const Band& band) {
  const Value a = narrowed(band.d, -2, 0, 1);
  const Value c = entry(band.d, filled(a.builder(), a.shape(), 1, DType::Int64));
  const Value b = narrowed(band.e, -2, 0, 1) * 2;
  const Value gap = a - c;
  const Value lean = sign_of(gap);
  const Value slope = -b / (gap + lean * hypotenuse(gap, b));
  const Value sign = where(gap == 0, slope, 1);
  const Value along = slope * sign;
  return either(sign_of(a + c) == lean, Direction{-sign, along}, Direction{along, sign});
}

Progress sweep_tridiagonal(const Progress& progress, double roundoff) {
  const Block block = last_block(progress.band, progress.step, progress.top, false);
  const Frame frame(block, progress.band);
  const Band band = frame.enter(progress.band);
  const Direction shifted = shifted_start(band, block.links);
  const Direction start = either(block.is_pair, dominant_eigenvector(band), shifted);
  const Matrices last =
      iterate(most(block.links),
              {mirrored(transposed({bidiagonal(band)})), frame.enter(progress.vectors[0])},
              [&](Value k, const Matrices& state) {
                const Direction bulge = pair_in_row(state[0].real, k - 1, k);
                const Direction towards = either(k == 0, start, bulge);
                const Value sign = where(block.is_pair, 1, sign_by_larger_cosine(towards));
                const Matrix turn{rotation(state[0], k, towards, sign, k < block.links)};
                const Matrix turned = times(state[0], turn);
                return Matrices{times(transposed(turn), turned), times(state[1], turn)};
              });
  Band swept = band_of(last[0].real);
  // What is left of a pair's link is rounding error.
  swept.e = where(block.is_pair & (row_numbers({band.d}) == 0), 0, swept.e);
  return {deflated_tridiagonal(frame.leave(swept), roundoff),
          block.step,
          min(progress.top, block.first),
          {frame.leave(last[1])}};
}

// Bidiagonal matrices

/// For each of the first rows, Demmel and Kahan's estimate of the least singular value up to it.
Value least_value_estimates(const Band& band, const Dim& links) {
  const Matrix sizes{abs(band.d)};
  const Value rows = row_numbers(sizes);
  return iterate(links, sizes,
                 [&](Value k, const Matrix& estimates) {
                   const Value so_far = row(estimates, k).real;
                   const Value share =
                       where(so_far == 0, 0, so_far / (so_far + abs(row({band.e}, k).real)));
                   const Matrix next = sizes * share;
                   return where(rows == k + 1, next, estimates);
                 })
      .real;
}

Value least(Value x) { return min_over(padded(x, -2, 0, 1, infinity), {x.rank() - 2}, true); }

/// The lesser singular value of `[[f, g], [0, h]]`.
Value lesser_singular_value(Value f, Value g, Value h) {
  const Value first = abs(f);
  const Value last = abs(h);
  const Value outer = hypotenuse(first + last, g);
  const Value greater = (outer + hypotenuse(first - last, g)) / 2;
  return first * last / greater;
}

struct Tolerances {
  double roundoff;
  /// Relative to the singular values near a link.
  double relative;
  Value absolute;
};

/// The first rotation of a sweep. No shift is taken if it would cost a small value its accuracy.
Direction shifted_start(const Band& band, const Block& block, Value estimates,
                        const Tolerances& tolerances) {
  const Value is_inside = row_numbers({band.d}) <= block.links;
  const Value sizes = abs(band.d);
  const Value largest = greatest(where(is_inside, max(sizes, abs(band.e)), 0), {-2});
  const Value smallest = least(where(is_inside, estimates, infinity));
  const double cutoff = std::max(tolerances.roundoff / tolerances.relative, 0.01);
  const Value is_level = smallest * band.d.size(-2) > largest * cutoff;

  const Value before = max(block.links - 1, 0);
  const Value f = entry(band.d, before);
  const Value g = entry(band.e, before);
  const Value shift = lesser_singular_value(f, g, entry(band.d, block.links));
  const Value head = narrowed(band.d, -2, 0, 1);
  const Value ratio = shift / head;
  const Value matters = is_level & (ratio * ratio >= tolerances.roundoff);
  const Value shifts = matters | (block.is_pair & (head != 0));
  return {where(shifts, head - shift * ratio, head), narrowed(band.e, -2, 0, 1)};
}

Progress sweep_bidiagonal(const Progress& progress, const Tolerances& tolerances) {
  const Block block = last_block(progress.band, progress.step, progress.top, true);
  const Frame frame(block, progress.band);
  const Band whole = frame.enter(progress.band);
  const Value rows = row_numbers({whole.d});
  const Value estimates = least_value_estimates(whole, most(block.links));

  // A block that splits is left for the next sweep, which sees the parts.
  const Value corner = abs(entry(whole.d, block.links));
  const Value scales = where(rows + 1 == block.links, max(estimates, corner), estimates);
  const Value is_tested = (rows < block.links) & !block.is_pair;
  const Value splits = is_tested & (abs(whole.e) <= scales * tolerances.relative);
  const Band band{whole.d, where(splits, 0, whole.e)};
  const Value links = where(any_over(splits, {splits.rank() - 2}, true), 0, block.links);

  const Direction start = shifted_start(band, block, estimates, tolerances);
  // Of two rows alone, `lasv2` puts the greater value first, and then makes the sine positive.
  const Value changes_order = block.is_pair & (abs(narrowed(band.d, -2, 0, 1)) < corner);
  // Reversing a bidiagonal matrix transposes it, and so exchanges its left and right vectors.
  const auto exchange = [&](const Matrix& u, const Matrix& v) {
    return Matrices{where(frame.is_reversed(), v, u), where(frame.is_reversed(), u, v)};
  };
  const Matrices vectors = exchange(progress.vectors[0], progress.vectors[1]);
  const Matrices last =
      iterate(most(links), {{bidiagonal(band)}, frame.enter(vectors[0]), frame.enter(vectors[1])},
              [&](Value k, const Matrices& state) {
                const Value active = k < links;
                const Direction bulge = pair_in_row(state[0].real, k - 1, k);
                const Direction across = either(k == 0, start, bulge);
                const Matrix right{rotation(state[0], k, across, sign_by_cosine(across), active)};
                const Matrix turned = times(state[0], right);
                const Direction down = pair_in_row(transposed(turned).real, k, k);
                const Value by_sine = sign_of(down.g);
                const Value sign = where(changes_order, by_sine, sign_by_cosine(down));
                const Matrix left{rotation(state[0], k, down, sign, active)};
                return Matrices{times(transposed(left), turned), times(state[1], left),
                                times(state[2], right)};
              });
  const Matrix u = frame.leave(last[1]);
  const Matrices turned = exchange(u, frame.leave(last[2]));
  const Value was_swept = links > 1;
  return {deflated(frame.leave(band_of(last[0].real)), tolerances.absolute), block.step,
          where(was_swept, block.first, progress.top), turned};
}

/// The transpose of a bidiagonal matrix, as a rotation times another bidiagonal one.
Matrices rotated_transpose(const Matrix& b) {
  const Dim n = b.width();
  return iterate(max(n - 1, 0), {identity(b, n, n), transposed(b)},
                 [&](Value k, const Matrices& state) {
                   const Direction down = pair_in_row(transposed(state[1]).real, k, k);
                   const Matrix turn{rotation(b, k, down, sign_by_cosine(down), k >= 0)};
                   return Matrices{times(state[0], turn), times(transposed(turn), state[1])};
                 });
}

}  // namespace

Value rotation(const Matrix& like, Value k, const Direction& towards, Value sign, Value active) {
  const Value radius = hypotenuse(towards.f, towards.g) * sign;
  const Value turns = active & (radius != 0);
  const Value cosine = where(turns, towards.f / radius, 1);
  const Value sine = where(turns, towards.g / radius, 0);
  const Value rows = row_numbers(like) - k;
  const Value columns = column_numbers(like) - k;
  const Value is_inside = rows * (rows - 1) == 0;
  const Value on_diagonal = where(is_inside, cosine, 1);
  const Value skew =
      cast(where(is_inside & (rows + columns == 1), rows - columns, 0), sine.dtype());
  return where(rows == columns, on_diagonal, sine * skew);
}

Dim most(Value counts) {
  return counts.builder().dim(reshape(greatest(flattened(counts), {0}), {}));
}

Svd svd_of_bidiagonal(Value upper, const Dim& is_lower, const FloatLimits& precision) {
  const Matrix b{bidiagonal(band_of(upper))};
  const Dim n = b.width();
  const Matrix one = identity(b, n, n);
  const Matrices factors = if_at_most(
      upper.builder(), is_lower, 0, [&] { return Matrices{one, b}; },
      [&] { return rotated_transpose(b); });
  const Band band = band_of(factors[1].real);
  const double roundoff = precision.epsilon / 2;
  const double relative = std::clamp(std::pow(roundoff, -0.125), 10.0, 100.0) * roundoff;
  const Value smallest = least(least_value_estimates(band, max(n - 1, 0)));
  const Tolerances tolerances{roundoff, relative,
                              smallest * relative / sqrt(as_dtype_of(smallest, n))};
  const Progress last =
      converge(deflated(band, tolerances.absolute), {factors[0], one},
               [&](const Progress& progress) { return sweep_bidiagonal(progress, tolerances); });

  const Value values = swapped(last.band.d, -2, -1);
  const Value sizes = abs(values);
  const Value order = order_of(sizes, true);
  // A negative value gives its sign to V, unless it is the only one.
  const Value signs = sign_of(values);
  const Value is_alone = values.builder().value(n) == 1;
  return {columns_at(last.vectors[0] * where(is_alone, signs, 1), order),
          columns_at({sizes}, order).real,
          columns_at(last.vectors[1] * where(is_alone, 1, signs), order)};
}

Eigenpairs eigenpairs_of_tridiagonal(Value symmetric, const FloatLimits& precision) {
  const Matrix t{symmetric};
  const double roundoff = precision.epsilon / 2;
  const Progress last = converge(
      deflated_tridiagonal(band_of(symmetric), roundoff), {identity(t, t.width(), t.width())},
      [&](const Progress& progress) { return sweep_tridiagonal(progress, roundoff); });
  return ascending({swapped(last.band.d, -2, -1), last.vectors[0]});
}

}  // namespace onnxwright::lowering::linalg
