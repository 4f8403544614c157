cmake_minimum_required(VERSION 3.22)
project(
  tictactoe
  VERSION 1.2.0
  DESCRIPTION "Tic-tac-toe and its family, with a coach and a test bench for bots"
  LANGUAGES CXX)

# Inside another project only the library is built, and it needs nothing but a compiler.
option(TICTACTOE_PROGRAM "Build the terminal program" ${PROJECT_IS_TOP_LEVEL})
option(TICTACTOE_INSTALL "Add install and package rules" ${PROJECT_IS_TOP_LEVEL})
option(TICTACTOE_DEVELOP "Build the tests, examples and benchmarks" OFF)
option(TICTACTOE_ONLINE "Build the server and its client" OFF)
option(TICTACTOE_PYTHON "Build the Python module" OFF)
option(TICTACTOE_QUICK_BUILD "Build in less time, for ./play and pip" OFF)
option(TICTACTOE_FUZZ "Build the fuzz targets with libFuzzer (needs clang)" OFF)
if(TICTACTOE_QUICK_BUILD)
  set(TICTACTOE_CLASSROOM OFF CACHE BOOL "./play turns it on at first use")
endif()
option(TICTACTOE_CLASSROOM "Build grade, check, match and tournament" ON)
# ./play's copy of the library serves the game alone, and leaves the arena to the classroom.
if(TICTACTOE_QUICK_BUILD AND NOT TICTACTOE_PYTHON AND NOT TICTACTOE_DEVELOP)
  set(library_is_for_the_game ON)
endif()

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  # Fused multiply-adds round differently, and a seed must give the same game everywhere.
  add_compile_options(-ffp-contract=off)
  if(TICTACTOE_DEVELOP OR CMAKE_COMPILE_WARNING_AS_ERROR)
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow)
  endif()
endif()

if(EMSCRIPTEN)
  # Every browser with SIMD has the other three, which save a little size.
  add_compile_options(-fwasm-exceptions -msimd128 -mbulk-memory -msign-ext -mnontrapping-fptoint)
  # Nothing asks for a type, and a page never exits.
  add_compile_options(-fno-rtti -fno-c++-static-destructors)
endif()

include(GNUInstallDirs)
if(TICTACTOE_DEVELOP)
  enable_testing()
endif()
add_subdirectory(src)

if(TICTACTOE_DEVELOP)
  add_subdirectory(examples)
  add_subdirectory(tests)
  add_subdirectory(bench)
  add_subdirectory(train)
endif()
if(TICTACTOE_DEVELOP OR TICTACTOE_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
if(TICTACTOE_QUICK_BUILD)
  include(cmake/QuickBuild.cmake)
elseif(TICTACTOE_DEVELOP)
  include(cmake/PrecompiledHeaders.cmake)
endif()
if(PROJECT_IS_TOP_LEVEL AND NOT EMSCRIPTEN)
  include(cmake/Docs.cmake)
endif()
if(TICTACTOE_INSTALL)
  include(cmake/Install.cmake)
endif()
