find_package(GTest REQUIRED)
find_package(Python3 REQUIRED)
include(GoogleTest)

add_library(naive STATIC naive.cpp)
target_include_directories(naive PUBLIC .)
target_compile_features(naive PUBLIC cxx_std_20)

file(GLOB sources CONFIGURE_DEPENDS *_test.cpp sceptic.cpp homework/*.cpp)
add_executable(unit_tests ${sources})
target_compile_definitions(unit_tests PRIVATE TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
target_link_libraries(unit_tests PRIVATE tictactoe_classroom_parts tictactoe_online_parts naive GTest::gmock GTest::gtest_main)
gtest_discover_tests(unit_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)

add_executable(seeded_moves seeded_moves.cpp)
target_link_libraries(seeded_moves PRIVATE tictactoe)

# These run the real program, as a user or a script would.
file(GLOB program_tests CONFIGURE_DEPENDS program/test_*.py)
foreach(source ${program_tests})
  string(REGEX REPLACE ".*/test_(.*)\\.py" "\\1" name ${source})
  add_test(
    NAME program.${name}
    COMMAND Python3::Interpreter -B -m unittest test_${name}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/program)
  set_tests_properties(program.${name} PROPERTIES ENVIRONMENT BUILD=${PROJECT_BINARY_DIR})
endforeach()
# Each of these fills every core with programs that play against a clock.
set_tests_properties(program.classes program.grade program.gradebook program.homework
                     program.sandbox program.windows PROPERTIES RESOURCE_LOCK cores COST 1000)
