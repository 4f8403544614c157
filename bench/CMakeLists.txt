find_package(benchmark REQUIRED)

add_library(baselines STATIC baselines.cpp)
target_include_directories(baselines PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(baselines PUBLIC tictactoe)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/baselines\\.cpp$")
foreach(source ${sources})
  cmake_path(GET source STEM name)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE baselines naive benchmark::benchmark_main)
endforeach()
