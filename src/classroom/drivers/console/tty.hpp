// What a Terminal is connected to: a process, or in tests a program that needs none.
#pragma once

#include <functional>
#include <memory>

#include "classroom/drivers/transcript.hpp"
#include "classroom/process/child.hpp"
#include "tictactoe/player.hpp"

namespace ttt::classroom {

class Tty {
 public:
  virtual ~Tty() = default;

  virtual void press(std::string_view keys) = 0;

  // Adds what the program prints until it reads or is done. The state is never Crashed.
  virtual Output::State wait(std::string& bytes, const Limits& limits) = 0;

  // In case the silence was a pause: whether it prints more, or ends, after a while.
  virtual bool has_more(const Limits& limits) = 0;

  [[nodiscard]] virtual bool takes_single_keys() const = 0;
  [[nodiscard]] virtual bool can_see_work() const = 0;

  // Once it has ended.
  [[nodiscard]] virtual ExitStatus exit_status() const = 0;
};

// Starts a new run. Any thread may call it.
using ConsoleProgram = std::function<std::unique_ptr<Tty>()>;

}  // namespace ttt::classroom
