# The core as one WebAssembly file, with no glue code: web/src/wasm.ts provides its few imports.

# find_package would add the host's whole include folder, and its C library with it.
find_path(JSON_FOLDER nlohmann/json.hpp PATHS /usr/include /usr/local/include /opt/homebrew/include
          NO_CMAKE_FIND_ROOT_PATH REQUIRED)
file(COPY ${JSON_FOLDER}/nlohmann DESTINATION ${CMAKE_CURRENT_BINARY_DIR}/include)

add_executable(core entry.cpp requests.cpp snapshot.cpp)
set_target_properties(core PROPERTIES SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_options(core PRIVATE -Oz)
target_include_directories(core PRIVATE ..)
target_include_directories(core SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/include)
target_link_libraries(core PRIVATE tictactoe)
target_link_options(
  core PRIVATE -Os -fwasm-exceptions --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH=1
  -sINITIAL_MEMORY=4MB -sTOTAL_STACK=2MB -sEXPORTED_FUNCTIONS=_request_buffer,_respond)
