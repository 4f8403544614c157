// Proves whether a side can force a win on a grid, however long that takes.
#pragma once

#include <memory>

#include "rules/grid.hpp"
#include "search/proof/shortcuts.hpp"
#include "search/questions.hpp"

namespace ttt {

class Prover {
 public:
  virtual ~Prover() = default;

  // Says nothing if the budget runs out. What it has learnt by then serves the next question.
  virtual std::optional<Answer> wins(Mark side, const Grid::Position& position, Budget& budget) = 0;
};

// `grid` must be a game in which a line wins, and must outlive the prover. Each thread after
// the first takes its workspace out of `memory`, so it uses only as many as fit in half of that.
std::unique_ptr<Prover> make_prover(const Grid& grid, std::size_t memory, int threads = 1,
                                    const Shortcuts& shortcuts = {});

}  // namespace ttt
