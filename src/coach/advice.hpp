// The coach on one position: every move explained, or a hint and the values for a player.
#pragma once

#include "coach/reasons.hpp"

namespace ttt {

struct ValuedMove {
  Move move;
  Evaluation evaluation{};
};

// What a person wants to see of a position's values.
struct Values {
  std::vector<ValuedMove> moves{};  // Best first: all if there are few, else the best few.
  std::vector<Sentence> rest{};     // On the other moves.
};

// What their badges mean.
std::string badge_legend(const Values& values);

struct ExplainedMove {
  Move move;
  Evaluation evaluation{};
  Reason reason{};
};

// analyze(), with the whole of each reason.
struct PositionAnalysis {
  std::optional<Evaluation> evaluation{};  // None if the game is over.
  std::vector<ExplainedMove> moves{};      // Every legal move, best first.
  Values shown{};
};

PositionAnalysis explain_position(const Game& game, const Limits& limits);

struct Advice {
  Values values{};
  Explanation hint{};
  // In a lost position: the number of moves after which the mover could last have saved it.
  std::optional<std::size_t> last_chance{};
};

// The game must be running. Looking for the last chance may take as long again as `limits` allow.
Advice advise(const Game& game, const Limits& limits);

}  // namespace ttt
