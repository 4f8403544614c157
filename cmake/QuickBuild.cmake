# For ./play, pip and the sanitizers. Most of a first build would go on reading the same headers
# again, and on optimising code that is never hot. So several folders are compiled as one unity
# group, and only the searches with the full optimiser.
function(compile_together target optimisation)
  list(TRANSFORM ARGN REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/\\1/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources ${patterns})
  # scripts/lint reads the groups too, and clang's analyzer looks into included sources only under
  # this name.
  string(MAKE_C_IDENTIFIER UnifiedSource_${ARGV2} group)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  set_property(SOURCE ${sources} TARGET_DIRECTORY ${target} PROPERTY UNITY_GROUP ${group})
  # A source with options of its own would leave its group, so they go to the group's file.
  get_target_property(folder ${target} BINARY_DIR)
  set_property(SOURCE ${folder}/CMakeFiles/${target}.dir/Unity/unity_${group}_cxx.cxx
               TARGET_DIRECTORY ${target} PROPERTY COMPILE_OPTIONS ${optimisation})
endfunction()

compile_together(tictactoe -O3 src/search src/game src/rules)
if(library_is_for_the_game)
  compile_together(tictactoe -Og src/session src/records src/computer src/coach src/notation src/base)
else()
  compile_together(tictactoe -O1 src/computer src/coach src/arena src/notation src/base)
  compile_together(tictactoe -Og src/session src/records)
endif()
if(TICTACTOE_PROGRAM)
  compile_together(tictactoe_terminal -Og src/cli src/terminal src/host src/bots)
endif()
if(TARGET tictactoe_classroom_parts)
  compile_together(tictactoe_classroom_parts -Og src/classroom)
  if(library_is_for_the_game)
    compile_together(tictactoe_classroom_parts -O1 src/arena)
  endif()
endif()
if(TARGET tictactoe_online_parts)
  compile_together(tictactoe_online_parts -O1 src/online)
endif()
if(TARGET python_module)
  compile_together(python_module -O3 src/env src/python)
endif()
if(TARGET unit_tests)
  compile_together(unit_tests -Og tests)
endif()
