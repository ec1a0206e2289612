# A libFuzzer program fuzz_NAME for each NAME.cpp. They may include the libraries' private headers.
add_library(fuzz_support STATIC EXCLUDE_FROM_ALL ../support/seeds.cpp ../support/temporary_folder.cpp)
target_include_directories(fuzz_support PUBLIC .. ../../builder/src ../../sdk/src)
target_link_libraries(fuzz_support PUBLIC
  onnxwright::onnxwright onnxwright::proto absl::flat_hash_map absl::strings miniz::miniz
  nlohmann_json::nlohmann_json)

file(GLOB fuzz_sources CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS fuzz_sources)
  cmake_path(GET source STEM name)
  if(ONNXWRIGHT_FUZZ)
    add_executable(fuzz_${name} ${source})
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    # Gives clang-tidy a compile command.
    add_library(fuzz_${name} OBJECT EXCLUDE_FROM_ALL ${source})
  endif()
  target_link_libraries(fuzz_${name} PRIVATE fuzz_support)
endforeach()
