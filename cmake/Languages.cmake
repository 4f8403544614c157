# Writes languages/po_texts.hpp, with the text of each file in po/.
file(GLOB po_files ${PROJECT_SOURCE_DIR}/po/*.po)
set(entries "{\"en\", \"\"},\n")
foreach(file ${po_files})
  file(READ ${file} text)
  cmake_path(GET file STEM code)
  string(APPEND entries "{\"${code}\", R\"po(${text})po\"},\n")
endforeach()
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/po ${po_files})
file(
  CONFIGURE
  OUTPUT ${PROJECT_BINARY_DIR}/languages/po_texts.hpp
  CONTENT "#pragma once
#include <array>
#include <string_view>
#include <utility>
constexpr auto po_texts = std::to_array<std::pair<std::string_view, const char*>>({
@entries@});
"
  @ONLY)
