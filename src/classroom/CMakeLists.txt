# An executable of its own, so that a first game compiles none of it.
find_package(LibArchive REQUIRED)
include(${PROJECT_SOURCE_DIR}/cmake/Embedded.cmake)

add_library(tictactoe_classroom_parts STATIC)
add_modules(tictactoe_classroom_parts ${classroom_modules})
target_include_directories(tictactoe_classroom_parts PRIVATE ${PROJECT_BINARY_DIR}/generated)
target_link_libraries(tictactoe_classroom_parts PUBLIC tictactoe_terminal PRIVATE LibArchive::LibArchive)
foreach(name vterm csv microhttpd)
  find_library(${name}_library ${name} REQUIRED)
  find_path(${name}_headers ${name}.h REQUIRED)
  target_include_directories(tictactoe_classroom_parts SYSTEM PRIVATE ${${name}_headers})
  target_link_libraries(tictactoe_classroom_parts PRIVATE ${${name}_library})
endforeach()

add_executable(tictactoe_classroom main.cpp)
set_target_properties(tictactoe_classroom PROPERTIES OUTPUT_NAME tictactoe-classroom RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(tictactoe_classroom PRIVATE tictactoe_classroom_parts)

# cli/handover.cpp looks here.
if(TICTACTOE_INSTALL)
  install(TARGETS tictactoe_classroom DESTINATION libexec/tictactoe)
endif()
