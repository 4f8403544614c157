#include "classroom/bots/connection.hpp"

#include "base/text.hpp"
#include "classroom/bots/diagnosis.hpp"

namespace ttt {

Move Connection::ask(const Game& game, std::span<const Move> offered, Limits limits) {
  const bool first = !is_running();
  if (first) {
    process_ = std::make_unique<Process>(command_, timeouts_);
    limits.seconds += timeouts_.start;
  }
  Incident incident{protocol_, write_question(protocol_, game, offered), limits.seconds, first};
  incident.reply = process_->exchange(incident.question, limits);
  if (incident.reply.status == Process::Status::Cancelled) {
    stop();  // Its late answer must not be taken for the next one.
    throw PlayerError("It was interrupted.");
  }
  bool is_move = false;
  try {
    if (incident.reply.status == Process::Status::Answered) {
      last_answer_ = incident.reply.raw;
      return read_answer(protocol_, game, incident.reply.line);
    }
  } catch (const IllegalMove& error) {
    incident.refusal = error.what();
    is_move = true;
  } catch (const Error& error) {
    incident.refusal = error.what();
  }
  incident.exit_report = process_->stop();
  // If more output followed, this line was a late second answer to the previous question.
  if (is_move && !first && !trim(incident.exit_report.unread).empty()) {
    incident.reply.status = Process::Status::Unasked;
  }
  stop();
  throw PlayerError(diagnose(game, incident));
}

}  // namespace ttt
