// Eigenvalues and eigenvectors of any square matrix, from its Schur form. The order of the values
// and the signs of the vectors are accidents of the iteration, so it takes the steps of LAPACK's
// `geev`: `gebal`, `lahqr` and `trevc`.

#include <cmath>

#include "families/linalg/algorithms.hpp"
#include "families/linalg/spectra.hpp"

namespace onnxwright::lowering {
namespace linalg {
namespace {

/// As a column: each row's entry that lies `offset` columns right of the diagonal, or else 0.
Matrix band_at(const Matrix& a, int offset) {
  const Value columns = column_numbers(a);
  return each_part(where(columns - row_numbers(a) == offset, a, 0), &row_sums);
}

/// Each row replaced by the next, or by the one before, around the ends.
Matrix next_rows(const Matrix& a) { return rows_at(a, (row_numbers(a) + 1) % max(a.height(), 1)); }

Matrix previous_rows(const Matrix& a) { return rows_at(a, row_numbers(a) - 1); }

Matrix complex_of(const Matrix& a) {
  return a.is_complex() ? a : Matrix{a.real, filled_like(a.real, 0)};
}

/// Either square root.
Matrix square_root(const Matrix& z) {
  const Value greater = sqrt((magnitude(z) + abs(z.real)) / 2);
  const Value lesser = where(greater == 0, 0, z.imag / (greater * 2));
  return where(z.real >= 0, Matrix{greater, lesser}, Matrix{lesser, greater});
}

/// `D^-1 A D`, whose rows are about as long as its columns, and D's powers of 2 as a column.
Matrices balanced(const Matrix& a) {
  constexpr int most_passes = 100;
  GraphBuilder& builder = a.real.builder();
  const Value rows = row_numbers(a);
  const auto balance_one = [&](Value k, const Matrices& state) {
    const Value down = column_lengths(column(state[0], k));
    const Value across = column_lengths(transposed(row(state[0], k)));
    const Value factor = pow(2.0, ceil((log2(across / down) - 1) / 2));
    const Value sum = down * factor + across / factor;
    const Value helps = sum < (down + across) * 0.95;
    const Value factors = where(helps & (rows == k), factor, 1);
    return Matrices{state[0] * (swapped(factors, -2, -1) / factors), state[1] * factors};
  };
  const Matrix ones{filled(builder, a.shape_for(a.width(), 1), 1, a.real.dtype())};
  return iterate_while(
      {a, ones, {builder.value(most_passes, DType::Int64)}},
      [](const Matrices& state) { return state[2].real > 0; },
      [&](const Matrices& state) {
        Matrices next = iterate(a.width(), {state[0], state[1]}, balance_one);
        const Value has_changed = any_over(flattened(next[1].real != state[1].real), {0});
        next.push_back({where(has_changed, state[2].real - 1, 0)});
        return next;
      });
}

// The Schur form

/// The three diagonals of a Hessenberg matrix that steer the iteration, by row.
struct Diagonals {
  explicit Diagonals(const Matrix& h)
      : below(band_at(h, -1)), main(band_at(h, 0)), above(band_at(h, 1)) {}

  Matrix below;
  Matrix main;
  Matrix above;
};

/// `h` without rounding error below its subdiagonal, nor the entries of that which, by Ahues and
/// Tisseur's test, change no eigenvalue.
Matrix deflated(const Matrix& h, double epsilon) {
  const Diagonals bands(h);
  const Matrix before = previous_rows(bands.main);
  const Value link = pivot_weight(bands.below);
  const Value own = pivot_weight(bands.main);
  const Value is_large = link > (own + pivot_weight(before)) * epsilon;
  const Value coupling = link * pivot_weight(previous_rows(bands.above));
  const Value couples = coupling > pivot_weight(before - bands.main) * own * epsilon;
  const Value stays = (is_large | couples) & (link > negligible);
  const Value rows = row_numbers(h);
  const Value first_columns = rows - cast(stays, DType::Int64);
  return where(column_numbers(h) >= first_columns, h, 0);
}

/// The last 2 by 2 block of the rows that are being worked on.
struct Corner {
  Corner(const Diagonals& bands, Value last)
      : a(rows_at(bands.main, last - 1)),
        b(rows_at(bands.above, last - 1)),
        c(rows_at(bands.below, last)),
        d(rows_at(bands.main, last)) {}

