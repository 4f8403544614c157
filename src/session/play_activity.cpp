#include "session/play_activity.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "computer/computer.hpp"
#include "game/queries.hpp"
#include "session/phrases.hpp"
#include "session/review_activity.hpp"
#include "session/session_state.hpp"
#include "session/settings_activity.hpp"

namespace ttt {
namespace {

// In seconds. An instant reply would look like part of your own move.
constexpr double reply_delay = 0.35;

// After a run of wins or of losses, the next level up or down.
std::optional<Level> level_to_offer(const GameLibrary& games) {
  constexpr int run = 3;
  const Seat& opponent = games.current().opponent;
  const Level level = opponent.level;
  if (opponent.kind != Seat::Kind::Level || !games.current().outcome() ||
      level != games.settings().opponent.level) {
    return std::nullopt;
  }
  const Score score = games.score();
  if (score.losses_in_a_row >= run && level != Level::Random) {
    return Level(static_cast<int>(level) - 1);
  }
  if (score.wins_in_a_row >= run && level != Level::Master) {
    return Level(static_cast<int>(level) + 1);
  }
  return std::nullopt;
}

bool has_finished_one(const Shelf& shelf, const std::string& game) {
  return std::any_of(shelf.games.begin(), shelf.games.end(), [&](const ShelfEntry& entry) {
    return entry.is_finished() && entry.value_of("game") == game;
  });
}

}  // namespace

// Whatever was being thought about belongs to an earlier position.
void PlayActivity::resume() {
  const Record& record = state().current();
  failure_.clear();
  hints_.position_changed();
  if (record.computer_to_move()) {
    state().start_job(MoveTask{position(), record.opponent, state().games.chance()}, reply_delay);
  }
}

const Game& PlayActivity::position() const { return state().current().game; }
bool PlayActivity::wants_move() const { return state().current().person_to_move(); }

void PlayActivity::describe(Snapshot& snapshot) const {
  const Record& record = state().current();
  snapshot.news = position().moves().empty() && !record.resigned ? opening_text(record)
                                                                 : last_move_text(record);
  snapshot.status = failure_.empty() ? status_text(record) : tr("The computer could not move.");
  snapshot.text = {{failure_, Tone::Bad}};
  if (const std::optional<Level> level = level_to_offer(state().games)) {
    snapshot.text.push_back(
        {level < record.opponent.level
             ? tr("For an easier game, try level {level}.", level_title(*level))
             : tr("For a harder game, try level {level}.", level_title(*level))});
  }
  snapshot.outcome = record.outcome();
  if (record.resigned) snapshot.view.note.clear();
  if (record.opponent.kind == Seat::Kind::Friend) {
    snapshot.text.push_back(
        {tr("A new game here is one of your own. To play your friend, choose your latest game "
            "together in Your games.")});
  }
  if (snapshot.friend_waits) {
    snapshot.text.push_back({tr("A friend is waiting for you in Your games.")});
  }
  if (!record.outcome() && !has_finished_one(state().games.shelf(), position().name())) {
    snapshot.goal = snapshot.info.goal;
  }
  hints_.describe(snapshot);
}

std::vector<Button> PlayActivity::buttons() const {
  using enum Place;
  const Record& record = state().current();
  const bool is_over = record.outcome().has_value();
  std::vector<Button> buttons = {
      Button{Action::New, true, "", is_over}.at(is_over ? Middle : Right, Rank::Usual),
      Button{Action::Undo, record.can_undo()}.at(Left, Rank::Usual)};
  if (state().games.is_guest()) {
    buttons.push_back(
        Button{Action::Leave, true, msgid("Your own game")}.at(is_over ? Left : Right));
  }
  buttons.insert(
      buttons.end(),
      {Button{Action::Redo, record.can_redo()}.at(Right),
       Button{Action::Review, !position().moves().empty()}.at(is_over ? Right : Menu, Rank::Usual),
       Button{Action::Swap}.at(Menu, Rank::Rare),
       Button{Action::Level, state().games.settings().opponent.is_computer()}.at(Menu, Rank::Rare),
       Button{Action::Reset}.at(Menu, Rank::Rare)});
  hints_.add_buttons(buttons);
  if (!failure_.empty()) {
    buttons.push_back(Button{Action::Next, true, msgid("Ask again"), true}.at(Middle));
  }
  if (const std::optional<Level> level = level_to_offer(state().games)) {
    const char* label = level < record.opponent.level ? msgid("Easier") : msgid("Harder");
    buttons.push_back(Button{Action::Next, true, label}.at(Left));
  }
  return buttons;
}

void PlayActivity::act(const Request& request) {
  GameLibrary& games = state().games;
  switch (request.action) {
    case Action::Review:
      return state().push(std::make_shared<ReviewActivity>(state(), state().current(), true));
    case Action::New: games.begin(games.settings()); break;
    case Action::Leave: games.go_home(); break;
    case Action::Reset:
      games.reset_score();
      state().say(tr("The score starts again."));
      break;
    case Action::Swap: swap_starter(); break;
    case Action::Level: change_level(request.argument); break;
    case Action::Next:
      if (const std::optional<Level> level = level_to_offer(games)) change_level(to_string(*level));
      break;
    case Action::Undo:
      games.undo();
      state().say(tr("Move taken back."));
      break;
    case Action::Redo:
      games.redo();
      state().say(tr("Move restored."));
      break;
    default: return hints_.act(request.action);
  }
  state().return_to_game();
}

void PlayActivity::play(Move move) {
  state().games.play(move);
  state().return_to_game();
}

void PlayActivity::finish(const Result& result) {
  if (const auto* move = std::get_if<Move>(&result)) return play(*move);
  hints_.finish(std::get<CoachResult>(result));
}

void PlayActivity::fail(const std::string& cause) {
  if (!state().current().computer_to_move()) return Activity::fail(cause);
  const bool is_bot = state().current().opponent.kind == Seat::Kind::Bot;
  failure_ = sentences({is_bot ? tr("The bot failed.") : "", cause});
}

void PlayActivity::swap_starter() {
  const Record& record = state().current();
  Settings next = state().games.settings();
  next.first = record.is_yours(position().first()) ? First::Computer : First::You;
  next.mark = record.mark;
  state().games.begin(next);
}

// Without a name, it takes the next one.
void PlayActivity::change_level(const std::string& name) {
  const std::size_t next = static_cast<std::size_t>(state().games.settings().opponent.level) + 1;
  const Level level = name.empty() ? all_levels[next % all_levels.size()] : parse_level(name);
  change_settings(state(), {{"level", to_string(level)}});
  state().say(sentences(
      {tr("Level: {level}.", level_title(level)), ttt::describe(level, is_solved(position()))}));
}

}  // namespace ttt
