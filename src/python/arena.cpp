#include "arena/openings.hpp"
#include "python/bindings.hpp"
#include "python/thinking.hpp"
#include "reports/arena_reports.hpp"

namespace ttt {
namespace {

// The arena takes any std::exception of a player for a forfeit. Python's pass it inside this.
struct Raised {
  std::exception_ptr error;
};

template <class Work>
auto shielded(const Work& work) {
  try {
    return work();
  } catch (const py::error_already_set&) {
    throw Raised{std::current_exception()};
  }
}

template <class Work>
auto unshielded(const Work& work) {
  try {
    return work();
  } catch (const Raised& raised) {
    std::rethrow_exception(raised.error);
  }
}

// A player that runs on the interpreter's thread: a level's name, or a function that gives a move's
// name or its action.
class PythonPlayer final : public Player {
 public:
  PythonPlayer(std::string name, py::object function)
      : name_(std::move(name)),
        function_(std::move(function)),
        computer_(function_.is_none() ? make_computer(parse_level(name_)) : nullptr) {}

  [[nodiscard]] std::string name() const override { return name_; }

  Move choose(const Game& game, Context& context) override {
    return shielded([&] {
      return computer_ ? ask_computer(game, context) : move_from(game, function_(Game(game)));
    });
  }

 private:
  Move ask_computer(const Game& game, Context& context) {
    return think(game, context.limits, [&](const Limits& limits) {
      Context own{Random(context.random.next()), limits};
      return computer_->choose(game, own);
    });
  }

  std::string name_;
  py::object function_;
  std::unique_ptr<Player> computer_;
};

// Its name and its function, or a level's name and None.
using Entrant = std::pair<std::string, py::object>;

py::dict check_dict(const Game& game, const Entrant& entrant, int repeat) {
  const auto run = [&](Player& player, const Limits& limits) {
    return check_seats(game, player, {both_seats.begin(), both_seats.end()}, {repeat, 0, limits});
  };
  const auto of_level = [&](const Limits& limits) {
    return run(*make_computer(parse_level(entrant.first)), limits);
  };
  const auto of_function = [&] {
    PythonPlayer player(entrant.first, entrant.second);
    return run(player, {});
  };
  return check_object<py::dict>(
      game, entrant.first,
      entrant.second.is_none() ? interruptibly({}, of_level) : unshielded(of_function));
}

std::vector<std::string> even_opening_texts(const Game& game, int count, std::uint64_t seed) {
  const auto find = [&](const Limits& limits) { return even_openings(game, count, seed, limits); };
  std::vector<std::string> texts;
  for (const Opening& opening : interruptibly({}, find)) texts.push_back(move_list(game, opening));
  return texts;
}

// Also returns the first games, and the causes of the two players' first forfeits.
py::tuple match_dict(const Game& game, const Entrant& a, const Entrant& b, std::int64_t games,
                     const std::vector<std::string>& openings, const Limits& given,
                     std::uint64_t seed) {
  constexpr std::int64_t most_kept = 10'000;
  std::vector<Game> played;
  MatchOptions options{games, 1, seed};
  for (const std::string& text : openings) options.openings.push_back(read_opening(game, text));
  options.on_game = [&](const MatchGame& each) {
    if (each.index < most_kept) played.push_back(each.game);
  };
  const bool has_function = !a.second.is_none() || !b.second.is_none();
  const auto factory = [has_function](const Entrant& entrant) -> PlayerFactory {
    if (!has_function) return [&] { return make_computer(parse_level(entrant.first)); };
    return [&] { return std::make_unique<PythonPlayer>(entrant.first, entrant.second); };
  };
  const auto run = [&](const Limits& limits) {
    options.limits = limits;
    return match(game, factory(a), factory(b), options);
  };
  const MatchResult result =
      has_function ? unshielded([&] { return run(given); }) : interruptibly(given, run);
  return py::make_tuple(match_object<py::dict>(result), std::move(played), result.first_forfeit_a,
                        result.first_forfeit_b);
}

}  // namespace

void bind_arena(py::module_& module) {
  module.def("check", &check_dict);
  module.def("even_openings", &even_opening_texts);
  module.def("match", &match_dict);
}

}  // namespace ttt
