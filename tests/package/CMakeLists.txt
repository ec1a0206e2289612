# A user's project. check.sh builds a copy of it outside the checkout.
cmake_minimum_required(VERSION 4.4)
project(tour CXX)

if(REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(onnxwright GIT_REPOSITORY ${REPOSITORY} GIT_TAG main)
  FetchContent_MakeAvailable(onnxwright)
else()
  find_package(onnxwright 0.1 CONFIG REQUIRED)
endif()

# The oldest standard that the public headers serve.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

add_executable(api_tour api_tour.cpp)
target_compile_options(api_tour PRIVATE -O0 -Wall -Wextra)
target_link_libraries(api_tour PRIVATE onnxwright::onnxwright)
if(WITHOUT_SESSION)
  target_compile_definitions(api_tour PRIVATE WITHOUT_SESSION)
else()
  target_link_libraries(api_tour PRIVATE onnxwright::runtime)
endif()

add_executable(bridge bridge.cpp)
target_compile_options(bridge PRIVATE -O0)
target_link_libraries(bridge PRIVATE onnxwright::proto)
