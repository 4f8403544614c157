// The parts of the module ttt._core. It is private: python/ttt/ checks the arguments, and gives
// them their defaults and docstrings.
#pragma once

#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

namespace ttt {

namespace py = pybind11;

void bind_game(py::module_& module);
void bind_coach(py::module_& module);
void bind_arena(py::module_& module);
void bind_env(py::module_& module);

}  // namespace ttt
