#include "base/clock.hpp"
#include "base/po_files.hpp"
#include "python/bindings.hpp"
#include "python/thinking.hpp"
#include "reports/coach_reports.hpp"

namespace ttt {
namespace {

std::string best_move(const Game& game, const Limits& given, std::string_view level,
                      std::uint64_t seed) {
  const std::unique_ptr<Player> computer = make_computer(parse_level(level));
  return game.to_string(think(game, given, [&](const Limits& limits) {
    Context context{Random(seed), limits};
    return computer->choose(game, context);
  }));
}

py::dict analysis_dict(const Game& game, const Limits& given, std::string_view lang) {
  const LanguageScope scope(language_called(lang));
  const PositionAnalysis analysis =
      think(game, given, [&](const Limits& limits) { return explain_position(game, limits); });
  return analysis_object<py::dict>(game, analysis);
}

py::dict review_dict(const Game& game, const Limits& given, std::string_view lang) {
  const LanguageScope scope(language_called(lang));
  const GameReview review =
      think(game, given, [&](const Limits& limits) { return review_game(game, limits); });
  return review_object<py::dict>(game, review);
}

py::dict solution_dict(const Game& game, const Limits& given) {
  const double start = now();
  const Solution solution =
      think(game, given, [&](const Limits& limits) { return solve(game, limits); });
  return solution_object<py::dict>(game, solution, now() - start);
}

}  // namespace

void bind_coach(py::module_& module) {
  py::class_<Limits>(module, "Limits").def(py::init([](double seconds, std::uint64_t nodes) {
    return Limits{seconds, nullptr, nodes};
  }));
  module.def("best_move", &best_move);
  module.def("analyze", &analysis_dict);
  module.def("review", &review_dict);
  module.def("solve", &solution_dict);
}

}  // namespace ttt
