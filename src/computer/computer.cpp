#include "computer/computer.hpp"

#include <random>

#include "base/message.hpp"
#include "game/book.hpp"
#include "game/queries.hpp"
#include "game/state.hpp"

namespace ttt {
namespace {

using enum Strategy;

struct LevelRules {
  std::string_view name;
  Strategy usual;
  int percent;  // How often the usual strategy is taken.
  Strategy otherwise;
};

constexpr std::array<LevelRules, all_levels.size()> level_rules = {{
    {"random", AnyMove, 100, AnyMove},
    {"easy", WinOrBlock, 50, AnyMove},
    {"medium", RuleOfThumb, 100, RuleOfThumb},
    {"hard", BestMove, 70, RuleOfThumb},
    {"master", BestMove, 100, BestMove},
}};

const LevelRules& rules_of(Level level) { return level_rules[static_cast<std::size_t>(level)]; }

// Any of the best few moves of a search. It is limited by nodes, so that a seed repeats the game on
// any machine.
struct Effort {
  std::uint64_t nodes;
  std::size_t choices;
};

// What the strategies mean in a large game. The numbers were set by the matches of
// bench/levels.cpp.
struct LargeGameRules {
  Effort medium;
  // How often medium only wins or blocks. It must, since even the shortest search sees every fork.
  int careless_percent;
  Effort hard;
  Effort hard_shallow;
};

// By GameTraits::Family.
constexpr std::array<LargeGameRules, 3> large_game_rules = {{{{20, 3}, 20, {12'000, 1}, {200, 1}},
                                                             {{1, 3}, 25, {400, 1}, {50, 2}},
                                                             {{1, 3}, 25, {3'000, 1}, {1, 2}}}};

const LargeGameRules& large_rules_of(const Game& game) {
  return large_game_rules[static_cast<std::size_t>(traits_of(game).family)];
}

Effort effort_of(Level level, Strategy strategy, const LargeGameRules& rules) {
  if (level == Level::Master) return {Budget::unlimited, 1};
  if (level == Level::Medium) return rules.medium;
  return strategy == BestMove ? rules.hard : rules.hard_shallow;
}

// Of the moves with the best value and distance, those with the best trap.
std::vector<Move> best_traps(std::vector<Rating> ratings) {
  const Evaluation best = ratings.front().evaluation;
  std::erase_if(ratings, [&](const Rating& rating) { return is_better(best, rating.evaluation); });
  double best_trap = 0;
  for (const Rating& rating : ratings) best_trap = std::max(best_trap, rating.trap);
  constexpr double rounding = 1e-6;  // Mirror images add up their chances in different orders.
  std::erase_if(ratings, [&](const Rating& rating) { return rating.trap < best_trap - rounding; });
  return moves_of(ratings);
}

}  // namespace

std::string to_string(Level level) { return std::string(rules_of(level).name); }

std::optional<Level> level_named(std::string_view name) {
  for (const Level level : all_levels) {
    if (is_word(name, to_string(level))) return level;
  }
  return std::nullopt;
}

Level parse_level(std::string_view name) {
  if (const std::optional<Level> level = level_named(name)) return *level;
  std::vector<std::string> names;
  names.reserve(all_levels.size());
  for (const Level level : all_levels) names.push_back(level_title(level));
  throw InvalidInput(tr("{text} is not a level. Choose {levels}.", quote(name), either_of(names)));
}

std::string describe(Level level, bool solved_game) {
  constexpr std::array words = {msgid("Plays anywhere."), msgid("Often misses a win or a block."),
                                msgid("Wins and blocks, but can be tricked."),
                                msgid("Looks ahead, and slips now and then."),
                                msgid("Thinks as hard as its time allows.")};
  if (level == Level::Master && solved_game) return tr("Never makes a mistake, and sets traps.");
  return translate(words[static_cast<std::size_t>(level)]);
}

std::string level_title(Level level) {
  // TRANSLATORS: The computer's levels.
  constexpr std::array titles = {msgid("random"), msgid("easy"), msgid("medium"), msgid("hard"),
                                 msgid("master")};
  return translate(titles[static_cast<std::size_t>(level)]);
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
  const LevelRules& rules = rules_of(level_);
  const bool slips = rules.percent < 100 && context.random.below(100) >= rules.percent;
  const Strategy strategy = slips ? rules.otherwise : rules.usual;
  if (strategy == AnyMove) return context.random.pick(game.legal_moves());
  if (strategy == WinOrBlock || is_solved(game)) {
    return context.random.pick(equal_moves(strategy, game));
  }
  if (level_ == Level::Medium &&
      context.random.below(100) < large_rules_of(game).careless_percent) {
    return context.random.pick(equal_moves(WinOrBlock, game));
  }
  return search(strategy, game, context);
}

std::vector<Choice> Computer::choices(const Game& game) {
  const LevelRules& rules = rules_of(level_);
  std::vector<Choice> choices;
  const auto add = [&](Strategy strategy, int percent) {
    const std::vector<Move> moves = equal_moves(strategy, game);
    const double chance = percent / 100.0 / static_cast<double>(moves.size());
    for (const Move move : moves) choices.push_back({move, chance});
  };
  add(rules.usual, rules.percent);
  if (rules.percent < 100) add(rules.otherwise, 100 - rules.percent);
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

std::vector<Move> Computer::equal_moves(Strategy strategy, const Game& game) {
  if (strategy == BestMove) {
    Budget budget({});
    return best_traps(engine_for(game).rate_all_moves(game, budget));
  }
  if (strategy == AnyMove) return {game.legal_moves().begin(), game.legal_moves().end()};
  const State& state = game.state();
  const MoveList moves = strategy == WinOrBlock ? state.sensible_moves() : state.habitual_moves();
  return {moves.begin(), moves.end()};
}

Move Computer::search(Strategy strategy, const Game& game, Context& context) {
  if (level_ == Level::Master) {
    const std::vector<Move> known = book_moves(game);
    if (!known.empty()) return context.random.pick(known);
  }
  const Effort effort = effort_of(level_, strategy, large_rules_of(game));
  Budget budget(context.limits, effort.nodes);
  const std::vector<Move> ranked = engine_for(game).best_moves(game, budget, context.random);

  std::vector<Move> safe;
  for (const Move move : ranked) {
    Game after = game;
    after.play(move);
    if (after.outcome() == win_for(game.to_move())) return move;
    if (!game.state().loses_in_one(move)) safe.push_back(move);
    if (safe.size() == effort.choices) break;
  }
  return safe.empty() ? ranked.front() : context.random.pick(safe);
}

}  // namespace ttt
