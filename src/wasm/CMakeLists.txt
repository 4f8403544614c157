# The core as one WebAssembly file, with no glue code: web/src/wasm.ts provides its few imports.

# Vector code must stay within its own functions, which web/src/runtime.ts blanks in a browser that
# has no SIMD. Link-time optimisation would spread it.
file(GLOB_RECURSE vector_sources ../search/*_wasm.cpp)
if(vector_sources)
  set_source_files_properties(
    ${vector_sources} DIRECTORY ..
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS "-O3;-msimd128;-fno-lto")
endif()

function(add_wasm name)
  add_executable(${name} ${ARGN})
  set_target_properties(
    ${name} PROPERTIES SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} UNITY_BUILD ON
                       UNITY_BUILD_BATCH_SIZE 0)
  target_compile_features(${name} PRIVATE cxx_std_20)
  target_link_options(${name} PRIVATE -Oz -fwasm-exceptions --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH=1)
endfunction()

function(add_core name)
  add_wasm(${name} ${ARGN})
  target_compile_options(${name} PRIVATE -Oz)
  target_include_directories(${name} PRIVATE ..)
  target_link_libraries(${name} PRIVATE tictactoe)
  target_link_options(${name} PRIVATE -flto -sINITIAL_MEMORY=4MB -sTOTAL_STACK=2MB -sMALLOC=emmalloc
                      "SHELL:--js-library ${CMAKE_CURRENT_SOURCE_DIR}/imports.js"
                      -Wl,--wrap=_ZNSt3__220__throw_system_errorEiPKc) # See no_printf.cpp.
endfunction()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_core(core ${sources})

# Only the tests and the benchmark build this one.
add_core(searches entry.cpp no_printf.cpp ${PROJECT_SOURCE_DIR}/tests/wasm/searches.cpp)
set_target_properties(searches PROPERTIES EXCLUDE_FROM_ALL ON)

add_wasm(unpacker unpacker/lzma.cpp)
target_compile_options(unpacker PRIVATE -fno-lto -fno-unroll-loops)
target_link_options(unpacker PRIVATE -sINITIAL_MEMORY=128KB -sTOTAL_STACK=64KB)
