onnxwright_library(onnxwright src)
set_target_properties(onnxwright_onnxwright PROPERTIES OUTPUT_NAME onnxwright)
target_link_libraries(onnxwright_onnxwright
  PUBLIC onnxwright::functions
  PRIVATE miniz::miniz libdeflate::libdeflate_shared $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
target_precompile_headers(onnxwright_onnxwright PRIVATE
  <algorithm> <functional> <map> <memory> <optional> <span> <stdexcept> <string> <unordered_map>
  <variant> <vector>)
# As with the lowerings, the builder does the work, but for what runs for each module or byte.
target_compile_options(onnxwright_onnxwright PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O1>)
file(GLOB busy_sources CONFIGURE_DEPENDS
  src/json/*.cpp src/nn/layer.cpp src/nn/module.cpp src/nn/quantization.cpp src/nn/scopes.cpp
  src/pt2/weights.cpp)
set_source_files_properties(${busy_sources} PROPERTIES
  COMPILE_OPTIONS $<$<NOT:$<CONFIG:Debug>>:-O2> SKIP_PRECOMPILE_HEADERS ON)

if(ONNXWRIGHT_RUNTIME)
  find_package(onnxruntime CONFIG REQUIRED)
  # Some builds put the headers a few folders below the one that their CMake target names.
  get_target_property(runtime_includes onnxruntime::onnxruntime INTERFACE_INCLUDE_DIRECTORIES)
  find_path(ONNXRUNTIME_HEADERS onnxruntime_cxx_api.h
    HINTS ${runtime_includes} PATH_SUFFIXES core/session REQUIRED)

  onnxwright_library(runtime runtime)
  target_include_directories(onnxwright_runtime SYSTEM PRIVATE ${ONNXRUNTIME_HEADERS})
  target_link_libraries(onnxwright_runtime
    PUBLIC onnxwright::onnxwright
    PRIVATE onnxruntime::onnxruntime)
endif()

if(ONNXWRIGHT_COMMAND)
  find_package(CLI11 CONFIG REQUIRED)
  find_package(indicators CONFIG REQUIRED)
  add_executable(onnxwright_command
    command/dot.cpp command/lowerings.cpp command/main.cpp command/summary.cpp)
  set_target_properties(onnxwright_command PROPERTIES OUTPUT_NAME onnxwright)
  # CLI11 and std::regex take long to optimize, and run once.
  set_source_files_properties(command/lowerings.cpp command/main.cpp PROPERTIES COMPILE_OPTIONS -O0)
  # Of the copies of an inline function, the linker keeps the first. Were that one of those files'
  # copies, it would slow every string in the process, libonnx's too.
  if(NOT BUILD_SHARED_LIBS AND CMAKE_SYSTEM_NAME STREQUAL Linux)
    target_link_options(onnxwright_command PRIVATE LINKER:--whole-archive
      $<TARGET_FILE:onnxwright::builder> $<TARGET_FILE:onnxwright::onnxwright> LINKER:--no-whole-archive)
  endif()
  target_compile_definitions(onnxwright_command PRIVATE ONNXWRIGHT_VERSION="${PROJECT_VERSION}")
  target_link_libraries(onnxwright_command PRIVATE
    onnxwright::onnxwright CLI11::CLI11 indicators::indicators absl::strings absl::str_format)
endif()
