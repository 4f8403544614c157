#include "search/proof/prover.hpp"

#include "search/proof/field_search.hpp"
#include "search/proof/race.hpp"

namespace ttt {
namespace {

// Pairing wants the windows of one row, column or diagonal to follow each other.
std::vector<const Grid::Window*> windows_in_runs(const Grid& grid) {
  const std::vector<Grid::Window>& windows = grid.windows();
  const auto next_after = [&](const Grid::Window& window) {
    const int first = window.first + window.step;
    for (const int i : grid.windows_through(first)) {
      if (windows[i].first == first && windows[i].step == window.step) return i;
    }
    return -1;
  };
  std::vector<const Grid::Window*> ordered;
  std::vector<char> placed(windows.size());
  for (int start = 0; start < std::ssize(windows); ++start) {
    for (int i = start; i >= 0 && placed[i] == 0; i = next_after(windows[i])) {
      placed[i] = 1;
      ordered.push_back(&windows[i]);
    }
  }
  return ordered;
}

// How many moves ahead to look. On a large board the levels of a whole game would take too much
// memory, and a proof that goes so deep is out of reach anyway.
int deepest_for(const Grid& grid) {
  const int cells = grid.shape().cells();
  return cells <= 128 ? cells : 64;
}

template <class Cells>
class FieldProver final : public Prover {
 public:
  FieldProver(const Grid& grid, std::size_t memory, int threads, const Shortcuts& shortcuts)
      : grid_(&grid),
        use_(shortcuts),
        windows_(windows_in_runs(grid)),
        workspace_(FieldSearch<Cells>::workspace_bytes(windows_.size(), deepest_for(grid))),
        threads_(1 + static_cast<int>(std::min<std::size_t>(threads - 1, memory / 2 / workspace_))),
        shared_{Symmetries(grid.shape()),
                decltype(shared_.table)(memory - ((threads_ - 1) * workspace_))} {}

  std::optional<Answer> wins(Mark side, const Grid::Position& position, Budget& budget) override {
    ProofField<Cells> field{narrow(grid_->empty_cells(position)),
                            live_lines(position, side),
                            {},
                            position.to_move == side};
    const Symmetries::Set symmetries = use_.symmetry ? shared_.symmetries.of(position) : 0;
    // First the Maker-Breaker game, in which the defender's lines do not count. They can only help
    // the defender, so a failure there is a failure in the real game. A win there proves nothing,
    // and with lines shorter than five that is how it mostly ends.
    if (use_.maker_breaker && grid_->length() >= 5) {
      const std::optional<Answer> answer = ask(field, symmetries, budget);
      if (!answer || !answer->wins) return answer;
    }
    field.defence = live_lines(position, other(side));
    return ask(field, symmetries, budget);
  }

 private:
  std::optional<Answer> ask(const ProofField<Cells>& field, Symmetries::Set symmetries,
                            Budget& budget) {
    while (std::ssize(searches_) < threads_) {
      searches_.push_back(std::make_unique<FieldSearch<Cells>>(shared_, use_, deepest_for(*grid_)));
    }
    std::vector<std::optional<Answer>> answers(threads_);
    race(threads_, budget, [&](int thread, Budget& own) {
      const auto result = searches_[thread]->run(field, symmetries, own);
      if (!own.ran_out()) answers[thread] = {result.wins, result.move};
    });
    for (const std::optional<Answer>& answer : answers) {
      if (answer) return answer;
    }
    return std::nullopt;
  }

  static Cells narrow(const Grid::Cells& wide) {
    Cells cells;
    std::copy_n(wide.words.begin(), cells.words.size(), cells.words.begin());
    return cells;
  }

  [[nodiscard]] LiveLines<Cells> live_lines(const Grid::Position& position, Mark side) const {
    const Cells own = narrow(position.marks[side]);
    const Cells others = narrow(position.marks[other(side)]);
    LiveLines<Cells> lines;
    for (const Grid::Window* window : windows_) {
      const Cells cells = narrow(window->cells);
      if (!(cells & others).any()) lines.push_back({cells, (cells - own).count()});
    }
    return lines;
  }

  const Grid* grid_;
  Shortcuts use_;
  std::vector<const Grid::Window*> windows_;
  std::size_t workspace_;
  int threads_;
  typename FieldSearch<Cells>::Shared shared_;
  std::vector<std::unique_ptr<FieldSearch<Cells>>> searches_;
};

}  // namespace

std::unique_ptr<Prover> make_prover(const Grid& grid, std::size_t memory, int threads,
                                    const Shortcuts& shortcuts) {
  if (grid.shape().cells() <= 64) {
    return std::make_unique<FieldProver<Bits<1>>>(grid, memory, threads, shortcuts);
  }
#ifndef __EMSCRIPTEN__
  // Narrower sets are nearly twice as fast, but the page has no room for a third prover. One thread
  // must find the same moves as the page does, so it goes without too.
  if (grid.shape().cells() <= 128 && threads > 1) {
    return std::make_unique<FieldProver<Bits<2>>>(grid, memory, threads, shortcuts);
  }
#endif
  return std::make_unique<FieldProver<Grid::Cells>>(grid, memory, threads, shortcuts);
}

}  // namespace ttt
