include(${PROJECT_SOURCE_DIR}/cmake/Rooms.cmake)

if(EMSCRIPTEN)
  include(wasm/flags.cmake)
else()
  set(TICTACTOE_WARM_FLAGS -O1)
  set(TICTACTOE_COLD_FLAGS -Og)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()

# The hot rooms come first: of the copies of an inline function, the linker keeps the first.
add_library(tictactoe STATIC)
add_library(tictactoe::tictactoe ALIAS tictactoe)
add_rooms(tictactoe HOT search game)
add_rooms(tictactoe WARM computer rules coach)
add_rooms(tictactoe COLD session base)
target_compile_features(tictactoe PUBLIC cxx_std_20)
target_include_directories(tictactoe PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
set_target_properties(tictactoe PROPERTIES ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(EMSCRIPTEN)
  add_subdirectory(wasm)
  return()
endif()

find_package(Threads REQUIRED)
add_rooms(tictactoe WARM arena)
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
add_rooms(tictactoe_host COLD terminal host bots)
target_include_directories(room_terminal SYSTEM PRIVATE ${CURSES_INCLUDE_DIRS})
target_include_directories(tictactoe_host PUBLIC .)
target_link_libraries(tictactoe_host PUBLIC tictactoe ${CURSES_LIBRARIES})

add_library(tictactoe_commands STATIC)
add_rooms(tictactoe_commands COLD cli)
target_link_libraries(room_cli PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(room_cli PRIVATE TICTACTOE_VERSION="${PROJECT_VERSION}")
target_link_libraries(tictactoe_commands PUBLIC tictactoe_host)

add_executable(tictactoe_program cli/main.cpp)
set_target_properties(tictactoe_program PROPERTIES OUTPUT_NAME tictactoe RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(tictactoe_program PRIVATE tictactoe_commands)

if(TICTACTOE_ONLINE OR TICTACTOE_DEVELOP)
  add_subdirectory(online)
endif()
