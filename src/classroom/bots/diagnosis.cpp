#include "classroom/bots/diagnosis.hpp"

#include <sstream>

#include "base/message.hpp"

namespace ttt {
namespace {

using Status = Process::Status;

constexpr int cannot_execute = 126;  // The shell's exit codes.
constexpr int not_found = 127;
constexpr std::size_t error_lines_shown = 6;

std::string what_happened(const Incident& incident) {
  std::ostringstream seconds;
  seconds << incident.seconds;
  const std::optional<ExitStatus>& ending = incident.exit_report.ending;
  switch (incident.reply.status) {
    case Status::Answered: return "Its answer was no legal move. " + incident.refusal;
    case Status::Unasked: return "It wrote more than one line for its last question.";
    case Status::Flooded: return "It wrote a line of more than 64 KiB, which is the limit.";
    case Status::NotReading: return "It stopped reading its input.";
    case Status::Ended:
      return cat("It ", ending ? ending->in_words() : "closed its output", " without answering.");
    case Status::Idle:
      return incident.reply.state == ProcessState::Reading
                 ? "It gave no answer, and waited for more input."
                 : "It gave no answer, and did nothing for several seconds.";
    default: return cat("It gave no answer within ", seconds.str(), " s.");
  }
}

std::string cause_of_silence(const Incident& incident) {
  if (!incident.reply.line.empty()) return "no newline after the move";
  const ProcessState state = incident.reply.state;
  if (state == ProcessState::Busy) {
    return "it was still thinking. It needs a longer --time, or is caught in a loop";
  }
  const bool came_late = !incident.exit_report.unread.empty();
  // One that has answered before does flush.
  if (!incident.first_question && !came_late && state == ProcessState::Reading) {
    return "it read the question, and printed no move for this position";
  }
  const bool may_be_reading = state >= ProcessState::Polling;
  if (!may_be_reading || !incident.first_question) return "it hangs, or needs a longer --time";
  const std::string flush =
      "output not flushed. Flush after each answer, as with print(move, flush=True) in Python or "
      "fflush(stdout) in C";
  if (came_late) {
    return cat(flush,
               ". An answer did come once its input was closed, so it may also read all input "
               "before answering");
  }
  return cat(flush, state == ProcessState::Reading ? "" : ". Or it hangs, or needs a longer --time",
             incident.protocol == Protocol::Ours
                 ? ". Or it is a CodinGame bot or a program for people, and needs codingame: or "
                   "console: before its command"
                 : "");
}

std::string likely_cause(const Game& game, const Incident& incident) {
  const std::optional<ExitStatus>& ending = incident.exit_report.ending;
  const int code = ending && ending->signal == 0 ? ending->exit_code : -1;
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
      if (code == 0) return "it reads no questions. Name a source file alone, or as FILE:FUNCTION";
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
  const std::vector<std::string_view> errors = split(incident.exit_report.errors, "\r\n");
  if (!errors.empty()) text += "\nThe end of its standard error, once its input was closed:";
  for (std::size_t i = errors.size() - std::min(errors.size(), error_lines_shown);
       i < errors.size(); ++i) {
    text += "\n  " + printable(errors[i]);
  }
  const bool may_be_homework =
      incident.first_question && incident.protocol == Protocol::Ours && split(received).size() > 2;
  if (may_be_homework) {
    text += "\nIf it is a program for people, write console: before its command.";
  }
  const std::string cause = likely_cause(game, incident);
  return cause.empty() ? text : cat(text, "\nLikely cause: ", cause, '.');
}

}  // namespace ttt
