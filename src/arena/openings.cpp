#include "arena/openings.hpp"

#include <cmath>
#include <limits>
#include <set>

#include "base/text.hpp"
#include "game/queries.hpp"
#include "game/state.hpp"

namespace ttt {
namespace {

// In the large games, a position is even if a short search expects a score this near to a half.
constexpr double even_margin = 0.05;

// That search's nodes times the board's cells, since a node costs more on a larger board. It gives
// gomoku 2,000 nodes.
constexpr int judging_effort = 450'000;

// After so many plies of play it must still be within this margin, which allows for some drift.
constexpr int trial_plies = 7;
constexpr double trial_margin = 0.1;

// Openings grow by a move whenever this many tries in a row find nothing new.
constexpr int tries_for_a_length = 40;
constexpr int most_growth = 4;

// Stones that are far apart on a wide board would be out of play, so they keep near its middle.
constexpr int most_from_middle = 4;

class OpeningMaker {
 public:
  OpeningMaker(const Game& start, std::uint64_t seed, const Limits& limits)
      : start_(&start),
        engine_(start.state().make_engine()),
        // No game of a match uses this stream of the seed.
        random_(seed, std::numeric_limits<std::uint64_t>::max()),
        limits_{std::numeric_limits<double>::infinity(), limits.cancel} {}

  // Random moves, and then one that makes the game even again. Nothing if there is no such move, or
  // if all lead to positions that were given before.
  std::optional<Opening> try_one(int plies) {
    Game game = *start_;
    for (int ply = 1; ply < plies; ++ply) {
      game.play(random_.pick(central_moves(game)));
      if (game.outcome()) return std::nullopt;
    }
    std::vector<Rating> ratings = judge(game);
    // Only the side that is ahead has anything to give back.
    if (!is_solved(game) && ratings.front().evaluation.estimate < 0.5 - even_margin) {
      game.play(ratings.front().move);
      if (game.outcome()) return std::nullopt;
      ratings = judge(game);
    }
    const std::vector<Move> even = fresh_even_moves(game, ratings);
    if (even.empty()) return std::nullopt;
    game.play(random_.pick(even));
    seen_.insert(game.board());
    if (!stays_even(game)) return std::nullopt;
    return Opening(game.moves().begin() + std::ssize(start_->moves()), game.moves().end());
  }

 private:
  static bool is_even(const Evaluation& worth, double margin = even_margin) {
    return std::abs(worth.estimate - 0.5) <= margin;
  }

  static bool is_central(const Game& game, Move move) {
    return std::abs((move.to() / game.columns()) - (game.rows() / 2)) <= most_from_middle &&
           std::abs((move.to() % game.columns()) - (game.columns() / 2)) <= most_from_middle;
  }

  static std::vector<Move> central_moves(const Game& game) {
    std::vector<Move> moves(game.legal_moves().begin(), game.legal_moves().end());
    std::erase_if(moves, [&](Move move) { return !is_central(game, move); });
    return moves;
  }

  [[nodiscard]] std::vector<Move> fresh_even_moves(Game game,
                                                   const std::vector<Rating>& ratings) const {
    std::vector<Move> moves;
    for (const Rating& rating : ratings) {
      if (!is_even(rating.evaluation) || !is_central(game, rating.move)) continue;
      game.play(rating.move);
      if (!game.outcome() && !seen_.contains(game.board())) moves.push_back(rating.move);
      game.undo();
    }
    return moves;
  }

  // A rough estimate can be near a half by accident. A few moves of good play expose that.
  bool stays_even(Game game) {
    for (int ply = 0; ply < trial_plies && !is_solved(game); ++ply) {
      Budget budget = judging_budget(game);
      game.play(engine_->best_moves(game, budget, random_).front());
      if (game.outcome()) return game.outcome() == Outcome::Draw;
    }
    return is_even(evaluate_position(judge(game)), trial_margin);
  }

  [[nodiscard]] Budget judging_budget(const Game& game) const {
    return Budget(limits_, judging_effort / shape_of(game).cells());
  }

  std::vector<Rating> judge(const Game& game) {
    Budget budget = judging_budget(game);
    return engine_->rate_all_moves(game, budget);
  }

  const Game* start_;
  std::unique_ptr<Engine> engine_;
  Random random_;
  Limits limits_;
  std::set<std::string> seen_;
};

}  // namespace

std::vector<Opening> even_openings(const Game& start, int count, std::uint64_t seed,
                                   const Limits& limits, const std::function<void(int)>& progress) {
  OpeningMaker maker(start, seed, limits);
  std::vector<Opening> openings;
  const int shortest = is_solved(start) ? 2 : 4;
  for (int plies = shortest, failures = 0; std::ssize(openings) < count && !limits.cancelled();) {
    if (std::optional<Opening> opening = maker.try_one(plies)) {
      openings.push_back(std::move(*opening));
      failures = 0;
    } else if (++failures == tries_for_a_length) {
      failures = 0;
      ++plies;
    }
    if (plies > shortest + most_growth) {
      throw InvalidInput(cat("Only ", counted(std::ssize(openings), "even opening"),
                             " could be found in ", start.name(), ", not ", count, ". ",
                             openings.empty() ? "Give" : "Ask for fewer, or give",
                             " a file of your own."));
    }
    if (progress) progress(static_cast<int>(openings.size()));
  }
  return openings;
}

Opening read_opening(const Game& start, std::string_view line) {
  line = trim(line.substr(0, line.find('#')));
  if (line.empty()) return {};
  Game game = start;
  game.play_all(line);
  if (game.outcome()) throw InvalidInput("These moves end the game, so they are no opening.");
  return {game.moves().begin() + std::ssize(start.moves()), game.moves().end()};
}

}  // namespace ttt
