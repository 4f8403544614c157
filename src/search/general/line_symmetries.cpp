#include "search/general/line_symmetries.hpp"

#include <numeric>

namespace ttt {
namespace {

constexpr int most_steps = 50'000;

// Gives each cell an image in turn, which must stand to the earlier images as the cell does to the
// earlier cells.
class SymmetryFinder {
 public:
  explicit SymmetryFinder(const LineGame& rules)
      : rules_(rules),
        count_(rules.shape().cells()),
        bonds_(static_cast<std::size_t>(count_) * count_),
        image_(count_),
        is_used_(count_) {
    std::iota(image_.begin(), image_.end(), 0);
    rules.cells().for_each([&](int cell) {
      cells_.push_back(cell);
      if (const std::optional<int> upper = rules.above(cell)) bond(cell, *upper) -= 1000;
    });
    for (const BoardLine& line : rules.all_lines()) {
      for (const int one : line.path) {
        for (const int two : line.path) ++bond(one, two);
      }
    }
  }

  std::vector<Permutation> run() && {
    extend(0);
    return std::move(found_);
  }

 private:
  // How many lines the two share, and whether the second is above the first.
  int& bond(int one, int two) { return bonds_[(one * count_) + two]; }

  void extend(std::size_t done) {
    if (done == cells_.size()) {
      const bool is_identity = std::is_sorted(image_.begin(), image_.end());
      if (!is_identity && keeps_lines()) found_.push_back(image_);
      return;
    }
    ++steps_;
    const int cell = cells_[done];
    for (const int image : cells_) {
      if (found_.size() == most_symmetries || steps_ > most_steps) return;
      if (is_used_[image] != 0) continue;
      image_[cell] = image;
      const auto fits = [&](int earlier) {
        return bond(cell, earlier) == bond(image, image_[earlier]) &&
               bond(earlier, cell) == bond(image_[earlier], image);
      };
      if (!fits(cell) || !std::all_of(cells_.data(), cells_.data() + done, fits)) continue;
      is_used_[image] = 1;
      extend(done + 1);
      is_used_[image] = 0;
    }
  }

  [[nodiscard]] CellSet image_of(const CellSet& cells) const {
    CellSet images;
    cells.for_each([&](int cell) { images.add(image_[cell]); });
    return images;
  }

  [[nodiscard]] bool keeps_lines() const {
    const std::vector<BoardLine>& lines = rules_.all_lines();
    return std::all_of(lines.begin(), lines.end(), [&](const BoardLine& line) {
      const CellSet cells = image_of(line.cells);
      const std::vector<int>& near = rules_.lines_through(cells.first());
      return std::any_of(near.begin(), near.end(), [&](int index) {
        return lines[index].cells == cells && lines[index].beyond == image_of(line.beyond);
      });
    });
  }

  const LineGame& rules_;
  int count_;
  std::vector<int> cells_;
  std::vector<int> bonds_;
  Permutation image_;
  std::vector<char> is_used_;
  int steps_ = 0;
  std::vector<Permutation> found_;
};

}  // namespace

std::vector<Permutation> find_symmetries(const LineGame& rules) {
  return SymmetryFinder(rules).run();
}

}  // namespace ttt
