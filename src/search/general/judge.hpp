// The two halves of the general search behind one interface, whatever the type of the board.
#pragma once

#include <functional>
#include <memory>

#include "rules/line_game.hpp"
#include "rules/numerical.hpp"
#include "rules/stacking.hpp"
#include "search/questions.hpp"

namespace ttt {

// A judge for questions.hpp, which can also estimate. The moves that it is given do not end the
// game.
template <class Position>
class GameJudge {
 public:
  virtual ~GameJudge() = default;

  virtual std::optional<Answer> wins(Mark side, const Position& position, Budget& budget) = 0;
  virtual std::optional<Answer> wins_within(int plies, Mark side, const Position& position,
                                            Budget& budget) = 0;

  // Those that lose neither at once nor to the reply, likeliest first. The mover has no win at
  // once.
  virtual std::vector<Move> safe_moves(const Position& position) = 0;

  // Best first. Of equals, the earlier stays first.
  virtual std::vector<Move> sorted(const Position& position, const std::vector<Move>& moves,
                                   Budget& budget) = 0;

  virtual std::vector<Rating> estimates(const Position& position, const std::vector<Move>& moves,
                                        Budget& budget) = 0;
};

// For the tables of a search during a game.
constexpr std::size_t memory_for_a_move = std::size_t{64} << 20U;

// Whether its judges look for wins best first, and so find long ones early in the game.
bool proves_best_first(const LineGame& rules);

// Makes judges with tables of so many bytes. They must not outlive it.
template <Rules R>
using MakeJudge =
    std::function<std::unique_ptr<GameJudge<typename R::Position>>(std::size_t memory)>;

MakeJudge<LineGame> judges_for(const LineGame& rules);
MakeJudge<Numerical> judges_for(const Numerical& rules);
MakeJudge<Stacking> judges_for(const Stacking& rules);

}  // namespace ttt
