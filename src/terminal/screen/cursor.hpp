// Where the arrow keys are: on a place of the board, or on an entry of a list.
#pragma once

#include "session/snapshot.hpp"
#include "terminal/screen/screen.hpp"

namespace ttt {

class Cursor {
 public:
  [[nodiscard]] int place() const { return in_list_ ? entry_ : cell_; }
  void put(int place) { (in_list_ ? entry_ : cell_) = place; }

  // It stays where it is, unless the board is another, or the rules or the coach point elsewhere.
  void follow(const Snapshot& snapshot);

  void step(Key key, const Snapshot& snapshot);

 private:
  int cell_ = 0;
  int entry_ = 0;
  bool in_list_ = false;

  // What was last seen.
  int places_ = 0;
  std::optional<int> picked_;
  std::string board_;
  std::optional<Move> advised_;
};

}  // namespace ttt
