// A class as it stands: who has handed in what, what we found, and what the teacher has decided.
#pragma once

#include "classroom/gradebook/out_folder.hpp"

namespace ttt::classroom {

struct Gradebook {
  Rubric rubric{};
  std::optional<Sheet> sheet{};
  std::optional<OutFolder> folder{};
  std::vector<Submission> submissions{};
  std::vector<Marks> marks{};  // For each submission.

  // Read anew each time, since the teacher may be editing the file.
  [[nodiscard]] Corrections corrections() const {
    return folder ? folder->corrections(rubric) : Corrections("", rubric);
  }

  [[nodiscard]] Score score(std::size_t index, const Corrections& corrections) const {
    return {submissions[index], marks[index], rubric, corrections.about(submissions[index])};
  }

  [[nodiscard]] std::vector<Score> scores() const {
    const Corrections all = corrections();
    std::vector<Score> scores;
    scores.reserve(marks.size());
    for (std::size_t index = 0; index < marks.size(); ++index) scores.push_back(score(index, all));
    return scores;
  }

  void publish() const {
    if (folder) folder->publish(scores(), rubric, sheet);
  }
};

}  // namespace ttt::classroom
