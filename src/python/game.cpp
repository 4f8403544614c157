#include <algorithm>

#include "base/marks.hpp"
#include "base/text.hpp"
#include "env/actions.hpp"
#include "game/queries.hpp"
#include "python/bindings.hpp"
#include "reports/nullable.hpp"

namespace ttt {
namespace {

py::array_t<std::int8_t> observation_array(const Game& game, std::string_view side) {
  py::array_t<std::int8_t> array({game.rows(), game.columns(), plane_count(game)});
  observe(game, array.mutable_data(), read_mark(side));
  return array;
}

py::array_t<bool> mask_array(const Game& game) {
  py::array_t<bool> mask(action_count(game));
  bool* const legal = mask.mutable_data();
  std::fill_n(legal, mask.size(), false);
  for (const int action : actions_of(game, game.legal_moves())) legal[action] = true;
  return mask;
}

bool are_equal(const Game& one, const Game& two) {
  return one.name() == two.name() && std::ranges::equal(one.moves(), two.moves()) &&
         first_board(one) == first_board(two);
}

// What python/ttt/_shapes.py draws.
py::tuple drawing_of(const Game& game) {
  const View view = view_of(game);
  py::list cells;
  py::list links;
  py::list groups;
  for (const CellView& cell : view.cells) {
    const std::string piece = cell.pieces.empty() ? "" : cell.pieces.back().name;
    cells.append(py::make_tuple(cell.x, cell.y, name_or_null(cell.mark()), cell.fading,
                                cell.is_hole ? "#" : piece));
  }
  for (const Link& link : view.links) links.append(py::make_tuple(link.from, link.to, link.curved));
  for (const Group& group : view.groups) {
    groups.append(py::make_tuple(group.cells.front(), name_or_null(group.outcome), group.playable));
  }
  return py::make_tuple(cells, links, groups, view.lines, view.shape.layers);
}

}  // namespace

Move move_from(const Game& game, py::handle move) {
  if (py::isinstance<py::str>(move)) {
    return game.parse(move.attr("encode")("utf-8", "replace").cast<std::string>());
  }
  if (PyIndex_Check(move.ptr()) != 0 && !py::isinstance<py::bool_>(move)) {
    const py::ssize_t action = PyNumber_AsSsize_t(move.ptr(), PyExc_OverflowError);
    if (PyErr_Occurred() == nullptr) return move_of(game, action);
    PyErr_Clear();
  }
  const auto shown = py::module_::import("reprlib").attr("repr")(move).cast<std::string>();
  throw InvalidInput(
      cat("A move must be a name such as 'B2' or an action such as 4, not ", shown, '.'));
}

void bind_game(py::module_& module) {
  module.def("games", &game_names);
  py::class_<Game>(module, "Game")
      .def(py::init<std::string_view>())
      .def_static("from_board", &Game::from_board)
      .def("copy", [](const Game& game) { return game; })
      .def("name", &Game::name)
      .def("board", &Game::board)
      .def("start", &first_board)
      .def("equals", &are_equal)
      .def("key", &key_of)
      .def("rows", &Game::rows)
      .def("columns", &Game::columns)
      .def("winning_line", [](const Game& game) { return winning_line(game); })
      .def("actions", [](const Game& game) { return actions_of(game, game.moves()); })
      .def("action_mask", &mask_array)
      .def("to_move", &mover_or_null)
      .def("outcome", [](const Game& game) { return name_or_null(game.outcome()); })
      .def("moves", [](const Game& game) { return move_names(game, game.moves()); })
      .def("legal_moves", &legal_move_names)
      .def("legal_actions", &legal_actions)
      .def("action_count", [](const Game& game) { return action_count(game); })
      .def("observation", &observation_array, py::arg("side") = "")
      .def("drawing", &drawing_of)
      .def("target", [](const Game& game, std::string_view move) { return game.parse(move).to(); })
      .def("play", [](Game& game, py::handle move) { game.play(move_from(game, move)); })
      .def("undo", &Game::undo);
}

}  // namespace ttt