  Matrix a;
  Matrix b;
  Matrix c;
  Matrix d;
};

/// The corner's eigenvalue that is nearer its last entry. After every tenth sweep in vain, a number
/// beside it instead, which breaks a cycle.
Matrix shift_of(const Corner& corner, Value sweeps) {
  const Matrix half_gap = complex_of((corner.a - corner.d) * 0.5);
  const Matrix coupling = corner.b * corner.c;
  const Matrix root = square_root(half_gap * half_gap + coupling);
  const Matrix far = half_gap + root * sign_of((conjugate(half_gap) * root).real);
  const Matrix nearer = corner.d - where(is_nonzero(far), coupling / far, 0);
  const Value size = pivot_weight(corner.c);
  const Matrix beside = corner.d + Matrix{size * 0.75, size * std::sqrt(0.4375)};
  return where(sweeps % 10 == 0, beside, nearer);
}

/// The row at which a sweep starts, and the column that its first reflection clears.
struct Bulge {
  Value row;
  Matrix entries;
};

/// The first column of `H - shift`, or for a real matrix of its product with its conjugate. The
/// sweep starts as low as two small links in a row allow.
Bulge first_bulge(const Diagonals& bands, const Matrix& shift, Value first, Value last,
                  double epsilon) {
  const Value rows = row_numbers(bands.main);
  const Matrix link = next_rows(bands.below);
  const Matrix next = next_rows(bands.main);
  const Matrix shifted = bands.main - shift;
  Matrices entries{shifted, link, link * 0};
  Value nearby = pivot_weight(bands.main) + pivot_weight(next);
  if (!link.is_complex()) {
    entries = {Matrix{squared_magnitude(shifted)} + bands.above * link,
               link * (shifted.real + next.real - shift.real), link * next_rows(link)};
    nearby += pivot_weight(previous_rows(bands.main));
  }
  const Value spill =
      pivot_weight(bands.below) * (pivot_weight(entries[1]) + pivot_weight(entries[2]));
  const Value is_harmless = spill <= pivot_weight(entries[0]) * nearby * epsilon;
  const Value has_room = rows < (link.is_complex() ? last : last - 1);
  const Value start = max(greatest(where(is_harmless & has_room, rows, 0), {-2}), first);
  Matrix bulge = link * 0;
  for (int i = 0; i < 3; ++i) bulge = where(rows == start + i, rows_at(entries[i], start), bulge);
  return {start, bulge};
}

/// LAPACK's `lanv2`: makes a real corner triangular, or if its eigenvalues are complex, makes its
/// diagonal entries equal. The state is H and the Schur vectors.
Matrices standardized(const Matrices& state, const Corner& corner, Value last, Value active) {
  const Value gap = (corner.a - corner.d).real;
  const Value discriminant = gap * gap / 4 + corner.b.real * corner.c.real;
  const Value is_real = discriminant >= 0;
  const Value sum = (corner.b + corner.c).real;
  const Value if_real = gap / 2 + sign_of(gap) * sqrt(abs(discriminant));
  const Value if_complex = magnitude({sum, gap}) + abs(sum);
  const Direction towards{where(is_real, if_real, if_complex),
                          where(is_real, corner.c.real, -gap * sign_of(sum))};
  const Matrix turn{rotation(state[0], last - 1, towards, as_dtype_of(gap, 1), active)};
  const Matrix h = times(state[0], turn);
  const Value is_last = row_numbers(h) == last;
  const Value is_cleared = active & is_real & is_last;
  const Value is_kept = !(is_cleared & (column_numbers(h) < last));
  return {where(is_kept, times(transposed(turn), h), 0), times(state[1], turn)};
}

/// What one sweep hands to the next.
struct Progress {
  Matrix h;
  Matrix vectors;
  /// The rows below this are done.
  Value bottom;
  /// How many there have been since a row was last done.
  Value sweeps;
};

Value last_linked_row(const Progress& progress) {
  const Value rows = row_numbers(progress.h);
  const Value is_linked = is_nonzero(band_at(progress.h, -1));
  return greatest(where(is_linked & (rows <= progress.bottom), rows, 0), {-2});
}

Progress sweep(const Progress& progress, double epsilon) {
  const Diagonals bands(progress.h);
  const Value rows = row_numbers(progress.h);
  const Value last = last_linked_row(progress);
  const Value is_unlinked = !is_nonzero(bands.below);
  const Value first = greatest(where(is_unlinked & (rows <= last), rows, 0), {-2});
  const Value sweeps = where(last == progress.bottom, progress.sweeps, 0) + 1;
  const Corner corner(bands, last);
  const Bulge start = first_bulge(bands, shift_of(corner, sweeps), first, last, epsilon);

  Matrices state{progress.h, progress.vectors};
  Value bottom = last;
  if (!progress.h.is_complex()) {
    const Value is_pair = last - first == 1;
    state = standardized(state, corner, last, is_pair);
    bottom = where(is_pair, first - 1, last);
  }
  state = iterate(most(bottom), state, [&](Value k, const Matrices& so_far) {
    const Value has_started = k >= start.row;
    const Value active = has_started & (k < bottom);
    const Value is_inside = rows <= min(k + 2, last);
    const Matrix previous = column(so_far[0], k - 1);
    const Matrix bulge = where(k == start.row, start.entries, previous);
    const auto [v, tau, length] = reflection_of(where(active & is_inside, bulge, 0), k);
    return Matrices{reflected_on_right(reflected_once(so_far[0], v, conjugate(tau)), v, tau),
                    reflected_on_right(so_far[1], v, tau)};
  });
  return {deflated(state[0], epsilon), state[1], bottom, sweeps};
}

/// `A = Z T Z^H`, where T is triangular but for a real matrix's 2 by 2 blocks. It is NaN if the
/// iteration does not converge.
struct Schur {
  Matrix t;
  Matrix z;
};

Schur schur_form(const Matrix& a, double epsilon) {
  GraphBuilder& builder = a.real.builder();
  const Dim n = a.width();
  const Hessenberg form = hessenberg_form(a);
  const auto read = [](const Matrices& state) {
    return Progress{state[0], state[1], state[2].real, state[3].real};
  };
  const Matrix bottom{filled(builder, a.shape_for(1, 1), n - 1, DType::Int64)};
  const Matrices last = iterate_while(
      {deflated(form.h, epsilon),
       leading_columns(form.q, n),
       bottom,
       bottom * 0,
       {builder.value(most_sweeps_per_value * max(n, 10))}},
      [&](const Matrices& state) {
        const Value is_linked = any_over(flattened(last_linked_row(read(state))), {0});
        return is_linked & (state[4].real > 0);
      },
      [&](const Matrices& state) {
        const Progress next = sweep(read(state), epsilon);
        return Matrices{next.h, next.vectors, {next.bottom}, {next.sweeps}, {state[4].real - 1}};
      });
  return {where(last_linked_row(read(last)) == 0, last[0], not_a_number), last[1]};
}

// Eigenvectors

/// The blocks on the diagonal of a Schur form, by row.
struct Blocks {
  explicit Blocks(const Matrix& t);

