# A room is a folder of src/, with all the sources in it and in its subfolders.
#
# A newcomer waits for the first build, and most of it would go on reading the same headers and on
# optimising code that is never hot. So each room is compiled as one file, and optimised by its
# `heat`: HOT fully, WARM lightly, and COLD hardly. A room that needs more says so in a room.cmake.
function(add_room library folder heat)
set(room room_${folder})
  set(path ${PROJECT_SOURCE_DIR}/src/${folder})
  file(GLOB_RECURSE sources ${path}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(${room} OBJECT ${sources})
    foreach(source ${sources})
    cmake_path(GET source PARENT_PATH parent)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${parent}) # To see new files.
  endforeach()
  # Clang's analyzer looks into the files of a unity build only if it has this word in its name.
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP UnifiedSource)
  set_target_properties(${room} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
target_compile_features(${room} PRIVATE cxx_std_20)
  target_include_directories(${room} PRIVATE ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)
    if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(${room} PRIVATE $<$<CONFIG:Release>:${TICTACTOE_${heat}_FLAGS}>)
  endif()
target_sources(${library} PRIVATE $<TARGET_OBJECTS:${room}>)
  include(${path}/room.cmake OPTIONAL)
endfunction()
