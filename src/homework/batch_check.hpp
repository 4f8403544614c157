// The check of a bot of any kind, and of many at once.
#pragma once

#include <atomic>

#include "arena/check.hpp"
#include "homework/bot.hpp"

namespace ttt {

struct CheckedBot {
  std::string name;
  std::optional<BotKind> kind{};  // None if it failed before that was found out.
  Findings findings{};
  bool has_one_seat = false;  // By its own nature, not by the user's choice.
  std::string how_played{};   // For a console program: what we typed before the game, and as moves.
  std::string keys{};         // And all the keys to type to beat it.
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

// It stops early if it is cancelled. Throws OutOfResources.
void check_bots(std::vector<Bot> bots, const BatchCheck& batch);

}  // namespace ttt
