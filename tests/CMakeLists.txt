find_package(doctest CONFIG REQUIRED)
find_package(rapidcheck CONFIG REQUIRED)

# Timing an unoptimized build would say nothing.
if(NOT CMAKE_BUILD_TYPE STREQUAL Debug)
  add_subdirectory(bench)
endif()
add_subdirectory(fuzz)

# Tests spend their time compiling, not running.
add_compile_options(-O0 $<$<BOOL:${ONNXWRIGHT_FUZZ}>:-fno-sanitize=fuzzer-no-link>)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
target_link_libraries(test_support PUBLIC onnxwright::runtime onnxwright::proto doctest::doctest rapidcheck)

add_subdirectory(manual)

# One program per folder of tests: builder/tensor/*.cpp become builder_tensor_tests.
file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
foreach(source IN LISTS test_sources)
  cmake_path(GET source PARENT_PATH folder)
  string(REPLACE / _ suite ${folder}_tests)
  if(NOT TARGET ${suite})
    add_executable(${suite})
    target_link_libraries(${suite} PRIVATE test_support)
    add_test(NAME ${suite} COMMAND ${suite})
    set_tests_properties(${suite} PROPERTIES ENVIRONMENT RC_PARAMS=seed=1)
  endif()
  target_sources(${suite} PRIVATE ${source})
endforeach()
target_compile_definitions(sdk_command_tests PRIVATE ONNXWRIGHT_COMMAND="$<TARGET_FILE:onnxwright_command>")
add_dependencies(sdk_command_tests onnxwright_command)
target_compile_definitions(sdk_pt2_tests PRIVATE ONNXWRIGHT_COMMAND="$<TARGET_FILE:onnxwright_command>")
add_dependencies(sdk_pt2_tests onnxwright_command)
target_link_libraries(sdk_pt2_tests PRIVATE miniz::miniz)
target_link_libraries(samples_tests PRIVATE llama)

if(ONNXWRIGHT_INSTALL)
  foreach(way installed archive)
    add_test(NAME package_${way} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/package/check.sh ${way} ${PROJECT_BINARY_DIR}
      -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER} "-DCMAKE_CXX_FLAGS=${CMAKE_CXX_FLAGS}"
      "-DCMAKE_PREFIX_PATH=${CMAKE_PREFIX_PATH}")
  endforeach()
  # Both write the build's install_manifest.txt.
  set_tests_properties(package_installed package_archive PROPERTIES RESOURCE_LOCK install)
endif()
# Gives clang-tidy compile commands.
add_library(package_sources OBJECT EXCLUDE_FROM_ALL package/api_tour.cpp package/bridge.cpp)
set_target_properties(package_sources PROPERTIES CXX_STANDARD 20)
target_link_libraries(package_sources PRIVATE onnxwright::runtime onnxwright::proto)
