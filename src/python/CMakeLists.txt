# The module ttt._core. pip names the Python to build for. Otherwise it is the system's own, which
# is the one that has the system's NumPy.
find_program(Python_EXECUTABLE python3 HINTS /opt/homebrew/bin /usr/bin)
find_package(Python 3.9 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 CONFIG REQUIRED)

pybind11_add_module(python_module NO_EXTRAS)
add_modules(python_module env python)
set(package ${PROJECT_BINARY_DIR}/python/ttt)
set_target_properties(python_module PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${package})
target_compile_definitions(python_module PRIVATE TICTACTOE_VERSION="${PROJECT_VERSION}")
target_link_libraries(python_module PRIVATE tictactoe)

if(SKBUILD)
  set_target_properties(tictactoe PROPERTIES CXX_VISIBILITY_PRESET hidden)
  install(TARGETS python_module DESTINATION ttt)
  return()
endif()

# With the build's python/ folder on PYTHONPATH, `import ttt` then works.
file(MAKE_DIRECTORY ${package})
file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/python/ttt/*.py)
foreach(source ${sources})
  cmake_path(GET source FILENAME name)
  file(CREATE_LINK ${source} ${package}/${name} SYMBOLIC)
endforeach()

if(TICTACTOE_DEVELOP)
  add_test(NAME python COMMAND Python::Interpreter -B -m pytest -q -p no:cacheprovider
                               ${PROJECT_SOURCE_DIR}/python/tests)
  set_property(TEST python PROPERTY ENVIRONMENT BUILD=${PROJECT_BINARY_DIR} PYTHONPATH=${PROJECT_BINARY_DIR}/python)
endif()
