# A user's project, built against the installed package by check.cmake.
cmake_minimum_required(VERSION 3.25)
project(classifier CXX)

find_package(onnxwright CONFIG REQUIRED)

add_executable(classifier classifier.cpp)
target_link_libraries(classifier PRIVATE onnxwright::runtime)
