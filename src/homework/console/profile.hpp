// How to play a program that was made for people, and how that is found out.
#pragma once

#include "arena/check.hpp"
#include "homework/console/boards.hpp"
#include "homework/console/cell_forms.hpp"
#include "host/timeouts.hpp"

namespace ttt::console {

// What the user has said.
struct ConsoleFlags {
  Lines answers{};
  std::string cells{};  // The name of a CellForm; empty if it is to be found out.
};

struct ConsoleProfile {
  std::string command;
  Timeouts timeouts;
  CellForm cells{};
  Notation notation{};
  Mark our_mark = Mark::X;  // Where we start, and its board does not make it plain.
  // The lines to type before a game in which the program starts, and in which it is second. Where
  // it tosses a coin, they are the same.
  std::array<std::optional<Lines>, 2> openings{};

  [[nodiscard]] const std::optional<Lines>& opening(CheckSeat seat) const {
    return openings[static_cast<std::size_t>(seat)];
  }
};

// Tries answers and moves, each in a new run, until our marks show up where we meant them to.
// Throws PlayerError if the program fails by itself, and CannotAsk if nothing works.
ConsoleProfile find_profile(const std::string& command, const ConsoleFlags& flags,
                            Timeouts timeouts, const Limits& limits);

}  // namespace ttt::console
