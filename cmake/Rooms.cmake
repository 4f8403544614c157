# A room is a folder of src/, with all the sources in it and in its subfolders.
#
# A newcomer waits for the first build, and most of it would go on reading the same headers and on
# optimising code that is never hot. So the rooms of one call are compiled as one file, and optimised
# by their `heat`: HOT fully, WARM lightly, and COLD hardly. Their target is named after the first.
# A room that needs more says so in a room.cmake.
function(add_rooms library heat)
  set(room room_${ARGV2})
  add_library(${room} OBJECT)
  foreach(folder ${ARGN})
    set(path ${PROJECT_SOURCE_DIR}/src/${folder})
    file(GLOB_RECURSE sources ${path}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    target_sources(${room} PRIVATE ${sources})
    foreach(source ${sources})
      cmake_path(GET source PARENT_PATH parent)
      set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${parent}) # To see new files.
    endforeach()
    # Clang's analyzer looks into the files of a unity build only if it has this word in its name.
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP UnifiedSource)
    include(${path}/room.cmake OPTIONAL)
  endforeach()
  set_target_properties(${room} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  target_compile_features(${room} PRIVATE cxx_std_20)
  target_include_directories(${room} PRIVATE ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
  if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(${room} PRIVATE $<$<CONFIG:Release>:${TICTACTOE_${heat}_FLAGS}>)
  endif()
  target_sources(${library} PRIVATE $<TARGET_OBJECTS:${room}>)
endfunction()
