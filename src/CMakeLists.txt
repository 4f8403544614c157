include(${PROJECT_SOURCE_DIR}/cmake/Rooms.cmake)

if(EMSCRIPTEN)
  include(wasm/flags.cmake)
else()
  set(TICTACTOE_COLD_FLAGS -O1)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()

# The hot rooms come first: of the copies of an inline function, the linker keeps the first.
add_library(tictactoe STATIC)
add_library(tictactoe::tictactoe ALIAS tictactoe)
add_room(tictactoe search HOT)
add_room(tictactoe game HOT)
add_room(tictactoe rules)
add_room(tictactoe base)
add_room(tictactoe computer)
add_room(tictactoe coach)
add_room(tictactoe session)
target_compile_features(tictactoe PUBLIC cxx_std_20)
target_include_directories(tictactoe PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
set_target_properties(tictactoe PROPERTIES ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(EMSCRIPTEN)
  add_subdirectory(wasm)
  return()
endif()

find_package(Threads REQUIRED)
add_room(tictactoe arena)
target_link_libraries(tictactoe PRIVATE Threads::Threads)

if(NOT TICTACTOE_PROGRAM)
  return()
endif()

find_package(CLI11 2.1 REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
set(CURSES_NEED_NCURSES ON)
set(CURSES_NEED_WIDE ON)
find_package(Curses REQUIRED)

# The parts of the program that the tests call directly.
add_library(tictactoe_host STATIC)
add_room(tictactoe_host host)
add_room(tictactoe_host bots)
add_room(tictactoe_host terminal)
target_include_directories(room_terminal SYSTEM PRIVATE ${CURSES_INCLUDE_DIRS})
target_include_directories(tictactoe_host PUBLIC .)
target_link_libraries(tictactoe_host PUBLIC tictactoe ${CURSES_LIBRARIES})

add_library(tictactoe_commands STATIC)
add_room(tictactoe_commands cli)
target_link_libraries(room_cli PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(room_cli PRIVATE TICTACTOE_VERSION="${PROJECT_VERSION}")
target_link_libraries(tictactoe_commands PUBLIC tictactoe_host)

add_executable(tictactoe_program cli/main.cpp)
set_target_properties(tictactoe_program PROPERTIES OUTPUT_NAME tictactoe RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(tictactoe_program PRIVATE tictactoe_commands)

if(TICTACTOE_ONLINE OR TICTACTOE_DEVELOP)
  add_subdirectory(online)
endif()
