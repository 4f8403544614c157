# Writes generated/adapters.hpp. The adapters for learners' programs are built into the program,
# so that it needs no file beside it.
set(adapters "")
foreach(name function.py function.cjs cs50.py console.py console.cjs package.cjs clock.js page.js library.c Thread.java lenient.hpp conio.h windows.h)
  set(file ${PROJECT_SOURCE_DIR}/src/classroom/builder/adapters/${name})
  file(READ ${file} text)
  string(MAKE_C_IDENTIFIER ${name} identifier)
  string(APPEND adapters "constexpr const char* ${identifier} = R\"adapter(${text})adapter\";\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
endforeach()
file(
  CONFIGURE
  OUTPUT ${PROJECT_BINARY_DIR}/generated/adapters.hpp
  CONTENT "#pragma once\nnamespace ttt::adapters {\n@adapters@}\n"
  @ONLY)
