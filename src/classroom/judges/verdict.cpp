#include "classroom/judges/verdict.hpp"

namespace ttt::classroom {

std::string Statement::in_words() const {
  std::string cells;
  for (std::size_t cell = 0; cell < board.size(); ++cell) {
    cells += cat(cell > 0 && cell % 3 == 0 ? "/" : "", board[cell].empty() ? "." : board[cell]);
  }
  return cells.empty() ? text : cat(text, " [", cells, ']');
}

Verdict Verdict::doubt(const Witness::Account& account, const std::string& question) {
  Verdict verdict =
      unknown(cat(question, " After ", as_keys(account.inputs), ": ", account.got.in_words()));
  verdict.topic_ = cat(question, ' ', account.got.text);
  verdict.transcript_ = account.transcript;
  verdict.inputs_ = account.inputs.size();
  return verdict;
}

Verdict Verdict::doubted(const std::string& cause) const {
  Verdict verdict = doubt(account(), cause);
  verdict.game_ = game_;
  return verdict;
}

Verdict Verdict::about(const Transcript* transcript) const {
  Verdict verdict = *this;
  if (result_ == Result::Unknown && transcript_ == nullptr) verdict.transcript_ = transcript;
  return verdict;
}

void Verdict::keep_game(const Seats& seats) {
  if (has_failed()) {
    game_ = replay_of(*account().transcript, seats, account().inputs.size());
  } else if (transcript_ != nullptr) {
    game_ = replay_of(*transcript_, seats, inputs_);
  }
}

Verdict Verdict::reworded(const std::function<std::string(std::string)>& change) const {
  Verdict verdict = *this;
  verdict.text_ = change(text_);
  verdict.topic_ = change(topic_);
  if (has_failed()) verdict.witness_ = witness().reworded(change(account().got.text));
  return verdict;
}

}  // namespace ttt::classroom
