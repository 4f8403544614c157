# An executable of its own, so that a game at home loads none of these libraries.
add_library(tictactoe_online_parts STATIC)
add_modules(tictactoe_online_parts online)
foreach(name microhttpd sqlite3 sodium curl qrencode)
  find_library(${name}_library ${name} REQUIRED)
  find_path(${name}_headers NAMES ${name}.h ${name}/${name}.h REQUIRED)
  target_include_directories(tictactoe_online_parts SYSTEM PRIVATE ${${name}_headers})
  target_link_libraries(tictactoe_online_parts PRIVATE ${${name}_library})
endforeach()
target_link_libraries(tictactoe_online_parts PUBLIC tictactoe_terminal Threads::Threads)

add_executable(tictactoe_online main.cpp)
set_target_properties(tictactoe_online PROPERTIES OUTPUT_NAME tictactoe-online RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(tictactoe_online PRIVATE tictactoe_online_parts)

# cli/handover.cpp and main.cpp look in these places. The page is there once scripts/web has run.
if(TICTACTOE_INSTALL)
  install(TARGETS tictactoe_online DESTINATION libexec/tictactoe)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/build/web/ DESTINATION share/tictactoe/web OPTIONAL)
endif()
