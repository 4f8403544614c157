# The core as one WebAssembly file, with no glue code: web/src/wasm.ts provides its few imports.

# Vector code must stay within its own functions, which web/src/runtime.ts blanks in a browser that
# has no SIMD. Link-time optimisation would spread it.
file(GLOB_RECURSE vector_sources ../search/*_wasm.cpp)
if(vector_sources)
  set_source_files_properties(
    ${vector_sources} DIRECTORY ..
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS "-O3;-msimd128;-fno-lto")
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(core ${sources})
set_target_properties(
  core PROPERTIES SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} UNITY_BUILD ON
                  UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(core PRIVATE -Oz)
target_include_directories(core PRIVATE ..)
target_link_libraries(core PRIVATE tictactoe)
target_link_options(
  core PRIVATE -Oz -flto -fwasm-exceptions --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH=1
  -sINITIAL_MEMORY=4MB -sTOTAL_STACK=2MB -sMALLOC=emmalloc)
