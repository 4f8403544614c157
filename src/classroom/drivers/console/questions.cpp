#include "classroom/drivers/console/questions.hpp"

#include "classroom/drivers/console/prompts.hpp"

namespace ttt::classroom {
namespace {

constexpr std::size_t most_answers = 4;

Lines likely_answers(const Lines& lines) {
  Lines answers;
  for (const MenuChoice& choice : offered_choices({question_in(lines)})) {
    answers.push_back(choice.spellings[0]);
  }
  if (answers.size() > most_answers) answers.resize(most_answers);
  return answers.empty() ? Lines{"", "n", "y"} : answers;
}

}  // namespace

std::optional<std::string> MidGameQuestions::answer_to(const Lines& lines) const {
  const std::scoped_lock lock(mutex_);
  const auto found = answers_.empty() ? answers_.end() : answers_.find(prompt_of(lines));
  if (found == answers_.end() || found->second.empty()) return std::nullopt;
  return found->second[0];
}

bool MidGameQuestions::try_next_answer(const Lines& lines) {
  if (prompt_of(lines).empty()) return false;
  const std::scoped_lock lock(mutex_);
  const auto [entry, is_new] = answers_.try_emplace(prompt_of(lines), likely_answers(lines));
  Lines& answers = entry->second;
  if (!is_new && !answers.empty()) answers.erase(answers.begin());
  return !answers.empty();
}

}  // namespace ttt::classroom
