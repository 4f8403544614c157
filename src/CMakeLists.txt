# Adds the sources in these folders of src/, and in their subfolders, to a target.
function(add_modules target)
  foreach(module ${ARGN})
    file(GLOB_RECURSE sources ${PROJECT_SOURCE_DIR}/src/${module}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    target_sources(${target} PRIVATE ${sources})
    # A new file changes its folder, which makes CMake look again. CONFIGURE_DEPENDS would look on
    # every start of ./play.
    list(TRANSFORM sources REPLACE "/[^/]*$" "" OUTPUT_VARIABLE folders)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folders})
  endforeach()
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
endfunction()

add_library(tictactoe STATIC)
add_library(tictactoe::tictactoe ALIAS tictactoe)
add_modules(tictactoe base notation rules search game computer coach records session)
target_compile_features(tictactoe PUBLIC cxx_std_20)
target_include_directories(tictactoe PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
include(${PROJECT_SOURCE_DIR}/cmake/Languages.cmake)
target_include_directories(tictactoe SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/languages)
set_target_properties(tictactoe PROPERTIES ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(EMSCRIPTEN)
  add_subdirectory(wasm)
  return()
endif()

find_package(Threads REQUIRED)
add_modules(tictactoe arena)
target_link_libraries(tictactoe PRIVATE Threads::Threads)
set_target_properties(tictactoe PROPERTIES POSITION_INDEPENDENT_CODE ON)

if(NOT TICTACTOE_PROGRAM)
  return()
endif()

find_package(CLI11 2.1 REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(Iconv REQUIRED)
set(CURSES_NEED_NCURSES ON)
set(CURSES_NEED_WIDE ON)
find_package(Curses REQUIRED)
include(${PROJECT_SOURCE_DIR}/cmake/Adapters.cmake)

# The parts of the program that the tests call directly.
add_library(tictactoe_host STATIC)
add_modules(tictactoe_host host bots homework terminal)
target_include_directories(tictactoe_host PUBLIC . PRIVATE ${PROJECT_BINARY_DIR}/generated)
target_include_directories(tictactoe_host SYSTEM PRIVATE ${CURSES_INCLUDE_DIRS})
target_link_libraries(tictactoe_host PUBLIC tictactoe PRIVATE Iconv::Iconv nlohmann_json::nlohmann_json ${CURSES_LIBRARIES})

add_library(tictactoe_commands STATIC)
add_modules(tictactoe_commands cli)
target_compile_definitions(tictactoe_commands PRIVATE TICTACTOE_VERSION="${PROJECT_VERSION}")
target_link_libraries(tictactoe_commands PUBLIC tictactoe_host PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)

add_executable(tictactoe_program cli/main.cpp)
set_target_properties(tictactoe_program PROPERTIES OUTPUT_NAME tictactoe RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(tictactoe_program PRIVATE tictactoe_commands)

if(TICTACTOE_ONLINE OR TICTACTOE_DEVELOP)
  add_subdirectory(online)
endif()
if(TICTACTOE_DEVELOP)
  add_executable(typescript_types wasm/typescript.cpp)
  target_link_libraries(typescript_types PRIVATE tictactoe_host nlohmann_json::nlohmann_json)
endif()
