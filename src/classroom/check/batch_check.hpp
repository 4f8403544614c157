// The check of a bot of any kind, and of many at once.
#pragma once

#include <atomic>

#include "arena/check.hpp"
#include "classroom/check/bot.hpp"

namespace ttt {

struct CheckedBot {
  std::string name;
  std::optional<BotKind> kind{};  // None if it failed before that was found out.
  Findings findings{};
  bool has_one_seat = false;  // By its own nature, not by the user's choice.
  bool is_checked = true;     // False if its failure says nothing about the bot.
  std::string caveats{};      // The answers that we had to guess, and the files that we left out.
  // For a console program or a page: the flags that we played it with, and the inputs that beat it.
  std::string how_played{};
  std::string keys{};
};

struct BatchCheck {
  Game game;
  std::optional<CheckSeat> seat;  // If none, each that a bot takes.
  CheckOptions options;
  int threads = 1;
  // Called on the caller's thread: for each bot in order, and ten times a second meanwhile.
  std::function<void(const CheckedBot&)> on_checked;
  std::function<void(double share_done, std::int64_t positions)> on_progress;
};

// If it is cancelled, those that are finished are still reported. Throws OutOfResources.
void check_bots(std::vector<Bot> bots, const BatchCheck& batch);

}  // namespace ttt
