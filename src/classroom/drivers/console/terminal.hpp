// One run of a console program: the lines that we typed, and those that it printed.
#pragma once

#include "classroom/drivers/console/screen.hpp"
#include "classroom/drivers/console/tty.hpp"

namespace ttt::classroom {

class Terminal {
 public:
  // Starts the program, and waits until it reads or is done. Like type(), it throws OutOfResources,
  // and PlayerError if it is cancelled.
  Terminal(const ConsoleProgram& program, const Limits& limits);

  // Types a line, and waits in the same way. It does nothing unless the program is waiting.
  void type(const std::string& line, const Limits& limits);

  // In case the silence was a pause. Returns whether the program printed more, or ended.
  bool wait_longer(const Limits& limits);

  // Starts lines() afresh.
  void forget_lines() { lines_.clear(); }

  [[nodiscard]] Output::State state() const { return state_; }
  [[nodiscard]] bool is_waiting() const { return state_ == Output::State::Waiting; }
  [[nodiscard]] bool has_ended_well() const {
    return state_ == Output::State::Ended && tty_->exit_status().exit_code == 0;
  }
  [[nodiscard]] bool takes_single_keys() const { return tty_->takes_single_keys(); }
  [[nodiscard]] bool edits_lines() const { return edits_lines_; }
  [[nodiscard]] bool can_see_work() const { return tty_->can_see_work(); }
  [[nodiscard]] bool has_printed() const { return has_printed_; }  // Since the last key.
  [[nodiscard]] const Lines& lines() const { return lines_; }
  [[nodiscard]] const Lines& typed() const { return typed_; }
  [[nodiscard]] double slowest_answer() const { return slowest_; }

  // The lines without a runtime's report of a crash.
  [[nodiscard]] Lines own_lines() const;

  // Why it is not waiting, as in "crashed (signal 11)".
  [[nodiscard]] std::string trouble() const;
  [[nodiscard]] std::string error() const;  // That of a crash.

  // What was typed and what it printed last, on lines of their own, for the end of a message.
  [[nodiscard]] std::string evidence() const;

 private:
  Lines wait(const Limits& limits);
  [[nodiscard]] bool has_crashed(const Lines& printed) const;

  std::unique_ptr<Tty> tty_;
  VirtualScreen screen_;
  Output::State state_ = Output::State::Waiting;
  double seconds_ = 0;  // The limit of the last wait.
  double slowest_ = 0;
  bool edits_lines_ = false;
  bool has_printed_ = false;
  Lines lines_;
  Lines typed_;
  Lines history_;  // The last lines, with our keys as a person would have seen them.
};

}  // namespace ttt::classroom
