#include <algorithm>

#include "support/models.hpp"

using namespace onnxwright;
using namespace onnxwright::testing;
using enum DType;

namespace {

constexpr std::string_view letters = "?BbhilHILeEfd";
constexpr DType dtypes[] = {Bool,   UInt8,  Int8,    Int16,    Int32,   Int64,  UInt16,
                            UInt32, UInt64, Float16, BFloat16, Float32, Float64};

// From PyTorch 2.13: a vector of each dtype with a vector of each, with a 0-d tensor of each, and
// with a bool, an integer and a float literal. A dash is an error.
constexpr std::string_view pytorch[] = {
    "?Bbhil---eEfd ?Bbhil---eEfd ?lf",  //
    "BBhhil---eEfd BBBBBBBBBeEfd BBf",  //
    "bhbhil---eEfd bbbbbbbbbeEfd bbf",  //
    "hhhhil---eEfd hhhhhhhhheEfd hhf",  //
    "iiiiil---eEfd iiiiiiiiieEfd iif",  //
    "llllll---eEfd llllllllleEfd llf",  //
    "------H--eEfd HHHHHHHHHeEfd HHf",  //
    "-------I-eEfd IIIIIIIIIeEfd IIf",  //
    "--------LeEfd LLLLLLLLLeEfd LLf",  //
    "eeeeeeeeeeffd eeeeeeeeeeeee eee",  //
    "EEEEEEEEEfEfd EEEEEEEEEEEEE EEE",  //
    "ffffffffffffd fffffffffffff fff",  //
    "ddddddddddddd ddddddddddddd ddd",
};

char letter_of_product(const Operand& a, const Operand& b) {
  DType dtype = Unknown;
  if (!error_of([&] { dtype = (a * b).dtype(); }).empty()) return '-';
  CHECK((b * a).dtype() == dtype);
  return letters[std::ranges::find(dtypes, dtype) - dtypes];
}

}  // namespace

TEST_CASE("every pair of dtypes promotes as in PyTorch") {
  GraphBuilder g("g");
  for (std::size_t i = 0; i < letters.size(); ++i) {
    const Value a = g.constant({1, 1}, dtypes[i]);
    std::string row;
    for (const DType dtype : dtypes) row += letter_of_product(a, g.constant({1, 1}, dtype));
    row += ' ';
    for (const DType dtype : dtypes) row += letter_of_product(a, g.constant(1, dtype));
    row += {' ', letter_of_product(a, true), letter_of_product(a, 1), letter_of_product(a, 1.5)};
    CHECK(row == pytorch[i]);
  }
}
