// The questions that a program asks in mid-game, and the answers with which its game goes on.
#pragma once

#include <map>
#include <mutex>
#include <optional>

#include "classroom/drivers/words.hpp"

namespace ttt::classroom {

// All runs of a program share one. Each function takes the lines that end with the question.
class MidGameQuestions {
 public:
  [[nodiscard]] std::optional<std::string> answer_to(const Lines& lines) const;

  // The last answer has not helped. Returns false if no other is left, and then there is none.
  bool try_next_answer(const Lines& lines);

 private:
  mutable std::mutex mutex_;
  std::map<std::string, Lines> answers_;  // For each prompt: the present one, and those to come.
};

}  // namespace ttt::classroom
