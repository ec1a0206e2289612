# The C++ in README.md and docs/, as one program of tests. extract.cmake says how it is read.
add_executable(manual_tests snippet.cpp)
target_link_libraries(manual_tests PRIVATE test_support)
target_precompile_headers(manual_tests PRIVATE snippet.hpp)
# A snippet may name a result only to show it.
target_compile_options(manual_tests PRIVATE -Wno-unused-variable -Wno-unused-but-set-variable)
add_test(NAME manual_tests COMMAND manual_tests)

file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs/*.md)
set(script ${CMAKE_CURRENT_SOURCE_DIR}/extract.cmake)
foreach(page IN LISTS pages)
  cmake_path(GET page FILENAME name)
  add_custom_command(OUTPUT ${name}.cpp
    COMMAND ${CMAKE_COMMAND} -DPAGE=${page} -DSOURCE=${name}.cpp -P ${script}
    DEPENDS ${page} ${script}
    VERBATIM)
  target_sources(manual_tests PRIVATE ${name}.cpp)
endforeach()
