foreach(name beginner my_player)
  add_executable(${name} ${name}.cpp)
  target_link_libraries(${name} PRIVATE tictactoe::tictactoe)
endforeach()

add_executable(minimax minimax.cpp)
target_compile_features(minimax PRIVATE cxx_std_20)

enable_language(C)
add_executable(starter_bot starter_bot.c)
