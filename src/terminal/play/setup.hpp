// What the command line has settled, for both faces of the terminal game.
#pragma once

#include <memory>
#include <optional>

#include "session/session.hpp"

namespace ttt {

struct Setup {
  Settings settings;  // With defaults for whatever the next three say was not given.
  bool has_players = false;
  bool has_first = false;
  bool has_level = false;
  std::optional<Record> resumed;
  std::uint64_t seed = 0;
  Limits limits;
  bool numpad = false;
  bool speak = false;

  // The resumed game, or else a new one with `chosen`.
  [[nodiscard]] Session open(const Settings& chosen) const {
    return resumed ? Session(*resumed, {seed, 0}) : Session(chosen, seed);
  }
};

// On a terminal the computer's move comes no sooner than this, so that it is noticed.
constexpr double beat_seconds = 0.35;

// The player in the computer's seat. It lasts until the session asks for another.
class Opponent {
 public:
  Player& of(const Session& session);

 private:
  std::unique_ptr<Player> player_;
  std::string game_;
};

}  // namespace ttt
