#include "computer/computer.hpp"

#include <random>

#include "base/text.hpp"
#include "game/queries.hpp"
#include "game/state.hpp"

namespace ttt {
namespace {

using Way = Computer::Way;

struct Temper {
  std::string_view name;
  Way usual;
  int percent;  // How often the usual way is taken.
  Way slip;
};

constexpr std::array<Temper, all_levels.size()> tempers = {{
    {"random", Way::Any, 100, Way::Any},
    {"easy", Way::Sensible, 50, Way::Any},
    {"medium", Way::Habit, 100, Way::Habit},
    {"hard", Way::Best, 70, Way::Habit},
    {"master", Way::Best, 100, Way::Best},
}};

// In the large games, habit is a glance that ends in one of the three best-looking moves.
// Now and then it only wins or blocks, since on a small board even a glance sees every fork.
// The budgets are in nodes, so that a seed repeats the game on any machine.
constexpr std::uint64_t glance_nodes = 60;
constexpr std::size_t glance_choices = 3;
constexpr int blind_percent = 20;
constexpr std::uint64_t hard_nodes = 4000;

const Temper& temper_of(Level level) { return tempers[static_cast<std::size_t>(level)]; }

// Of the moves with the best value and distance, those with the best trap.
std::vector<Move> best_moves(std::vector<Rating> ratings) {
  const Evaluation best = ratings.front().evaluation;
  std::erase_if(ratings, [&](const Rating& rating) { return is_better(best, rating.evaluation); });
  double best_trap = 0;
  for (const Rating& rating : ratings) best_trap = std::max(best_trap, rating.trap);
  constexpr double rounding = 1e-6;  // Mirror images add up their chances in different orders.
  std::erase_if(ratings, [&](const Rating& rating) { return rating.trap < best_trap - rounding; });
  return moves_of(ratings);
}

}  // namespace

std::string to_string(Level level) { return std::string(temper_of(level).name); }

Level parse_level(std::string_view name) {
  std::vector<std::string> names;
  for (const Level level : all_levels) {
    if (to_string(level) == lower(trim(name))) return level;
    names.push_back(to_string(level));
  }
  throw InvalidInput(cat(quote(name), " is not a level. Choose ", in_words(names, "or"), '.'));
}

std::string describe(Level level, bool solved_game) {
  constexpr std::array<std::string_view, all_levels.size()> words = {
      "Plays anywhere.", "Often misses a win or a block.", "Wins and blocks, but can be tricked.",
      "Looks ahead, and slips now and then.", "Thinks as hard as its time allows."};
  if (level == Level::Master && solved_game) return "Never makes a mistake, and sets traps.";
  return std::string(words[static_cast<std::size_t>(level)]);
}

std::uint64_t fresh_seed() {
  std::random_device device;
  return (std::uint64_t{device()} << 32U) | device();
}

std::unique_ptr<Player> make_computer(Level level) { return std::make_unique<Computer>(level); }

Computer::Computer(Level level) : level_(level) {}
Computer::~Computer() = default;

Move Computer::choose(const Game& game, Context& context) {
  if (game.outcome()) throw IllegalMove("The game is over.");
  const Temper& temper = temper_of(level_);
  const bool slips = temper.percent < 100 && context.random.below(100) >= temper.percent;
  const Way way = slips ? temper.slip : temper.usual;
  if (way == Way::Any) return context.random.pick(game.legal_moves());
  if (way == Way::Sensible || is_solved(game)) return context.random.pick(equal_moves(way, game));
  if (way == Way::Habit && context.random.below(100) < blind_percent) {
    return context.random.pick(equal_moves(Way::Sensible, game));
  }
  return search(way, game, context);
}

std::vector<Choice> Computer::choices(const Game& game) {
  const Temper& temper = temper_of(level_);
  std::vector<Choice> choices;
  const auto add = [&](Way way, int percent) {
    const std::vector<Move> moves = equal_moves(way, game);
    const double chance = percent / 100.0 / static_cast<double>(moves.size());
    for (const Move move : moves) choices.push_back({move, chance});
  };
  add(temper.usual, temper.percent);
  if (temper.percent < 100) add(temper.slip, 100 - temper.percent);
  return choices;
}

void Computer::prepare(const Game& game) {
  if (is_solved(game) && !game.outcome()) choices(game);
}

Engine& Computer::engine_for(const Game& game) {
  if (!engine_ || engine_game_ != game.name()) {
    engine_ = game.state().make_engine();
    engine_game_ = game.name();
  }
  return *engine_;
}

std::vector<Move> Computer::equal_moves(Way way, const Game& game) {
  if (way == Way::Best) {
    Budget budget({});
    return best_moves(engine_for(game).rate(game, budget));
  }
  if (way == Way::Any) return {game.legal_moves().begin(), game.legal_moves().end()};
  const State& state = game.state();
  const MoveList moves = way == Way::Sensible ? state.sensible_moves() : state.habitual_moves();
  return {moves.begin(), moves.end()};
}

Move Computer::search(Way way, const Game& game, Context& context) {
  const bool glance = way == Way::Habit;
  const bool master = level_ == Level::Master;
  const std::uint64_t nodes = glance ? glance_nodes : hard_nodes;
  Budget budget(context.limits, master ? Budget::unlimited : nodes);
  // Only master builds on its last search; the others' moves depend on the position alone.
  if (!master) engine_.reset();
  const std::vector<Move> ranked = engine_for(game).rank(game, budget, context.random);

  std::vector<Move> safe;
  for (const Move move : ranked) {
    Game after = game;
    after.play(move);
    if (after.outcome() == win_for(game.to_move())) return move;
    if (!game.state().loses_in_one(move)) safe.push_back(move);
    if (safe.size() == (glance ? glance_choices : 1)) break;
  }
  return safe.empty() ? ranked.front() : context.random.pick(safe);
}

}  // namespace ttt
