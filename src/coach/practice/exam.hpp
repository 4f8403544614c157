// The exam in classic: can this person be beaten?
//
// The learner, as X, is followed into every position that their own answers and any opponent can
// lead to, starting and second. Wins and blocks in one are taken as known. A position is a question
// if some move in it loses, or if the choice there decides which other questions come up.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "tictactoe/game.hpp"

namespace ttt {

// A square can be turned and mirrored in eight ways. The first leaves it as it is.
constexpr int square_symmetries = 8;

// A question is named by the nine cells of the first of its eight images, as in ".......OX".
// `symmetry` is the one that turns that image into the position that is shown.
struct Question {
  std::string name;
  int symmetry = 0;

  [[nodiscard]] Game position() const;

  // Maps a cell of position() to its index in `name`.
  [[nodiscard]] int cell_in_name(int cell) const;
};

struct ExamState {
  std::vector<std::string> open;  // The questions that the answers so far have led to.
  int answered = 0;
};

// `answer` gives the learner's safe move in a question, as a cell of its name, if there is one yet.
ExamState survey_exam(const std::function<std::optional<int>(const std::string& name)>& answer);

}  // namespace ttt
