#include "coach/practice/puzzles.hpp"

#include <algorithm>
#include <climits>
#include <cstdlib>
#include <utility>

#include "base/message.hpp"
#include "coach/practice/endings.hpp"
#include "coach/reasons.hpp"
#include "game/queries.hpp"
#include "game/state.hpp"

namespace ttt {
namespace {

// How far the search for a puzzle goes. The large games' figures keep it within a second, by
// bench/puzzles.cpp.
struct PuzzleEffort {
  int games;
  int last_positions;   // Of each game. Short wins are near the end.
  std::uint64_t nodes;  // For each position, and for the proof that a save holds.
};

constexpr PuzzleEffort effort_in_small_games{150, 12, 1000};
constexpr PuzzleEffort effort_in_large_games{8, 10, 40'000};
constexpr std::size_t longest_game = 120;

// Earlier releases made links to saves that only put the loss off. This much finds those out.
constexpr std::uint64_t nodes_to_refute_a_link = 3'000'000;

bool touches_a_mark(const Game& game, int cell) {
  const int columns = game.columns();
  for (int row = std::max((cell / columns) - 1, 0);
       row <= std::min((cell / columns) + 1, game.rows() - 1); ++row) {
    for (int column = std::max((cell % columns) - 1, 0);
         column <= std::min((cell % columns) + 1, columns - 1); ++column) {
      if (game.at((row * columns) + column)) return true;
    }
  }
  return false;
}

// On a wide board people play close together, starting in the middle.
Move casual_move(const Game& game, bool careless, Random& random) {
  const MoveList& moves = game.state().legal;
  constexpr int wide = 82;  // More cells than ultimate has.
  if (game.rows() * game.columns() < wide || shape_of(game).falls) {
    return careless ? random.pick(moves.span()) : random.pick(game.state().sensible_moves().span());
  }
  // Here the facts are far quicker than trying every pair of moves.
  const Facts facts = game.state().facts(moves[0]);
  for (const Mark side : {facts.mover, other(facts.mover)}) {
    if (!careless && !facts.before[side].wins.empty()) return facts.before[side].wins[0].move;
  }
  const int middle = (game.rows() / 2 * game.columns()) + (game.columns() / 2);
  std::vector<Move> near;
  for (const Move move : moves) {
    if (game.moves().empty() ? move.to() == middle : touches_a_mark(game, move.to())) {
      near.push_back(move);
    }
  }
  if (game.moves().empty() && !near.empty()) return near.front();
  return random.pick(near.empty() ? moves.span() : std::span<const Move>(near));
}

// Between players who win and block, but see no further. Where such players never lose, as on
// 5,5,5, it takes careless ones.
Game casual_game(const std::string& name, bool careless, Random& random) {
  Game game(name);
  while (!game.outcome() && game.moves().size() < longest_game) {
    game.play(casual_move(game, careless, random));
  }
  return game;
}

int difficulty_of(Goal goal, int plies) {
  return (2 * (own_moves(plies) - 1)) + (goal == Goal::Win ? 0 : 1);
}

// The position's puzzle, unless it has none, or most moves would solve it.
std::optional<Puzzle> puzzle_from(const Game& game, const std::vector<Rating>& ratings) {
  const Evaluation& best = ratings.front().evaluation;
  const bool wins = best.value == Value::Win;
  Puzzle puzzle{{game, wins ? Goal::Win : Goal::Save, wins ? best.plies.value_or(0) : 0}, {}, {}};
  int& plies = puzzle.exercise.plies;
  for (const Rating& rating : ratings) {
    const Evaluation& worth = rating.evaluation;
    if (wins ? wins_within(rating, plies) : worth.value != Value::Loss) {
      puzzle.solutions.push_back(rating.move);
    } else if (!wins) {
      if (!worth.plies) return std::nullopt;
      plies = std::max(plies, *worth.plies);
    }
  }
  if (puzzle.solutions.empty() || puzzle.solutions.size() * 2 > ratings.size()) return std::nullopt;
  std::sort(puzzle.solutions.begin(), puzzle.solutions.end());
  puzzle.difficulty = difficulty_of(puzzle.exercise.goal, plies);
  return puzzle;
}

// A move that does not lose soon may still lose. So it takes a proof that it draws or wins.
bool is_sound(const Puzzle& puzzle, std::uint64_t nodes, const Limits& limits) {
  const Game& game = puzzle.exercise.game;
  if (puzzle.exercise.goal == Goal::Win || is_solved(game)) return true;
  return std::all_of(puzzle.solutions.begin(), puzzle.solutions.end(), [&](Move move) {
    const Value value = prove_move(game, move, nodes / puzzle.solutions.size(), limits);
    return value == Value::Draw || value == Value::Win;
  });
}

void add_themes(Puzzle& puzzle, const std::vector<Rating>& ratings) {
  for (const Move move : puzzle.solutions) {
    const std::vector<Theme> own = explain(puzzle.exercise.game, move, ratings).themes;
    if (move == puzzle.solutions.front()) puzzle.themes = own;
    std::erase_if(puzzle.themes, [&own](Theme theme) { return !has_theme(own, theme); });
  }
}

// In a large game, harder ones take too long to find.
int top_difficulty(const Game& game) { return is_solved(game) ? 12 : 4; }

PuzzleEffort effort_for(const Game& game) {
  return is_solved(game) ? effort_in_small_games : effort_in_large_games;
}

// The puzzle in the game's last position, if it has the theme and misses the difficulty by less
// than `closest`.
std::optional<Puzzle> puzzle_in(const Game& game, const PuzzleRequest& request, int closest,
                                const Limits& limits) {
  const Game position = Game::from_board(game.name(), game.board());
  if (std::binary_search(request.seen.begin(), request.seen.end(), position.board())) {
    return std::nullopt;
  }
  const int horizon = (request.theme ? top_difficulty(game) : request.difficulty) + 1;
  // A near end is far cheaper to find, and most positions have one.
  const std::uint64_t nodes = effort_for(game).nodes;
  auto ratings = find_endings(position, std::min(horizon, 3), nodes, limits);
  if (ratings && horizon > 3 && ratings->front().evaluation.value == Value::Unknown) {
    ratings = find_endings(position, horizon, nodes, limits);
  }
  std::optional<Puzzle> puzzle = ratings ? puzzle_from(position, *ratings) : std::nullopt;
  if (!puzzle || std::abs(puzzle->difficulty - request.difficulty) >= closest) return std::nullopt;
  add_themes(*puzzle, *ratings);
  if (request.theme && !has_theme(puzzle->themes, *request.theme)) return std::nullopt;
  return is_sound(*puzzle, nodes, limits) ? puzzle : std::nullopt;
}

}  // namespace

void PuzzleRequest::exclude(const Game& position) {
  const std::string board = position.board();
  seen.insert(std::lower_bound(seen.begin(), seen.end(), board), board);
}

int difficulty_after(int requested, const Puzzle& found, bool solved) {
  const int from = found.difficulty + 1 < requested ? found.difficulty - 2 : requested;
  return std::max(from + (solved ? 1 : -1), 0);
}

Puzzle find_puzzle(PuzzleRequest request, const Limits& limits) {
  const Game start(request.game);
  const PuzzleEffort effort = effort_for(start);
  request.difficulty = std::min(request.difficulty, top_difficulty(start));
  const auto miss = [&request](const Puzzle& puzzle) {
    return std::abs(puzzle.difficulty - request.difficulty);
  };
  Random random(request.seed);
  std::optional<Puzzle> nearest;
  // With nothing found at all, it tries again with careless players.
  for (int played = 0; played < (nearest ? 1 : 4) * effort.games && !limits.cancelled(); ++played) {
    Game game = casual_game(start.name(), played >= effort.games, random);
    if (!game.outcome() && !is_solved(game)) continue;
    for (int back = 0; back < effort.last_positions && game.undo(); ++back) {
      const int closest = nearest ? miss(*nearest) : INT_MAX;
      std::optional<Puzzle> puzzle = puzzle_in(game, request, closest, limits);
      if (!puzzle) continue;
      if (miss(*puzzle) == 0) return *puzzle;
      nearest = std::move(puzzle);
    }
  }
  if (nearest) return *nearest;
  if (!request.seen.empty()) throw InvalidInput(tr("No more puzzles were found in this game."));
  throw InvalidInput(request.theme ? tr("No puzzle with that theme was found in this game.")
                                   : tr("No puzzle was found in this game."));
}

Puzzle puzzle_at(const Game& position, Goal goal, int plies, const Limits& limits) {
  Puzzle puzzle{{position, goal, plies}, {}, {}, difficulty_of(goal, plies)};
  if (!position.outcome()) puzzle.solutions = solutions_of(puzzle.exercise, limits);
  if (goal == Goal::Save && !puzzle.solutions.empty() && !is_solved(position)) {
    const std::uint64_t nodes = nodes_to_refute_a_link / puzzle.solutions.size();
    for (const Move move : std::exchange(puzzle.solutions, {})) {
      const bool loses = prove_move(position, move, nodes, limits) == Value::Loss;
      (loses ? puzzle.exercise.refuted : puzzle.solutions).push_back(move);
    }
  }
  if (!puzzle.solutions.empty()) return puzzle;
  throw InvalidInput(goal == Goal::Save && !position.outcome()
                         ? tr("This position is lost, whatever you play.")
                         : tr("This position is no puzzle."));
}

std::string to_string(Goal goal) { return goal == Goal::Win ? "win" : "save"; }

}  // namespace ttt
