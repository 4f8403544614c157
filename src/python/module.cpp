#include "python/bindings.hpp"
#include "python/thinking.hpp"
#include "tictactoe/errors.hpp"

PYBIND11_MODULE(_core, module) {
  using namespace ttt;
  module.attr("__version__") = TICTACTOE_VERSION;

  const py::handle error = py::register_exception<Error>(module, "Error", PyExc_ValueError);
  py::register_exception<InvalidInput>(module, "InvalidInput", error);
  py::register_exception<IllegalMove>(module, "IllegalMove", error);
  py::register_exception<PlayerError>(module, "PlayerError", error);
  for (const char* name : {"Error", "InvalidInput", "IllegalMove", "PlayerError"}) {
    module.attr(name).attr("__module__") = "ttt";
  }

  watch_for_exit();
  bind_game(module);
  bind_coach(module);
  bind_arena(module);
  bind_env(module);
}
