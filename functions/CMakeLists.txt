onnxwright_library(functions src)
target_link_libraries(onnxwright_functions PUBLIC onnxwright::ops PRIVATE absl::inlined_vector)
# A lowering spends its time in the builder, the table and the toolkit, so more than -O1 here
# would only slow the build.
target_compile_options(onnxwright_functions PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O1>)
target_precompile_headers(onnxwright_functions PRIVATE
  <algorithm> <array> <cmath> <functional> <limits> <memory> <numbers> <numeric> <optional> <span> <stdexcept>
  <string> <tuple> <variant> <vector> src/toolkit/toolkit.hpp)
onnxwright_compile_together(onnxwright_functions generated)
file(GLOB busy_sources CONFIGURE_DEPENDS src/table/*.cpp src/toolkit/*.cpp)
set_source_files_properties(${busy_sources} PROPERTIES
  COMPILE_OPTIONS $<$<NOT:$<CONFIG:Debug>>:-O2> SKIP_PRECOMPILE_HEADERS ON)

if(ONNXWRIGHT_TESTS)
  file(GLOB generator_sources CONFIGURE_DEPENDS generator/*.cpp)
  add_executable(generate_aten ${generator_sources})
  target_compile_options(generate_aten PRIVATE -O0)
  target_link_libraries(generate_aten PRIVATE onnxwright::functions)
  add_test(NAME generated_aten_is_current COMMAND generate_aten ${PROJECT_SOURCE_DIR} --check)
endif()
