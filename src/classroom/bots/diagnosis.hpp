// Tells a bot's author what went wrong, and what probably caused it.
#pragma once

#include "bots/protocol.hpp"
#include "classroom/process/process.hpp"

namespace ttt {

struct Incident {
  Protocol protocol = Protocol::Ours;
  std::string question;
  double seconds = 0;
  bool first_question = false;
  Process::Reply reply{};
  std::string refusal{};  // Why its answer was no move, if it gave one.
  Process::ExitReport exit_report{};
};

// Several lines, with all of the bot's own text escaped.
std::string diagnose(const Game& game, const Incident& incident);

}  // namespace ttt
