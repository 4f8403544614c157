// What a teacher is asked in the review. Like cases are one, so that one answer settles them all.
#pragma once

#include "classroom/gradebook/score.hpp"

namespace ttt::classroom {

struct Case {
  enum class Kind : std::uint8_t { Doubt, OwnLines, Failure };

  Kind kind = Kind::Doubt;
  Lines criteria{};
  std::string topic{};
  std::vector<std::size_t> members{};  // Places in the class.
};

// By our findings alone, so they stay the same while the teacher decides. They are in the order of
// their kinds, and the larger first.
std::vector<Case> cases_in(const std::vector<Score>& scores);

}  // namespace ttt::classroom
