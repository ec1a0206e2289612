#pragma once

#include <doctest/doctest.h>

#include <onnxwright/error.hpp>

// Checks that `expression` throws an Error whose message holds `part`.
#define CHECK_ERROR(expression, part) \
  CHECK_THROWS_WITH_AS((void)(expression), doctest::Contains(part), onnxwright::Error)
