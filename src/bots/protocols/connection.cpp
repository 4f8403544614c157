#include "bots/protocols/connection.hpp"

#include "bots/protocols/diagnosis.hpp"

namespace ttt {

Move Connection::ask(const Game& game, std::span<const Move> offered, Limits limits) {
  const bool first = !is_running();
  if (first) {
    process_ = std::make_unique<Process>(command_);
    limits.seconds += allowance_;
  }
  Incident incident{protocol_, write_question(protocol_, game, offered), limits.seconds, first};
  incident.reply = process_->exchange(incident.question, limits);
  if (incident.reply.status == Process::Status::Cancelled) {
    stop();  // Its late answer must not be taken for the next one.
    throw PlayerError("It was interrupted.");
  }
  try {
    if (incident.reply.status == Process::Status::Answered) {
      last_answer_ = incident.reply.line;
      return read_answer(protocol_, game, incident.reply.line);
    }
  } catch (const Error& error) {
    incident.refusal = error.what();
  }
  incident.autopsy = process_->examine();
  stop();
  throw PlayerError(diagnose(game, incident));
}

}  // namespace ttt
