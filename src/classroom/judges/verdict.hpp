// What came of one criterion. There is no way to make a failure without a witness.
#pragma once

#include <array>
#include <cstdint>
#include <functional>

#include "base/text.hpp"
#include "classroom/drivers/replay.hpp"

namespace ttt::classroom {

enum class Result : std::uint8_t { Pass, Fail, Absent, Unknown };

inline std::string to_string(Result result) {
  constexpr std::array names = {"pass", "fail", "absent", "unknown"};
  return names[static_cast<std::size_t>(result)];
}

// Shows that our reader has reproduced the clean games. Only Evidence hands one out.
class Calibration {
  Calibration() = default;
  friend class Evidence;
};

// Sentences for the student, and the board that they are about.
struct Statement {
  std::string text;
  Lines board;  // Its nine cells, or none.

  Statement(std::string sentences = "", Lines cells = {})
      : text(std::move(sentences)), board(std::move(cells)) {}

  // On one line, with the board as in "[X.O/.X./...]".
  [[nodiscard]] std::string in_words() const;
};

// Something that was seen, and that a right program cannot do.
class Witness {
 public:
  struct Account {
    Lines inputs;
    Statement expected;
    Statement got;
    const Transcript* transcript = nullptr;  // To be played again. None outside a game.
  };

  // A crash, a hang, or an error that no version of the compiler forgives.
  static Witness breakdown(Account account) { return Witness(std::move(account)); }

  // A function's answer or a computer's move, where we know the right one.
  static Witness wrong_answer(Account account) { return Witness(std::move(account)); }

  // The rest stand on boards: one that the moves rule out,
  static Witness impossible_board(Calibration /*reader*/, Account account) {
    return Witness(std::move(account));
  }

  // two runs that must agree and do not,
  static Witness runs_differ(Calibration /*reader*/, Account account) {
    return Witness(std::move(account));
  }

  // two that must differ and do not,
  static Witness runs_alike(Calibration /*reader*/, Account account) {
    return Witness(std::move(account));
  }

  // and one of the sentences of sentences.hpp, where the board says otherwise.
  static Witness false_sentence(Calibration /*reader*/, Account account) {
    return Witness(std::move(account));
  }

  [[nodiscard]] const Account& account() const { return account_; }

  // The same, with other words for what came, or with one more sentence on it.
  [[nodiscard]] Witness reworded(std::string got) const {
    Witness copy = *this;
    copy.account_.got.text = std::move(got);
    return copy;
  }
  [[nodiscard]] Witness with(const std::string& remark) const {
    return reworded(cat(account_.got.text, ' ', remark));
  }

 private:
  explicit Witness(Account account) : account_(std::move(account)) {}

  Account account_;
};

class Verdict {
 public:
  // `tried` says which games would have shown the fault.
  static Verdict pass(std::string tried = "") { return {Result::Pass, std::move(tried)}; }
  static Verdict fail(Witness witness) { return {Result::Fail, "", std::move(witness)}; }
  static Verdict unknown(std::string cause) { return {Result::Unknown, std::move(cause)}; }
  static Verdict absent() { return {Result::Absent, ""}; }

  // Unknown, where a person can settle the `question` by looking at that game.
  static Verdict doubt(const Witness::Account& account, const std::string& question);

  // Unknown, since no game came to the point. Another game or another mode may settle it.
  static Verdict unreached(std::string cause = "") {
    Verdict verdict = unknown(std::move(cause));
    verdict.is_unreached_ = true;
    return verdict;
  }

  [[nodiscard]] Result result() const { return result_; }
  [[nodiscard]] bool has_passed() const { return result_ == Result::Pass; }
  [[nodiscard]] bool has_failed() const { return result_ == Result::Fail; }
  [[nodiscard]] bool is_unreached() const { return is_unreached_; }

  // What was tried, or why it is unknown.
  [[nodiscard]] const std::string& text() const { return text_; }

  // Only for a failure.
  [[nodiscard]] const Witness& witness() const { return witness_.value(); }
  [[nodiscard]] const Witness::Account& account() const { return witness().account(); }

  // For a failure that may not be the program's: the same, as a doubt.
  [[nodiscard]] Verdict doubted(const std::string& cause) const;

  // The cause of a doubt without the moves that led to it. Like cases have the same.
  [[nodiscard]] const std::string& topic() const { return topic_.empty() ? text_ : topic_; }

  // The game that a failure or a doubt is about. keep_game() copies it, while its transcript lives.
  [[nodiscard]] Verdict about(const Transcript* transcript) const;
  void keep_game(const Seats& seats);
  [[nodiscard]] const Replay& game() const { return game_; }

  // With each text as `change` gives it.
  [[nodiscard]] Verdict reworded(const std::function<std::string(std::string)>& change) const;

  // Keeps the weightier of the two: the shorter failure, then a doubt, then a pass.
  void merge(Verdict other) {
    const bool is_shorter = has_failed() && other.has_failed() &&
                            other.account().inputs.size() < account().inputs.size();
    if (other.weight() > weight() || is_shorter) *this = std::move(other);
  }

 private:
  Verdict(Result result, std::string text, std::optional<Witness> witness = {})
      : result_(result), text_(std::move(text)), witness_(std::move(witness)) {}

  [[nodiscard]] int weight() const {
    if (result_ == Result::Absent) return 0;
    if (is_unreached_) return 1;
    if (result_ == Result::Pass) return 2;
    return result_ == Result::Unknown ? 3 : 4;
  }

  Result result_;
  std::string text_;
  std::optional<Witness> witness_;
  bool is_unreached_ = false;
  std::string topic_;
  const Transcript* transcript_ = nullptr;
  std::size_t inputs_ = SIZE_MAX;  // How many of the transcript's.
  Replay game_;
};

}  // namespace ttt::classroom
