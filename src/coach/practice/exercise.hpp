// A position with something to find in it. Lessons, the exam and puzzles are all made of these.
#pragma once

#include <optional>

#include "coach/explanation.hpp"
#include "coach/themes.hpp"
#include "tictactoe/player.hpp"

namespace ttt {

enum class Goal : std::uint8_t {
  Win,   // Within the plies.
  Save,  // A move that does not lose within the plies, and is not among the refuted.
  Trap,  // A safe move, to which the medium level's usual reply may lose.
  Theme  // A move with the theme, or any move if there is none.
};

struct Exercise {
  Game game;
  Goal goal = Goal::Win;
  int plies = 0;
  std::optional<Theme> theme{};
  const char* prompt = nullptr;  // A lesson's own words, to be translated.
  std::vector<Move> refuted{};   // Moves that are proven to lose, but later than the plies reach.
};

// Every move that reaches the goal.
std::vector<Move> solutions_of(const Exercise& exercise, const Limits& limits);

// What to do, as in "Win in 2 moves."
std::string task_text(const Exercise& exercise);

// What comes of a learner's move.
struct Feedback {
  bool right = false;
  Explanation explanation{};
  // The moves to show after it: the opponent's answer if it is right, and else the punishment.
  std::vector<Move> replies{};
  int plies_left = 0;  // If the learner must still win after the replies.
  Move solution{};     // One of the right moves.
};

// With no move, it only finds the solution. The flag keeps the right move out of the explanation.
Feedback judge_move(const Exercise& exercise, std::optional<Move> move, bool keeps_secret,
                    const Limits& limits);

}  // namespace ttt
