// One game for each bot against each other one, to show how the two compare.
#pragma once

#include <map>

#include "tictactoe/arena.hpp"

namespace ttt {

class TellingGames {
 public:
  struct Told {
    MatchGame played;
    int crosses = 0;  // The bots, by their places among those entered.
    int noughts = 0;
  };

  // Takes each game of the match of `a` against `b`, in any order.
  void add(int a, int b, const MatchGame& played);

  // The shortest win of `own`; else its shortest loss, or a draw. A forfeit shows no play, and so
  // comes last. Null if the two have not met.
  [[nodiscard]] const Told* find(int own, int opponent) const;

 private:
  std::map<std::pair<int, int>, Told> kept_;
};

}  // namespace ttt
