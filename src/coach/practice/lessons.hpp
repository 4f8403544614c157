// The lessons: one idea each, and a few positions to find it in. The solver judges every answer.
#pragma once

#include "coach/practice/exercise.hpp"

namespace ttt {

struct Lesson {
  std::string name;  // One word, under which progress is kept.
  std::string title;
  std::string summary;
  std::string moral;  // Said at the end.
  std::vector<Exercise> exercises;
};

// Those of classic come first. The learner is always X.
std::vector<Lesson> all_lessons();

}  // namespace ttt
