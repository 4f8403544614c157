// A program on a pseudo-terminal, where it flushes and prompts as it would for a person.
#pragma once

#include <map>
#include <mutex>

#include "classroom/drivers/console/screen.hpp"
#include "classroom/drivers/driver.hpp"
#include "classroom/process/child.hpp"
#include "classroom/process/descriptor.hpp"

namespace ttt::classroom {

// Nothing portable tells that a program waits for input. But it prints the same few prompts in
// every run, so the silence after each has to be waited for only once.
class LastLines {
 public:
  enum class Kind : std::uint8_t {
    New,
    Prompt,      // A short silence followed it.
    SurePrompt,  // A long one did.
    Pause        // More output came, after a silence.
  };

  [[nodiscard]] Kind kind_of(const std::string& line) const;
  void note(const std::string& line, Kind kind);

 private:
  mutable std::mutex mutex_;
  std::map<std::string, Kind> kinds_;
};

// What all runs of a program share.
struct ConsoleProgram {
  std::string command;
  Timeouts timeouts;
  std::shared_ptr<LastLines> last_lines = std::make_shared<LastLines>();
};

class Terminal {
 public:
  // Starts the program, and waits until it reads or is done. Like type(), it throws OutOfResources,
  // and PlayerError if it is cancelled.
  Terminal(ConsoleProgram program, const Limits& limits);

  // Types a line, and waits in the same way. It does nothing unless the program is waiting.
  void type(const std::string& line, const Limits& limits);

  // In case the silence was a pause. Returns whether the program printed more, or ended.
  bool wait_longer(const Limits& limits);

  // Starts lines() afresh.
  void forget_lines() { lines_.clear(); }

  [[nodiscard]] View::State state() const { return state_; }
  [[nodiscard]] bool is_waiting() const { return state_ == View::State::Waiting; }
  [[nodiscard]] bool has_ended_well() const {
    return state_ == View::State::Ended && child_->ending()->exit_code == 0;
  }
  [[nodiscard]] bool takes_single_keys() const;
  [[nodiscard]] bool edits_lines() const { return edits_lines_; }
  [[nodiscard]] bool can_see_work() const { return effort_of(child_->pid()) != Effort::Unknown; }
  [[nodiscard]] bool has_printed() const { return !last_line_.empty(); }  // Since the last key.
  [[nodiscard]] const Lines& lines() const { return lines_; }
  [[nodiscard]] const Lines& typed() const { return typed_; }
  [[nodiscard]] double slowest_answer() const { return slowest_; }

  // The lines without a runtime's report of a crash.
  [[nodiscard]] Lines own_lines() const;

  // Why it is not waiting, as in "crashed (signal 11)".
  [[nodiscard]] std::string trouble() const;

  // What was typed and what it printed last, on lines of their own, for the end of a message.
  [[nodiscard]] std::string evidence() const;

 private:
  void open();
  void press(std::string_view keys);
  Lines wait(const Limits& limits);
  View::State watch(std::string& output, const Limits& limits);
  std::size_t read_fresh(std::string& output);
  [[nodiscard]] double silence_needed(const std::string& last_line, Effort effort) const;
  [[nodiscard]] bool has_crashed(const Lines& printed) const;

  ConsoleProgram program_;
  Descriptor ours_;
  Descriptor theirs_;  // Kept to see whether it has taken what we typed.
  Screen screen_;
  View::State state_ = View::State::Waiting;
  double seconds_ = 0;  // The limit of the last wait.
  double slowest_ = 0;
  bool edits_lines_ = false;
  std::size_t keys_sent_ = 0;
  std::string last_line_;
  Lines lines_;
  Lines typed_;
  Lines history_;  // The last lines, with our keys as a person would have seen them.
  std::optional<Child> child_;
};

}  // namespace ttt::classroom