  /// 1 for the first row of a pair, -1 for the second, and 0 for a row alone.
  Value side;
  /// The pair's other row, and the entry in that column; a row alone has itself and 0.
  Value mate;
  Value link;
  Matrix eigenvalues;
};

Blocks::Blocks(const Matrix& t) {
  const Diagonals bands(t);
  const Matrix closes{cast(pivot_weight(bands.below) > 0, DType::Int64)};
  side = next_rows(closes).real - closes.real;
  mate = row_numbers(t) + side;
  link = where(side > 0, bands.above.real, bands.below.real);
  const Value frequency = sqrt(abs(link * rows_at({link}, mate).real)) * side;
  // The diagonal entries of a pair differ by rounding error, but its values must be conjugates.
  const Matrix middle = (bands.main + rows_at(bands.main, mate)) * 0.5;
  eigenvalues = t.is_complex() ? middle : Matrix{middle.real, frequency};
}

/// Each block's own eigenvectors, as `trevc` scales them.
Matrix block_eigenvectors(const Matrix& t, const Blocks& blocks) {
  const Value rows = row_numbers(t);
  const auto by_column = [](Value x) { return swapped(x, -2, -1); };
  const Value top = min(rows, blocks.mate);
  const Value bottom = max(rows, blocks.mate);
  const Value b = rows_at({blocks.link}, top).real;
  const Value c = rows_at({blocks.link}, bottom).real;
  const Value leads_with_one = abs(b) >= abs(c);
  const Value frequency = blocks.eigenvalues.imag;
  const Value upper = where(leads_with_one, 1, -abs(frequency) / c);
  const Value lower = where(leads_with_one, frequency / b, blocks.side);
  const Value is_lower = rows == by_column(bottom);
  const Value is_upper = rows == by_column(top);
  return {where(is_upper, by_column(upper), 0), where(is_lower & !is_upper, by_column(lower), 0)};
}

/// Solves `(T - value) x = 0` from the bottom up, for all the values at once.
Matrix schur_eigenvectors(const Matrix& t, const Blocks& blocks, double epsilon) {
  const Value rows = row_numbers(t);
  const Matrix values = transposed(blocks.eigenvalues);
  const Value tops = swapped(min(rows, blocks.mate), -2, -1);
  const Matrix beyond = where(column_numbers(t) > max(rows, blocks.mate), t, 0);
  const Matrix gaps = band_at(t, 0) - values;
  // A repeated value is moved a little, so that the system has a solution.
  const Value least_divisor = max(pivot_weight(values) * epsilon, negligible);
  return iterate(t.width(), block_eigenvectors(t, blocks), [&](Value i, const Matrix& x) {
    const Value k = t.width() - 1 - i;
    const Value mate = row({blocks.mate}, k).real;
    const Value link = row({blocks.link}, k).real;
    const Matrix own_sum = times(row(beyond, k), x);
    const Matrix mate_sum = times(rows_at(beyond, mate), x);
    // Cramer's rule, in which a row alone is paired with a row of the identity.
    const Matrix mate_gap = where(mate != k, rows_at(gaps, mate), 1);
    const Matrix links = rows_at({blocks.link}, mate) * link;
    const Matrix determinant = row(gaps, k) * mate_gap - links;
    const Matrix divisor =
        where(pivot_weight(determinant) >= least_divisor, determinant, least_divisor);
    const Matrix linked = mate_sum * link;
    const Matrix solved = (linked - own_sum * mate_gap) / divisor;
    const Value is_above = k < tops;
    const Matrix next = where(is_above & (rows == k), solved, x);
    return next / max(greatest(pivot_weight(next), {-2}), 1);
  });
}

/// Of length 1 and, unless it is real, turned until its greatest entry is.
Matrix normalized(const Matrix& vectors, const Blocks& blocks, Value self) {
  const Matrix units = vectors / column_lengths(vectors);
  const Value sizes = padded(squared_magnitude(units), -2, 0, 1);
  const Matrix peak = rows_at(units, position_of_max(sizes, sizes.rank() - 2, true));
  const Matrix turned = units * (conjugate(peak) / magnitude(peak));
  if (holds_complex(self)) return turned;
  // MKL turns by the newer `lartg` in float32, and by the older one in float64.
  Value sign = sign_of(peak.real);
  if (self.dtype() == DType::Float64) sign = where(abs(peak.imag) < abs(peak.real), sign, 1);
  const Value is_paired = swapped(blocks.side, -2, -1) != 0;
  return where(is_paired, turned * sign, units);
}

std::array<Value, 2> eig(Value self) {
  const Matrix a = square_matrices(self);
  if (is_empty(a.real)) {
    return {as_tensor(complex_of(diagonal(a)), self, {-2}), as_tensor(complex_of(a), self)};
  }
  const double epsilon = limits_of(self.dtype()).epsilon;
  const Value scale = scale_of(a);
  const Matrices even = balanced(a / scale);
  const auto [t, z] = schur_form(even[0], epsilon);
  const Blocks blocks(t);
  const Matrix vectors = times(z, schur_eigenvectors(t, blocks, epsilon)) * even[1];
  return {as_tensor(blocks.eigenvalues * scale, self, {-1}),
          as_tensor(normalized(vectors, blocks, self), self)};
}

}  // namespace
}  // namespace linalg

void define_general_eigenvalues(Table& table) {
  using namespace linalg;
  add(table, "aten::linalg_eig(Tensor self) -> (Tensor eigenvalues, Tensor eigenvectors)", eig);
  add(table, "aten::linalg_eigvals(Tensor self) -> Tensor", [](Value self) {
    return eig(self)[0];
  }).also("aten::_linalg_eigvals");
}

}  // namespace onnxwright::lowering
