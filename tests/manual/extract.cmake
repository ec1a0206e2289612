# Writes the cpp blocks of the Markdown file PAGE to SOURCE, as test cases.
#
# A block with `int main()` is a program, and a test of its own. The other blocks are statements,
# which make one test: each block is a scope inside that of the one before.
#
# Texts are always quoted here, since C++ is full of CMake's list separator.
cmake_minimum_required(VERSION 4.4)

# Turns what the code in `variable` states into checks, keeping each line in its place.
function(add_checks variable)
  set(code "\n${${variable}}")
  set(rest "[^\n]*")
  set(comment "; +// ")
  string(REGEX REPLACE "(\n *[A-Za-z0-9_:]+ ([a-z0-9_]+) = ${rest})${comment}=> (${rest})"
    "\\1; CHECK(shown(\\2) == R\"~(\\3)~\");" code "${code}")
  string(REGEX REPLACE "\n(${rest})${comment}=> (${rest})"
    "\nCHECK(shown(\\1) == R\"~(\\2)~\");" code "${code}")
  string(REGEX REPLACE "\n(${rest})${comment}throws (${rest})"
    "\nCHECK_ERROR((\\1), R\"~(\\2)~\");" code "${code}")
  if(code MATCHES "${rest}// (=>|throws)${rest}")
    message(FATAL_ERROR "${PAGE}: a result must follow a statement on its line:\n${CMAKE_MATCH_0}")
  endif()
  string(REGEX REPLACE "([\n ])assert\\(" "\\1CHECK_UNARY(" code "${code}")
  string(REGEX REPLACE "[a-z0-9_]+\\.finish\\([^()]*\\)" "checked(\\0)" code "${code}")
  string(REPLACE "std::cout" "printed()" code "${code}")
  set(${variable} "${code}" PARENT_SCOPE)
endfunction()

cmake_path(GET PAGE FILENAME page_name)
file(READ "${PAGE}" text)
set(line 0)
foreach(part includes programs statements closing_braces)
  set(${part} "")
endforeach()

while(text MATCHES "```(cpp|c\\+\\+)[^\n]*\n")
  string(FIND "${text}" "${CMAKE_MATCH_0}" start)
  string(LENGTH "${CMAKE_MATCH_0}" fence_length)
  math(EXPR start "${start} + ${fence_length}")
  string(SUBSTRING "${text}" 0 ${start} passed)
  string(SUBSTRING "${text}" ${start} -1 text)
  string(REGEX REPLACE "[^\n]+" "" newlines "${passed}")
  string(LENGTH "${newlines}" count)
  math(EXPR line "${line} + ${count}")

  string(FIND "${text}" "```" end)
  string(SUBSTRING "${text}" 0 ${end} code)
  string(SUBSTRING "${text}" ${end} -1 following)
  set(output "")
  if(following MATCHES "^```[^`]*```output\n([^`]*)```")
    set(output "${CMAKE_MATCH_1}")
  endif()
  set(check_output "CHECK(take_printed() == without_lines(R\"~(${output})~\"));")

  string(REGEX MATCHALL "#include <[^>]+>" headers "${code}")
  list(APPEND includes ${headers})
  string(REGEX REPLACE "#include <[^>]+>" "" code "${code}")
  add_checks(code)
  set(position "#line ${line} \"${PAGE}\"")

  if(code MATCHES "\nint main\\(\\)")
    string(REPLACE "\nint main()" "\nvoid program()" code "${code}")
    string(APPEND programs "namespace { namespace line_${line} {\n${position}${code}"
      "TEST_CASE_FIXTURE(Sandbox, \"${page_name}:${line}\") { program(); ${check_output} } } }\n")
  else()
    string(APPEND statements "{\n${position}${code}${check_output}\n")
    string(APPEND closing_braces "}")
  endif()
endwhile()

if(NOT statements STREQUAL "")
  set(statements "TEST_CASE_FIXTURE(Sandbox, \"${page_name}\") {\nusing namespace onnxwright;\n${statements}${closing_braces} }\n")
endif()
list(JOIN includes "\n" includes)
file(WRITE "${SOURCE}"
  "#include \"manual/snippet.hpp\"\n${includes}\nusing namespace manual;\n${programs}${statements}")
