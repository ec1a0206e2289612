onnxwright_library(functions src)
target_link_libraries(onnxwright_functions PUBLIC onnxwright::ops)
# A lowering spends its time inside the builder, so optimizing it further would only slow the build.
target_compile_options(onnxwright_functions PRIVATE -Og)
target_precompile_headers(onnxwright_functions PRIVATE
  <algorithm> <array> <cmath> <functional> <limits> <memory> <numbers> <numeric> <optional> <span> <stdexcept>
  <string> <tuple> <variant> <vector>)
