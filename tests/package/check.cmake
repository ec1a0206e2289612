# Installs the build in BUILD under SCRATCH, then builds and runs the project beside this file.
set(strictly WORKING_DIRECTORY ${SCRATCH} COMMAND_ERROR_IS_FATAL ANY)

file(REMOVE_RECURSE ${SCRATCH})
file(MAKE_DIRECTORY ${SCRATCH})
execute_process(COMMAND ${CMAKE_COMMAND} --install ${BUILD} --prefix ${SCRATCH}/prefix ${strictly})
execute_process(COMMAND ${CMAKE_COMMAND} -S ${CMAKE_CURRENT_LIST_DIR} -B project -G ${GENERATOR}
  -DCMAKE_CXX_COMPILER=${COMPILER} "-DCMAKE_PREFIX_PATH=${SCRATCH}/prefix;${PREFIX_PATH}" ${strictly})
execute_process(COMMAND ${CMAKE_COMMAND} --build project ${strictly})
execute_process(COMMAND ${SCRATCH}/project/classifier ${strictly})
