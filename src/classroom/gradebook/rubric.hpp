// What each criterion is worth.
#pragma once

#include "classroom/drivers/words.hpp"

namespace ttt::classroom {

struct Rubric {
  struct Line {
    std::string name;
    double points = 0;
    bool is_own = false;  // It is none of our criteria, so the teacher marks it.
  };

  std::string title{};
  std::vector<Line> lines{};  // With none, each criterion that a program has is one point.

  [[nodiscard]] const Line* find(std::string_view name) const;

  // A game and a CS50 module share `winner` alone. Where a rubric has lines for both, each gets its
  // own.
  [[nodiscard]] std::vector<Line> lines_for(bool is_cs50) const;

  // How it was read, for the teacher to check.
  [[nodiscard]] std::string in_words() const;
};

// From lines such as "wins: 30". Throws InvalidInput with every fault.
Rubric read_rubric(std::string_view text);

// Our name for a criterion that a teacher calls "Taken cell" or "draw". Empty for any other.
std::string criterion_called(std::string_view name);

// Those of a game, and then those of a CS50 module.
Lines criterion_names();

}  // namespace ttt::classroom
