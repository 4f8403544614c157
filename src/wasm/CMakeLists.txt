# The core as one WebAssembly file, with no glue code: web/src/wasm.ts provides its few imports.

# The page is built for size, and only its searches for speed. A file must get just one such
# flag, since Emscripten lets no later one undo -Oz.
get_target_property(sources tictactoe SOURCES)
set_source_files_properties(${sources} TARGET_DIRECTORY tictactoe PROPERTIES COMPILE_OPTIONS "-Oz;-flto")
list(FILTER sources INCLUDE REGEX "/src/(search/|rules/(grid|ultimate|stacking)\\.)")
list(FILTER sources EXCLUDE REGEX "/(general_search|line_symmetries)\\.")
# Only the networks get vector code. Emscripten 3.1.6 vectorises alpha_beta.cpp wrongly.
set_source_files_properties(${sources} TARGET_DIRECTORY tictactoe
                            PROPERTIES COMPILE_OPTIONS "-O2;-fno-vectorize;-fno-slp-vectorize")
set_source_files_properties(../search/general/judge.cpp ../search/general/line_board.cpp
                            TARGET_DIRECTORY tictactoe PROPERTIES COMPILE_OPTIONS "-Os;-fno-vectorize;-fno-slp-vectorize")
set_source_files_properties(../search/ultimate/kernels.cpp ../search/grid/network.cpp
                            TARGET_DIRECTORY tictactoe PROPERTIES COMPILE_OPTIONS -O3)

# The host's whole include folder would hide Emscripten's own headers, so only this one is linked.
find_path(json_headers nlohmann/json.hpp REQUIRED NO_CMAKE_FIND_ROOT_PATH
          PATHS /usr/include /usr/local/include /opt/homebrew/include)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include)
file(CREATE_LINK ${json_headers}/nlohmann ${PROJECT_BINARY_DIR}/include/nlohmann SYMBOLIC)

function(add_wasm name)
  add_executable(${name} entry.cpp ${ARGN})
  set_target_properties(${name} PROPERTIES SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  target_include_directories(${name} PRIVATE ..)
  target_include_directories(${name} SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/include)
  target_link_libraries(${name} PRIVATE tictactoe)
  target_compile_options(${name} PRIVATE -Oz -flto)
  target_link_options(${name} PRIVATE -Oz -flto -fwasm-exceptions -msimd128 --no-entry -sSTANDALONE_WASM
                      -sALLOW_MEMORY_GROWTH=1 -sINITIAL_MEMORY=4MB -sTOTAL_STACK=2MB -sMALLOC=emmalloc
                      -sBINARYEN_EXTRA_PASSES=--converge)
endfunction()

set(page requests.cpp session.cpp ../online/events.cpp ../online/friend_client.cpp ../online/match_json.cpp)
add_wasm(core ${page})

# The JavaScript package has one core for its element and its own calls. It can spare the size for
# faster copies of what a search through `Game` spends its time in.
add_library(fast_rules OBJECT EXCLUDE_FROM_ALL package_slots.cpp ../env/actions.cpp ../game/catalogue.cpp
                                               ../rules/board_text.cpp ../rules/grid_facts.cpp ../rules/line_game.cpp)
target_include_directories(fast_rules PRIVATE ..)
target_link_libraries(fast_rules PRIVATE tictactoe)
target_compile_options(fast_rules PRIVATE -O2 -fno-vectorize -fno-slp-vectorize)
add_wasm(engine ${page} package_requests.cpp $<TARGET_OBJECTS:fast_rules>)

# Only the tests and the benchmark build this one.
add_wasm(searches ${PROJECT_SOURCE_DIR}/tests/wasm/searches.cpp)
set_target_properties(engine searches PROPERTIES EXCLUDE_FROM_ALL ON)
