#include "bots/protocols/diagnosis.hpp"

#include <sstream>

#include "base/text.hpp"

namespace ttt {
namespace {

using Status = Process::Status;

constexpr int cannot_execute = 126;  // The shell's exit codes.
constexpr int not_found = 127;
constexpr std::size_t error_lines_shown = 6;

std::string what_happened(const Incident& incident) {
  std::ostringstream seconds;
  seconds << incident.seconds;
  const std::optional<int> code = incident.autopsy.exit_code;
  switch (incident.reply.status) {
    case Status::Answered: return "Its answer was no legal move. " + incident.refusal;
    case Status::Unasked: return "It wrote more than one line for its last question.";
    case Status::Flooded: return "It wrote a line of more than 64 KiB, which is the limit.";
    case Status::NotReading: return "It stopped reading its input.";
    case Status::Ended:
      if (!code) return "It closed its output without answering.";
      if (*code > 128) return cat("It crashed (signal ", *code - 128, ") without answering.");
      return cat("It ended (exit code ", *code, ") without answering.");
    default: return cat("It gave no answer within ", seconds.str(), " s.");
  }
}

std::string cause_of_silence(const Incident& incident) {
  if (!incident.reply.line.empty()) return "no newline after the move";
  const std::string flush =
      "output not flushed. Flush after each answer, as with print(move, flush=True) in Python or "
      "fflush(stdout) in C";
  if (!incident.autopsy.unread.empty()) {
    return cat(flush,
               ". An answer did come once its input was closed, so it may also be slow, or "
               "read all input before answering");
  }
  const bool may_be_theirs = incident.first_question && incident.protocol == Protocol::Ours;
  return cat(
      flush, ". Or it hangs, or needs a longer --time",
      may_be_theirs ? ", or is a CodinGame bot and needs codingame: before its command" : "");
}

std::string likely_cause(const Game& game, const Incident& incident) {
  const std::optional<int> code = incident.autopsy.exit_code;
  switch (incident.reply.status) {
    case Status::Answered: return guess_cause(incident.protocol, game, incident.reply.line);
    case Status::Unasked: return "debugging text on standard output, or a second print of the move";
    case Status::Flooded: return "a loop that prints without end";
    case Status::NotReading: return "it answers without reading each question";
    case Status::Ended:
      if (code == not_found) {
        return "no such command. A program in this folder is written ./name, a name with spaces "
               "needs quotes, and the levels are random, easy, medium, hard and master";
      }
      if (code == cannot_execute) {
        return "the file is not executable. Use chmod +x, or name its interpreter, as in 'python3 "
               "bot.py'";
      }
      if (code == 0 && !incident.first_question) {
        return "it answers once. A bot must loop over its input";
      }
      return {};
    default: return cause_of_silence(incident);
  }
}

}  // namespace

std::string diagnose(const Game& game, const Incident& incident) {
  std::vector<std::string> sent;
  for (const std::string_view line : split(incident.question, "\r\n")) sent.emplace_back(line);
  const std::string& received = incident.reply.line;
  std::string text = cat(what_happened(incident), "\nPosition: ", game.board(), " (",
                         game.to_move(), " to move)\nSent: ", quote(join(sent, " | "), 300),
                         "\nReceived: ", received.empty() ? "nothing" : quote(received, 200));
  const std::vector<std::string_view> errors = split(incident.autopsy.errors, "\r\n");
  if (!errors.empty()) text += "\nThe end of its standard error, once its input was closed:";
  for (std::size_t i = errors.size() - std::min(errors.size(), error_lines_shown);
       i < errors.size(); ++i) {
    text += "\n  " + printable(errors[i]);
  }
  const std::string cause = likely_cause(game, incident);
  return cause.empty() ? text : cat(text, "\nLikely cause: ", cause, '.');
}

}  // namespace ttt
