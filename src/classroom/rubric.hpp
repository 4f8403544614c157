// What each criterion is worth.
#pragma once

#include <map>
#include <optional>

#include "classroom/judges/verdict.hpp"

namespace ttt::classroom {

constexpr std::array<std::string_view, 7> cs50_functions = {
    "player", "actions", "result", "winner", "terminal", "utility", "minimax"};

class Rubric {
 public:
  // One point for each.
  Rubric() = default;

  // From lines such as "wins: 30". Throws InvalidInput with the line.
  explicit Rubric(std::string_view text);

  [[nodiscard]] bool names(std::string_view criterion) const {
    return points_.contains(std::string(criterion));
  }

  // What the criterion is worth with this result. None if it does not count.
  [[nodiscard]] std::optional<double> worth(std::string_view criterion, Result result) const;

  // Whether it has points for a program of this kind. A game and a CS50 module share `winner`
  // alone.
  [[nodiscard]] bool suits(bool is_cs50) const;

 private:
  std::map<std::string, double> points_;
};

}  // namespace ttt::classroom
