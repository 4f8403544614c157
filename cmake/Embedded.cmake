# Writes generated/embedded.hpp. The adapters for learners' programs and the pages are built into
# the classroom, so that it needs no file beside it.
file(GLOB files builder/adapters/*.* review/page/review.* review/page/evidence.js
     tournament/standings.*)
# As in add_modules(). With CONFIGURE_DEPENDS, ./play would say at every start that it builds.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS builder/adapters review/page tournament)
set(texts "")
foreach(file ${files})
  file(READ ${file} text)
  get_filename_component(name ${file} NAME)
  string(MAKE_C_IDENTIFIER ${name} identifier)
  string(APPEND texts "constexpr const char* ${identifier} = R\"embedded(${text})embedded\";\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
endforeach()
file(
  CONFIGURE
  OUTPUT ${PROJECT_BINARY_DIR}/generated/embedded.hpp
  CONTENT "#pragma once\nnamespace ttt::embedded {\n@texts@}\n"
  @ONLY)
