// A program on a pseudo-terminal, where it flushes and prompts as it would for a person.
#pragma once

#include <cstdint>

#include "homework/console/screen.hpp"
#include "host/child.hpp"
#include "host/descriptor.hpp"
#include "host/timeouts.hpp"
#include "tictactoe/player.hpp"

namespace ttt::console {

class Terminal {
 public:
  enum class Status : std::uint8_t { Reading, Ended, OutOfTime, Idle, Flooded };

  // Starts `command`, and waits until it reads or is done. Like type(), it throws OutOfResources,
  // and PlayerError if it is cancelled.
  Terminal(const std::string& command, Timeouts timeouts, const Limits& limits);

  // Types a line, and waits in the same way. It does nothing unless the program is reading.
  void type(const std::string& line, const Limits& limits);

  // Goes on wherever it says "press Enter".
  void pass_pauses(const Limits& limits);

  // Starts lines() afresh.
  void forget_lines() { lines_.clear(); }

  [[nodiscard]] Status status() const { return status_; }
  [[nodiscard]] bool is_reading() const { return status_ == Status::Reading; }
  [[nodiscard]] std::optional<ExitStatus> ending() const { return child_->ending(); }
  [[nodiscard]] const Lines& lines() const { return lines_; }
  [[nodiscard]] const Lines& typed() const { return typed_; }

  // Why it is not reading, as in "crashed (signal 11)".
  [[nodiscard]] std::string trouble() const;

  // What was typed and what it printed last, on lines of their own, for the end of a message.
  [[nodiscard]] std::string evidence() const;

 private:
  void open(const std::string& command);
  void press(std::string_view keys);
  Lines wait(const Limits& limits);
  std::size_t read_fresh(std::string& output);
  Status watch(std::string& output, const Limits& limits);
  [[nodiscard]] bool takes_single_keys() const;

  Timeouts timeouts_;
  Descriptor ours_;
  Descriptor theirs_;  // Kept to see whether it has taken what we typed.
  Screen screen_;
  Status status_ = Status::Reading;
  double seconds_ = 0;
  bool has_printed_ = false;  // Since the last key.
  Lines lines_;
  Lines typed_;
  Lines history_;  // The last lines, with our keys as a person would have seen them.
  std::optional<Child> child_;
};

// Lines to type, for a person: "1, X, Enter, 5".
std::string as_keys(const Lines& typed);

}  // namespace ttt::console
