/// @file
/// What each move is worth and why, and the review of a whole game.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "tictactoe/game.hpp"
#include "tictactoe/player.hpp"

namespace ttt {

/// What the side to move gets with best play by both. All but Unknown are proven, and
/// compare as `Loss < Draw < Win`. Rule out Unknown before you compare.
enum class Value : std::uint8_t {
  Loss,    ///< The opponent can force a win.
  Draw,    ///< Neither side can force a win.
  Win,     ///< The side to move can force a win.
  Unknown  ///< Nothing was proven in the time given.
};

/// `loss`, `draw`, `win` or `unknown`.
std::string to_string(Value value);

/// The worth of a move or a position, for the side to move.
struct Evaluation {
  /// The proven value, or Value::Unknown.
  Value value = Value::Unknown;
  /// The exact number of moves by both sides until the end, with the winner hurrying and the loser
  /// stalling. Empty for a draw, and where it is not known.
  std::optional<int> plies{};
  /// The expected score: 0 for a loss, 0.5 for a draw, 1 for a win, and a guess if unknown.
  double estimate = 0.5;
};

/// One legal move, judged.
struct MoveAnalysis {
  Move move;              ///< The move.
  Evaluation evaluation;  ///< Its worth; the plies include the move itself.
  std::string reason;     ///< Why, in plain words.
  /// The main thing, in one short sentence that calls the side to move "you".
  std::string summary{};
};

/// A position, judged.
struct Analysis {
  std::optional<Evaluation> evaluation;  ///< The position's worth; empty if the game is over.
  std::vector<MoveAnalysis> moves;       ///< Every legal move, best first.
};

/// Judges every legal move in `game`, within `limits`.
Analysis analyze(const Game& game, const Limits& limits = {});

/// How a move that was played compares with the best one.
enum class Verdict : std::uint8_t {
  Good,      ///< Proven to keep the position's value.
  Slow,      ///< Still wins, but later.
  Mistake,   ///< Proven to lower the position's value.
  Doubtful,  ///< Lowers the estimate by much.
  Unknown    ///< Neither proven good nor found wanting.
};

/// The verdict's name in lower case.
std::string to_string(Verdict verdict);

/// One move that was played, judged.
struct MoveReview {
  Move move;                           ///< The move.
  Mark mark = Mark::X;                 ///< Who played it.
  Verdict verdict = Verdict::Unknown;  ///< How it compares with the best move.
  Evaluation evaluation;               ///< Its worth for `mark`.
  std::vector<Move> better;            ///< Better moves, best first; none if good or unknown.
  std::string reason;                  ///< What the move does and is worth, in plain words.
  std::string advice;                  ///< What was better and why; empty if nothing was.
  std::string summary{};               ///< The main thing about the move, in one short sentence.
};

/// A game, judged.
struct Review {
  std::vector<MoveReview> moves;        ///< The moves, in the order of play.
  std::optional<std::size_t> decisive;  ///< The index of the move that decided the game, if any.
};

/// Judges each move of `game`, with `limits` for each. If cancelled, it returns those judged so
/// far.
Review review(const Game& game, const Limits& limits = {});

}  // namespace ttt
