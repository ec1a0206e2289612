cmake_minimum_required(VERSION 4.4)
project(onnxwright VERSION 0.1.0 DESCRIPTION "A C++20 SDK for writing ONNX models" LANGUAGES CXX)

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
  message(FATAL_ERROR "onnxwright needs GCC 16 or later, not ${CMAKE_CXX_COMPILER_VERSION}")
endif()

include(CMakeDependentOption)
include(GNUInstallDirs)

find_package(Threads REQUIRED)
find_package(Protobuf CONFIG REQUIRED)
find_package(ONNX 1.22 CONFIG REQUIRED)
find_package(absl CONFIG REQUIRED)
find_package(nlohmann_json 3.12 CONFIG REQUIRED)
find_package(miniz CONFIG REQUIRED)
find_package(libdeflate CONFIG REQUIRED)
find_package(onnxruntime CONFIG QUIET)

option(ONNXWRIGHT_RUNTIME "Build Session, on ONNX Runtime" ${onnxruntime_FOUND})
option(ONNXWRIGHT_COMMAND "Build the onnxwright command" ${PROJECT_IS_TOP_LEVEL})
option(ONNXWRIGHT_INSTALL "Add the rules for cmake --install" ${PROJECT_IS_TOP_LEVEL})
cmake_dependent_option(ONNXWRIGHT_TESTS "Build the tests and samples" ${PROJECT_IS_TOP_LEVEL}
  "ONNXWRIGHT_RUNTIME;ONNXWRIGHT_COMMAND" OFF)
option(ONNXWRIGHT_UNITY "Compile related sources together, which is faster to build and to run" ON)
option(ONNXWRIGHT_FUZZ "Build the fuzz targets with the tests, which needs Clang" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The type of build" FORCE)
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
add_compile_options(-Wall -Wextra -Wpedantic)

# What an enclosing project may have chosen for itself, and these sources are not written for.
set(CMAKE_UNITY_BUILD OFF)
if(BUILD_SHARED_LIBS AND CMAKE_CXX_VISIBILITY_PRESET)
  set(CMAKE_CXX_VISIBILITY_PRESET default)
endif()

# Makes the library onnxwright::NAME from the sources under SOURCE_FOLDER.
function(onnxwright_library name source_folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${source_folder}/*.cpp)
  set(target onnxwright_${name})
  add_library(${target} ${sources})
  add_library(onnxwright::${name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name}
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
  # The public headers do not make a C++20 project change its standard.
  target_compile_features(${target} PRIVATE cxx_std_23 INTERFACE cxx_std_20)
  # Position-independent code would otherwise keep GCC from inlining any function with a linkable name.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
  target_include_directories(${target}
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
    PRIVATE ${source_folder})
endfunction()

# Compiles the library's sources in the FOLDERS under src/ that follow as one file.
function(onnxwright_compile_together target)
  list(TRANSFORM ARGN REPLACE "(.+)" "src/\\1/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB sources ${patterns})
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${ARGV1})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${ONNXWRIGHT_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()

if(ONNXWRIGHT_TESTS)
  enable_testing()
endif()

add_subdirectory(builder)
add_subdirectory(ops)
add_subdirectory(functions)
add_subdirectory(sdk)

if(ONNXWRIGHT_INSTALL)
  include(sdk/package/install.cmake)
endif()

if(ONNXWRIGHT_TESTS)
  add_subdirectory(samples)
  add_subdirectory(tests)
endif()
