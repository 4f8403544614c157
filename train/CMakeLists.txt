# A program train_NAME from each NAME.cpp and its NAME_*.cpp. They are never shipped.

foreach(name ultimate gomoku book)
  file(GLOB sources CONFIGURE_DEPENDS ${name}*.cpp)
  add_executable(train_${name} ${sources} task.cpp)
  target_include_directories(train_${name} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(train_${name} PRIVATE tictactoe)
  # These let loops be vectorised, and change no result.
  target_compile_options(train_${name} PRIVATE -fno-math-errno -fno-trapping-math)
endforeach()
