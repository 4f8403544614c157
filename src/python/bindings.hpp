// The parts of the module ttt._core. It is private: python/ttt/ checks the arguments, and gives
// them their defaults and docstrings.
#pragma once

#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "tictactoe/game.hpp"

namespace ttt {

namespace py = pybind11;

// The move that Python means by a name or an action. Throws Error if it means none.
Move move_from(const Game& game, py::handle move);

void bind_game(py::module_& module);
void bind_coach(py::module_& module);
void bind_arena(py::module_& module);
void bind_env(py::module_& module);

}  // namespace ttt
