#include "session/controller.hpp"

#include <algorithm>

#include "base/dates.hpp"
#include "base/message.hpp"
#include "base/unicode.hpp"
#include "computer/computer.hpp"
#include "game/queries.hpp"
#include "session/game_list_activity.hpp"
#include "session/list_activity.hpp"
#include "session/phrases.hpp"
#include "session/picks.hpp"
#include "session/play_activity.hpp"
#include "session/practice/practice_activity.hpp"
#include "session/rules_activity.hpp"
#include "session/settings_activity.hpp"
#include "session/setup_activity.hpp"

namespace ttt {
namespace {

std::optional<Button> button_of(const Activity& activity, Action action) {
  for (const Button& button : activity.buttons()) {
    if (button.action == action) return button;
  }
  return std::nullopt;
}

// One that is on comes first, then the default, then a timely one, and then the later one.
int priority_of(const Button& button, int number) {
  if (!button.is_in_sight()) return 0;
  if (!button.enabled) return number;
  if (button.primary) return 300 + number;
  return (button.rank == Rank::Timely ? 200 : 100) + number;
}

}  // namespace

Controller::Controller(std::uint64_t seed, std::uint64_t unique) : state_(seed, unique) {
  state_.push(std::make_shared<PlayActivity>(state_));
}

Snapshot Controller::snapshot() const {
  const Activity& activity = *state_.top();
  const FriendActivity* with_friend = friend_game();
  // Not shown_record(), whose copy of a long game would take most of our time.
  const auto theirs = with_friend != nullptr ? std::optional(shown_record()) : std::nullopt;
  const Record& record = theirs ? *theirs : current_game();
  const Score score = state_.games.score();
  Snapshot snapshot;
  snapshot.game = activity.position();
  snapshot.outcome = snapshot.game.outcome();
  snapshot.info = describe_game(snapshot.game.name());
  snapshot.view = view_of(snapshot.game);
  if (activity.wants_move()) {
    snapshot.picked = state_.picked;
    snapshot.open = open_places(snapshot.view, state_.picked);
  }
  snapshot.remark = state_.remark();
  snapshot.remark_number = state_.remarks();
  snapshot.buttons = activity.buttons();
  snapshot.opponent = record.opponent;
  snapshot.mark = record.mark;
  snapshot.is_visit = state_.games.is_visiting();
  snapshot.is_guest = with_friend == nullptr && state_.games.is_guest();
  snapshot.friend_waits =
      std::any_of(shelf().games.begin(), shelf().games.end(), [&](const ShelfEntry& entry) {
        return entry.waits_for_you && (with_friend == nullptr || entry.score_id != record.score_id);
      });
  const Mark others = other(record.mark);
  snapshot.standings = {{seat_name(record, record.mark), record.mark, score.wins},
                        {seat_name(record, others), others, score.losses}};
  snapshot.ties = score.ties;
  if (record.opponent.is_computer()) snapshot.computer = computer_name(record.opponent);
  if (with_friend != nullptr) {
    snapshot.match = with_friend->info();
    snapshot.mark = with_friend->stored().seat;
    snapshot.standings.clear();
  }
  activity.describe(snapshot);
  if (snapshot.match && snapshot.match->waits_for_you && snapshot.mode != Mode::Friend &&
      snapshot.mode != Mode::Confirm) {
    snapshot.text.push_back(
        {tr("Your friend is waiting for you. Close this to go back to the game."), Tone::Strong});
  }
  for (int place = 0; place < snapshot.view.places(); ++place) {
    snapshot.labels.push_back(label_of(snapshot.view, place));
  }
  std::erase_if(snapshot.text, [](const Paragraph& paragraph) { return paragraph.text.empty(); });
  int number = 0;
  for (Button& button : snapshot.buttons) {
    button.priority = priority_of(button, ++number);
    button.label = translate(button.label.empty() ? info_of(button.action).label : button.label);
  }
  return snapshot;
}

std::string Controller::link() const {
  try {
    const std::string own = state_.top()->own_link();
    return own.empty() ? link_to(record_on_board()) : own;
  } catch (const InvalidInput&) {
    return {};
  }
}

Record Controller::shown_record() const {
  return friend_game() != nullptr ? friend_game()->stored().record() : current_game();
}

Record Controller::record_on_board() const {
  const std::string board = state_.top()->own_board();
  return board.empty() ? shown_record()
                       : record_from_board(state_, state_.top()->position().name(), board);
}

SavedGame Controller::game_to_save() const {
  if (!state_.top()->own_board().empty()) return {record_on_board(), First::You, {}};
  if (friend_game() == nullptr) return state_.games.to_save();
  const StoredMatch& stored = friend_game()->stored();
  const Record record = stored.record();
  const BySide<int>& wins = stored.match.earlier_wins;
  return {record,
          First::You,
          {wins[record.mark], wins[other(record.mark)], stored.match.earlier_draws}};
}

void Controller::pick(int place) {
  const std::shared_ptr<Activity> activity = state_.top();
  if (place < 0 || place >= view_of(activity->position()).places()) {
    throw InvalidInput(tr("That move is not on the board."));
  }
  if (activity->touch(place, 0)) return state_.say("");
  if (!activity->wants_move()) activity->offer_move();
  if (!activity->wants_move()) return;
  Pick pick = pick_place(activity->position(), state_.picked, place);
  if (pick.move) return submit(*pick.move);
  state_.picked = pick.picked;
  state_.say(std::move(pick.remark));
}

void Controller::put_down() {
  if (state_.picked) pick(*state_.picked);
}

void Controller::submit(Move move) {
  const std::shared_ptr<Activity> activity = state_.top();
  require_legal(activity->position(), move);
  state_.picked.reset();
  state_.say("");
  activity->play(move);
}

void Controller::act(const Request& request) {
  const Action action = request.action;
  if (works_anywhere(action)) return act_anywhere(request);
  const Mode mode = snapshot().mode;
  if (action == Action::Hint && mode == Mode::Practice) {
    if (!state_.top()->wants_move()) throw IllegalMove(translate(info_of(action).refusal));
    return act({Action::Show});
  }
  if (action == Action::Why && mode == Mode::Why) return act({Action::Forward});
  dismiss_until([action](const Activity& each) { return button_of(each, action).has_value(); });
  const std::shared_ptr<Activity> activity = state_.top();
  const std::optional<Button> button = button_of(*activity, action);
  const ActionInfo& info = info_of(action);
  if (!button || !button->enabled) {
    const bool comes_with_a_hint = action == Action::Why || action == Action::Rescue;
    const bool explained = (button || comes_with_a_hint) && !info.refusal.empty();
    throw IllegalMove(explained ? translate(info.refusal)
                                : tr("{command} does not apply now.", quote(info.word)));
  }
  if (action != Action::Hint && action != Action::Values) state_.picked.reset();
  state_.say("");
  activity->act(request);
}

void Controller::act_anywhere(const Request& request) {
  const std::string& argument = request.argument;
  state_.say("");
  const auto show_list = [this](std::shared_ptr<Activity> activity) {
    while (is_list(snapshot().mode) || snapshot().mode == Mode::Confirm) state_.pop();
    state_.push(std::move(activity));
  };
  if (request.action == Action::Games) {
    show_list(std::make_shared<GameListActivity>(state_, shown_record().id,
                                                 [this](GameId id) { take_up(id); }));
  } else if (request.action == Action::Learn) {
    const auto list = std::make_shared<ListActivity>(state_, lesson_list(state_));
    argument.empty() ? show_list(list) : list->act({Action::Go, argument});
  } else if (request.action == Action::Exam) {
    practise(state_, exam_course(state_));
  } else if (request.action == Action::Puzzle) {
    start_puzzles(puzzle_run(state_.top()->position().name(), argument));
  } else if (request.action == Action::Setup) {
    const Game shown = state_.top()->position();
    if (!argument.empty()) {
      return play_from_board(
          state_, shown.name(),
          board_with_mover(shown.name(), argument, state_.top()->chosen_mover()));
    }
    if (snapshot().mode == Mode::Setup) return;
    state_.uncover_game();
    state_.push(std::make_shared<SetupActivity>(state_, shown));
  } else if (request.action == Action::Rules) {
    if (snapshot().mode == Mode::Rules) return;
    show_list(std::make_shared<RulesActivity>(state_, state_.top()->position().name()));
  } else if (request.action == Action::Players) {
    require_no_friend();
    state_.return_to_game();
    state_.push(std::make_shared<SettingsActivity>(state_));
  }
}

// Closes the dismissible activities, if one below them can take the input.
void Controller::dismiss_until(const std::function<bool(const Activity&)>& can_take) {
  std::size_t index = state_.stack().size() - 1;
  for (; !can_take(*state_.stack()[index]); --index) {
    if (!state_.stack()[index]->is_dismissible()) return;
  }
  while (state_.stack().size() > index + 1) state_.pop();
}

std::optional<Request> Controller::type(std::string_view line, bool numpad) {
  const std::string text = cat(trim(with_plain_spaces(line)));
  const std::optional<Action> button = button_called(text);
  std::optional<Request> request = button ? Request{*button} : read_request(text);
  if (request && !button && actions_called(text).size() > 1) {
    throw IllegalMove(tr("{command} does not apply now.", quote(text)));
  }
  if (!request && read_number(text) && !snapshot().items.empty()) request = {Action::Go, text};
  if (!request) {
    type_move(text, numpad);
  } else if (!is_for_front_end(request->action)) {
    require_argument(*request);
    act(*request);
    request.reset();
  }
  return request;
}

// The button that these words name, in the activity on top or in one that it would close for.
std::optional<Action> Controller::button_called(std::string_view words) const {
  if (const auto answer = yes_or_no(words); answer && snapshot().mode == Mode::Confirm) {
    return *answer ? Action::Next : Action::Leave;
  }
  for (auto activity = state_.stack().rbegin();; ++activity) {
    for (const Button& button : (*activity)->buttons()) {
      if (is_word(words, button.label)) return button.action;
    }
    for (const Action action : actions_called(words)) {
      if (button_of(**activity, action)) return action;
    }
    if (!(*activity)->is_dismissible()) return std::nullopt;
  }
}

void Controller::type_move(std::string_view line, bool numpad) {
  Move move = read_move(state_.top()->position(), line, numpad);
  if (!move.is_slide() && state_.top()->touch(move.to(), move.piece())) return state_.say("");
  dismiss_until([](const Activity& activity) { return activity.wants_move(); });
  move = read_move(state_.top()->position(), line, numpad);  // A column may be fuller there.
  if (!state_.top()->wants_move()) {
    if (state_.top()->keep_for_later(move)) return;
    const Snapshot now = snapshot();
    if (now.mode == Mode::Practice) throw IllegalMove(tr("No move is wanted now."));
    throw IllegalMove(now.outcome ? tr("The game is over.")
                                  : sentences({tr("No move is wanted now."), now.status}));
  }
  // A cell alone may be half of a move.
  const Game& game = state_.top()->position();
  const bool may_lift =
      shape_of(game).slides && (shape_of(game).choices().empty() || game.at(move.to()));
  const bool is_half = move == Move::place(move.to()) && (state_.picked || may_lift);
  is_half ? pick(move.to()) : submit(move);
}

PuzzleRun Controller::puzzle_run(const std::string& game, std::string_view which,
                                 std::string_view board) const {
  // The date is in UTC, so that everybody has the same puzzle.
  return read_puzzle_run(
      game, lower(which) == "today" ? date_text(state_.games.clock.now()) : which, board);
}

void Controller::start_puzzles(PuzzleRun run) {
  practise(state_, puzzle_course(state_, std::move(run)));
  state_.say("");
}

std::string Controller::practice_bookmark() const {
  for (const std::shared_ptr<Activity>& activity : state_.stack()) {
    if (const std::string fields = activity->bookmark(); !fields.empty()) {
      return "version=1&" + fields;
    }
  }
  return {};
}

void Controller::restore_practice(std::string_view bookmark) {
  const LinkFields fields = read_fields(bookmark);
  if (field_of(fields, "version") != "1") return;
  if (!fields.contains("setup")) return practise(state_, bookmarked_course(state_, fields));
  auto activity = std::make_shared<SetupActivity>(state_, fields);
  state_.uncover_game();
  state_.push(std::move(activity));
}

void Controller::finish(std::uint32_t id, const Result& result) {
  if (!job() || job()->id != id) return;
  state_.cancel_job();
  try {
    state_.top()->finish(result);
  } catch (const Error& error) {
    state_.top()->fail(error.what());
  }
}

void Controller::fail(std::uint32_t id, const std::string& cause) {
  if (!job() || job()->id != id) return;
  state_.cancel_job();
  state_.top()->fail(translate(cause));  // A thread or a worker speaks English.
}

bool Controller::has_changed(Store store) const {
  return store == Store::Shelf ? state_.games.has_changed() : state_.progress.has_changed();
}

std::string Controller::merge(Store store, std::string_view stored) {
  if (store == Store::Progress) return state_.progress.merge(stored);
  std::string merged = state_.games.merge(stored);
  if (friend_game() != nullptr) friend_game()->follow_shelf();
  return merged;
}

void Controller::absorb(Store store, std::string_view stored) {
  store == Store::Shelf ? state_.games.absorb(stored) : state_.progress.absorb(stored);
}

void Controller::mark_saved(Store store) {
  store == Store::Shelf ? state_.games.mark_saved() : state_.progress.mark_saved();
}

}  // namespace ttt
