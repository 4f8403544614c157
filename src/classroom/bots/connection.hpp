// One run of a bot's command at a time, for the protocols that have one answer to each question.
#pragma once

#include <memory>

#include "bots/protocol.hpp"
#include "classroom/process/process.hpp"

namespace ttt {

class Connection {
 public:
  Connection(std::string command, Protocol protocol, Timeouts timeouts)
      : command_(std::move(command)), protocol_(protocol), timeouts_(timeouts) {}

  [[nodiscard]] bool is_running() const { return process_ != nullptr; }
  void stop() { process_.reset(); }

  // Starts the bot if need be. If it fails, it is stopped, and PlayerError has the diagnosis.
  Move ask(const Game& game, std::span<const Move> offered, Limits limits);

  // The last answer as it was written, without its line end.
  [[nodiscard]] const std::string& last_answer() const { return last_answer_; }

 private:
  std::string command_;
  Protocol protocol_;
  Timeouts timeouts_;
  std::unique_ptr<Process> process_;
  std::string last_answer_;
};

}  // namespace ttt
