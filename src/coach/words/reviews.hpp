// The words round a reason: in a hint, in a review, and after a second try.
#pragma once

#include <span>
#include <string>

#include "tictactoe/analysis.hpp"

namespace ttt {

struct GameReview;
struct JudgedMove;

namespace words {

// "Hint: B2.", and the reason.
std::string hint(const Game& game, Move move, const std::string& reason);

// It says first that the game is lost, and last where it could have been saved.
std::string hint_when_lost(const Game& game, Move move, const std::string& reason,
                           std::optional<std::size_t> last_chance, bool lost_from_start);

// "3. X C3: good."
std::string heading(const Game& game, const JudgedMove& move, std::size_t index);

// What decided the game. The review's own summary is not read.
std::string summary(const Game& game, const GameReview& review);

// "Also worth a look: move 3 (X plays C3)." Nothing if the one at `index` is the only moment.
std::string other_moments(const Game& game, const GameReview& review, std::size_t index);

// "Better was A2 or B1.", and the reason for the first of them.
std::string better_was(const Game& game, std::span<const Move> moves, const std::string& reason);

std::string holds_out_longer(const Game& game, Move move);

std::string same_try(const Game& game, Move move);
std::string good_try(const Game& game, Move move, const Evaluation& worth,
                     const std::string& reason);
std::string bad_try(const Game& game, Move move, const std::string& reason);

}  // namespace words
}  // namespace ttt
