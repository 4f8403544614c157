# An executable of its own, so that a first game compiles none of it.
find_package(LibArchive REQUIRED)
find_path(VTERM_INCLUDE_DIR vterm.h REQUIRED)
find_library(VTERM_LIBRARY vterm REQUIRED)
include(${PROJECT_SOURCE_DIR}/cmake/Adapters.cmake)

add_library(tictactoe_classroom_parts STATIC)
add_modules(tictactoe_classroom_parts ${classroom_modules})
target_include_directories(tictactoe_classroom_parts PRIVATE ${PROJECT_BINARY_DIR}/generated ${VTERM_INCLUDE_DIR})
target_link_libraries(tictactoe_classroom_parts PUBLIC tictactoe_terminal PRIVATE LibArchive::LibArchive ${VTERM_LIBRARY})

add_executable(tictactoe_classroom main.cpp)
set_target_properties(tictactoe_classroom PROPERTIES OUTPUT_NAME tictactoe-classroom RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(tictactoe_classroom PRIVATE tictactoe_classroom_parts)

# cli/handover.cpp looks here.
if(TICTACTOE_INSTALL)
  install(TARGETS tictactoe_classroom DESTINATION libexec/tictactoe)
endif()
