#pragma once

#include "dim/polynomial.hpp"

// The rewrites that give a Dim its form. None throws, and each leaves its own results as they
// are, which is why printed text reads back as the same form.
namespace onnxwright::algebra {

/// Whether adding this to an ordinary size could overflow. Slices use such numbers for "no end",
/// so the rules leave them where they are.
constexpr bool is_huge(std::int64_t number) { return number > highest / 8 || number < lowest / 8; }

/// `a // b` and `a % b`, over canonical atoms. Unknown when `b` is the constant 0.
Polynomial quotient_of(const Dim& a, const Dim& b);
Polynomial remainder_of(const Dim& a, const Dim& b);

/// Every pair of arguments costs a proof, so an extremum of more is unknown.
inline constexpr std::size_t max_extremum_arguments = 16;

/// The `Kind::Min` or `Kind::Max` of one or more arguments, over canonical atoms.
Polynomial extremum_of(Kind kind, std::span<const Dim> arguments);

/// What can be taken out of both arguments of a min or max so as to leave no negative term:
/// `m - 1` for `m + n - 1` and `m`. Nothing if either is itself made of a min or max, or if
/// their constants are a huge distance apart.
std::optional<Polynomial> common_offset(const Dim& a, const Dim& b);

inline Kind opposite(Kind extremum) { return extremum == Kind::Min ? Kind::Max : Kind::Min; }

/// The polynomial as a `Dim`, each atom in the spelling that makes the whole shortest.
Dim simplest(Polynomial polynomial);

}  // namespace onnxwright::algebra
