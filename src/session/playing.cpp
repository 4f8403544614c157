#include "session/playing.hpp"

#include "base/text.hpp"
#include "computer/computer.hpp"
#include "game/queries.hpp"
#include "session/desk.hpp"
#include "session/phrases.hpp"
#include "session/reviewing.hpp"

namespace ttt {

// Whatever was being thought about belongs to an earlier position.
void Playing::resume() {
  const Session& session = desk().session();
  failure_.clear();
  advising_.position_changed();
  if (session.computer_to_move()) {
    desk().think(MoveTask{position(), session.settings().opponent, desk().games.chance()}, 1);
  }
}

const Game& Playing::position() const { return desk().session().game(); }
bool Playing::wants_move() const { return desk().session().person_to_move(); }

void Playing::describe(Snapshot& snapshot) const {
  const Session& session = desk().session();
  snapshot.news = position().moves().empty() ? opening_text(session) : last_move_text(session);
  snapshot.status = failure_.empty() ? status_text(session) : "The computer could not move.";
  snapshot.text = {{failure_, Tone::Bad}, {easier_level_text(session)}};
  advising_.describe(snapshot);
}

std::vector<Offer> Playing::offers() const {
  const Session& session = desk().session();
  std::vector<Offer> offers = {{Action::New, true, "", position().outcome().has_value()},
                               {Action::Undo, session.can_undo()},
                               {Action::Redo, session.can_redo()},
                               {Action::Review, !position().moves().empty()},
                               {Action::Swap},
                               {Action::Level, session.settings().opponent.is_computer()}};
  advising_.add_offers(offers);
  if (!failure_.empty()) offers.push_back({Action::Next, true, "Ask again", true});
  return offers;
}

void Playing::act(const Request& request) {
  Games& games = desk().games;
  switch (request.action) {
    case Action::Review: return desk().push(std::make_shared<Reviewing>(desk()));
    case Action::New: games.begin(desk().session().settings()); break;
    case Action::Swap: swap_starter(); break;
    case Action::Level: change_level(request.argument); break;
    case Action::Next: break;
    case Action::Undo:
      games.undo();
      desk().say("Move taken back.");
      break;
    case Action::Redo:
      games.redo();
      desk().say("Move restored.");
      break;
    default: return advising_.act(request.action);
  }
  desk().return_to_game();
}

void Playing::play(Move move) {
  desk().games.play(move);
  desk().return_to_game();
}

void Playing::finish(const Result& result) {
  if (const auto* move = std::get_if<Move>(&result)) return play(*move);
  advising_.finish(std::get<CoachResult>(result));
}

void Playing::fail(const std::string& cause) {
  if (!desk().session().computer_to_move()) return Activity::fail(cause);
  const bool is_bot = desk().session().settings().opponent.kind == Seat::Kind::Bot;
  failure_ = cat(is_bot ? "The bot failed. " : "", cause);
}

void Playing::swap_starter() {
  const Session& session = desk().session();
  Settings next = session.settings();
  next.first = session.is_yours(position().first()) ? First::Computer : First::You;
  next.mark = session.record().mark;
  desk().games.begin(next);
}

// Without a name, it takes the next one.
void Playing::change_level(const std::string& name) {
  const Settings& settings = desk().session().settings();
  const std::size_t next = static_cast<std::size_t>(settings.opponent.level) + 1;
  const Level level = name.empty() ? all_levels[next % all_levels.size()] : parse_level(name);
  desk().games.set_seats(settings.you, {Seat::Kind::Level, level});
  desk().say(cat("Level: ", level, ". ", ttt::describe(level, is_solved(position()))));
}

}  // namespace ttt
