# What `cmake --install` and CPack deliver. All of it works from whatever prefix it is moved to.
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/onnxwright)

# Builds all that is installed, and nothing else.
add_custom_target(onnxwright_installed)

# Readies the targets that follow to run from FOLDER. They seek our libraries relative to it, and
# then the dependencies where the build found them. CMake's link path would leave out those inside
# the checkout, which is where ./dev puts them.
function(onnxwright_run_from folder)
  file(RELATIVE_PATH to_libraries ${folder} ${CMAKE_INSTALL_FULL_LIBDIR})
  set_property(TARGET ${ARGN} APPEND PROPERTY INSTALL_RPATH
    $ORIGIN/${to_libraries} $<TARGET_FILE_DIR:ONNX::onnx>)
  set_target_properties(${ARGN} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
  if(NOT BUILD_SHARED_LIBS)
    # Otherwise CMake holds room for the path with empty entries, which mean the working directory.
    set_target_properties(${ARGN} PROPERTIES BUILD_WITH_INSTALL_RPATH ON)
  endif()
  add_dependencies(onnxwright_installed ${ARGN})
endfunction()

# Installs the libraries that follow, and the file EXPORT_SET.cmake that imports them.
function(onnxwright_export export_set)
  onnxwright_run_from(${CMAKE_INSTALL_FULL_LIBDIR} ${ARGN})
  install(TARGETS ${ARGN} EXPORT ${export_set} INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(EXPORT ${export_set} NAMESPACE onnxwright:: DESTINATION ${package_folder})
endfunction()

install(DIRECTORY builder/include/ ops/include/ functions/include/ sdk/include/ TYPE INCLUDE)
onnxwright_export(onnxwrightTargets
  onnxwright_builder onnxwright_proto onnxwright_ops onnxwright_functions onnxwright_onnxwright)
if(ONNXWRIGHT_RUNTIME)
  onnxwright_export(onnxwrightRuntimeTargets onnxwright_runtime)
endif()
if(ONNXWRIGHT_COMMAND)
  onnxwright_run_from(${CMAKE_INSTALL_FULL_BINDIR} onnxwright_command)
  install(TARGETS onnxwright_command)
endif()

configure_package_config_file(${CMAKE_CURRENT_LIST_DIR}/onnxwrightConfig.cmake.in
  package/onnxwrightConfig.cmake INSTALL_DESTINATION ${package_folder})
write_basic_package_version_file(package/onnxwrightConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(DIRECTORY ${PROJECT_BINARY_DIR}/package/ DESTINATION ${package_folder})

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ)
  set(CPACK_SYSTEM_NAME ${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
  set(CPACK_SOURCE_GENERATOR TGZ)
  set(CPACK_SOURCE_IGNORE_FILES ${PROJECT_SOURCE_DIR}/build/ /[.]git/)
  include(CPack)
endif()
