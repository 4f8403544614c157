// A child process that is spoken to in lines. Nothing that it does can make us wait past a
// deadline.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "classroom/process/child.hpp"
#include "classroom/process/descriptor.hpp"
#include "classroom/process/timeouts.hpp"
#include "tictactoe/player.hpp"

namespace ttt {

class Process {
 public:
  enum class Status : std::uint8_t {
    Answered,
    Unasked,
    Silent,
    Idle,  // Silent, and given up early: see Timeouts.
    NotReading,
    Ended,
    Flooded,
    Cancelled
  };

  struct Reply {
    Status status = Status::Answered;
    std::string line;                            // Or the start of one, if it was not answered.
    std::string raw{};                           // The answer with the blanks around it.
    ProcessState state = ProcessState::Unknown;  // What it was doing, if it was silent or idle.
  };

  // What is known of a process after it has been stopped.
  struct ExitReport {
    std::optional<ExitStatus> ending;  // If it ended by itself.
    std::string unread;                // The start of the output that was not taken as an answer.
    std::string errors;                // The end of its standard error.
  };

  // Runs `command` in a shell. Throws OutOfResources.
  explicit Process(const std::string& command, Timeouts timeouts = {});

  // Sends `question` and waits for a line that is not blank. A line that came before is a fault.
  Reply exchange(std::string_view question, const Limits& limits);

  // The same, but lines that came earlier are no fault, and come in order. `text` may be empty.
  Reply next_line(std::string_view text, const Limits& limits);

  // Whether all of `text` could be written in time.
  bool send(std::string_view text, const Limits& limits);

  // Closes its input, and waits up to `seconds` for it to exit, or a little longer while it is
  // busy. Throws OutOfResources if its last output shows the trouble to be ours.
  ExitReport stop(double seconds = 0.25);

 private:
  void pump(std::string_view& unsent, double seconds);
  std::optional<std::string> take_line();
  std::optional<Reply> take_reply();
  [[nodiscard]] ProcessState state() const;

  Timeouts timeouts_;
  Descriptor input_;
  Descriptor output_;
  Descriptor errors_;
  std::string unread_;
  std::string error_tail_;
  bool has_answered_ = false;
  std::optional<Child> child_;  // The last member, so that it ends before its pipes close.
};

}  // namespace ttt
