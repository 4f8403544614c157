#include "session/controller.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "game/queries.hpp"
#include "session/choosing.hpp"
#include "session/phrases.hpp"
#include "session/picks.hpp"
#include "session/playing.hpp"
#include "session/practice/practising.hpp"
#include "session/setting_up.hpp"

namespace ttt {
namespace {

std::optional<Offer> offer_of(const Activity& activity, Action action) {
  for (const Offer& offer : activity.offers()) {
    if (offer.action == action) return offer;
  }
  return std::nullopt;
}

std::string field_of(const LinkFields& fields, const std::string& name) {
  return fields.contains(name) ? cat(trim(fields.at(name))) : "";
}

Record linked_game(const LinkFields& fields, Chance chance) {
  Settings settings{.first = First::You};
  for (const auto& [name, value] : fields) set_by_name(settings, name, value);
  Record record = new_record(settings, chance, field_of(fields, "board"));
  check_move_count(split_moves(field_of(fields, "moves")).size());
  record.game.play_all(field_of(fields, "moves"));
  return record;
}

}  // namespace

Controller::Controller(std::uint64_t seed, std::uint64_t unique) : desk_(seed, unique) {
  desk_.push(std::make_shared<Playing>(desk_));
}

Snapshot Controller::snapshot() const {
  const Activity& activity = *desk_.top();
  const Record& record = game_in_hand();
  const Score score = total_score(record);
  Snapshot snapshot;
  snapshot.game = activity.position();
  snapshot.info = describe_game(snapshot.game.name());
  snapshot.view = view_of(snapshot.game);
  if (activity.wants_move()) {
    snapshot.picked = desk_.picked;
    snapshot.open = open_cells(snapshot.game, desk_.picked);
  }
  snapshot.remark = desk_.remark();
  snapshot.remark_number = desk_.remarks();
  snapshot.offers = activity.offers();
  snapshot.settings = record.settings;
  snapshot.settings.mark = record.mark;
  const Mark others = other(record.mark);
  snapshot.standings = {{seat_name(desk_.session(), record.mark), record.mark, score.one},
                        {seat_name(desk_.session(), others), others, score.two}};
  snapshot.ties = score.ties;
  snapshot.link = link_to(record);
  activity.describe(snapshot);
  std::erase_if(snapshot.text, [](const Paragraph& paragraph) { return paragraph.text.empty(); });
  for (Offer& offer : snapshot.offers) {
    if (offer.label.empty()) offer.label = info_of(offer.action).label;
  }
  return snapshot;
}

void Controller::pick(int cell) {
  const std::shared_ptr<Activity> activity = desk_.top();
  static_cast<void>(activity->position().at(cell));  // It refuses a cell that is not on the board.
  if (activity->touch(cell)) return desk_.say("");
  if (!activity->wants_move()) return;
  Pick pick = pick_cell(activity->position(), desk_.picked, cell);
  if (pick.move) return submit(*pick.move);
  desk_.picked = pick.picked;
  desk_.say(std::move(pick.remark));
}

void Controller::put_down() {
  if (desk_.picked) pick(*desk_.picked);
}

void Controller::submit(Move move) {
  const std::shared_ptr<Activity> activity = desk_.top();
  require_legal(activity->position(), move);
  desk_.picked.reset();
  desk_.say("");
  activity->play(move);
}

void Controller::act(const Request& request) {
  const Action action = request.action;
  if (works_anywhere(action)) return act_anywhere(request);
  if (action == Action::Hint && snapshot().mode == Mode::Practice) return act({Action::Show});
  give_way_until([action](const Activity& each) { return offer_of(each, action).has_value(); });
  const std::shared_ptr<Activity> activity = desk_.top();
  const std::optional<Offer> offer = offer_of(*activity, action);
  const ActionInfo& info = info_of(action);
  if (!offer || !offer->enabled) {
    const bool explained = (offer || action == Action::Why) && !info.refusal.empty();
    throw IllegalMove(explained ? cat(info.refusal)
                                : cat(quote(info.word), " does not apply now."));
  }
  if (action != Action::Hint && action != Action::Values) desk_.picked.reset();
  desk_.say("");
  activity->act(request);
}

void Controller::act_anywhere(const Request& request) {
  const std::string& argument = request.argument;
  const auto show = [this](std::shared_ptr<Activity> activity) {
    while (desk_.top()->gives_way()) desk_.pop();
    desk_.push(std::move(activity));
  };
  if (request.action == Action::Games) {
    show(std::make_shared<Choosing>(desk_, shelf_list(desk_)));
  } else if (request.action == Action::Learn) {
    const auto list = std::make_shared<Choosing>(desk_, lesson_list(desk_));
    argument.empty() ? show(list) : list->act({Action::Go, argument});
  } else if (request.action == Action::Exam) {
    practise(desk_, exam_course(desk_));
  } else if (request.action == Action::Puzzle) {
    const std::string& which = lower(argument) == "today" ? desk_.date : argument;
    practise(desk_, puzzle_course(desk_, read_puzzle_run(desk_.top()->position().name(), which)));
  } else if (request.action == Action::Setup) {
    argument.empty() ? show(std::make_shared<SettingUp>(desk_)) : play_from_board(desk_, argument);
  }
  desk_.say("");
}

// Closes the activities that give way, if one below them can take the input.
void Controller::give_way_until(const std::function<bool(const Activity&)>& can_take) {
  std::size_t index = desk_.stack().size() - 1;
  for (; !can_take(*desk_.stack()[index]); --index) {
    if (!desk_.stack()[index]->gives_way()) return;
  }
  while (desk_.stack().size() > index + 1) desk_.pop();
}

std::optional<Request> Controller::type(std::string_view line, bool numpad) {
  const std::string text = cat(trim(decode_file(line)));
  std::optional<Request> request = read_request(text);
  if (!request && read_number(text) && !snapshot().entries.empty()) request = {Action::Go, text};
  if (!request) {
    type_move(text, numpad);
  } else if (!is_for_front_end(request->action)) {
    require_argument(*request);
    act(*request);
    request.reset();
  }
  return request;
}

void Controller::type_move(std::string_view line, bool numpad) {
  const Move move = read_move(shape_of(desk_.top()->position()), line, numpad);
  if (!move.is_slide() && desk_.top()->touch(move.to())) return desk_.say("");
  give_way_until([](const Activity& activity) { return activity.wants_move(); });
  if (!desk_.top()->wants_move()) {
    const Snapshot now = snapshot();
    throw IllegalMove(now.game.outcome() ? "The game is over."
                                         : cat(trim("No move is wanted now. " + now.status)));
  }
  if (move.is_slide()) return submit(move);
  pick(move.to());
}

void Controller::begin(const Settings& settings) {
  desk_.games.begin(settings);
  desk_.say("");
  desk_.return_to_game();
}

void Controller::choose(std::string_view name, std::string_view value) {
  Settings settings = game_in_hand().settings;
  settings.mark = game_in_hand().mark;
  if (!set_by_name(settings, name, value)) throw InvalidInput(cat(quote(name), " is no setting."));
  if (name == "level" || name.starts_with("name")) {
    desk_.games.set_seats(settings.you, settings.opponent);
    const bool on_top = desk_.stack().size() == 1;
    if (on_top && desk_.session().computer_to_move()) desk_.return_to_game();  // It thinks anew.
    return;
  }
  desk_.games.switch_to(settings);
  desk_.say("");
  desk_.return_to_game();
}

void Controller::start(Record record, std::optional<std::uint64_t> seed) {
  desk_.games.open(std::move(record), seed);
  desk_.say("");
  desk_.return_to_game();
}

void Controller::open(Opened opened) {
  desk_.games.unseat_bot(opened.record);
  start(std::move(opened.record));
  desk_.say(std::move(opened.report));
}

void Controller::follow(const LinkFields& fields) {
  if (fields.contains("puzzle")) {
    const std::string game = fields.contains("game") ? fields.at("game") : Settings().game;
    practise(desk_, puzzle_course(desk_, read_puzzle_run(game, field_of(fields, "puzzle"),
                                                         field_of(fields, "board"))));
    return desk_.say("");
  }
  const std::uint64_t seed =
      fields.contains("seed") ? parse_number("A seed", fields.at("seed")) : desk_.fresh_seed();
  start(linked_game(fields, {seed, 0}), seed);
}

void Controller::finish(std::uint32_t id, const Result& result) {
  if (!job() || job()->id != id) return;
  desk_.stop_thinking();
  try {
    desk_.top()->finish(result);
  } catch (const Error& error) {
    desk_.top()->fail(error.what());
  }
}

void Controller::fail(std::uint32_t id, const std::string& cause) {
  if (!job() || job()->id != id) return;
  desk_.stop_thinking();
  desk_.top()->fail(cause);
}

bool Controller::has_changed(Store store) {
  return store == Store::Shelf ? desk_.games.shelf().has_changed() : desk_.progress.has_changed();
}

std::string Controller::merge(Store store, std::string_view stored) {
  return store == Store::Shelf ? desk_.games.shelf().merge(stored) : desk_.progress.merge(stored);
}

std::optional<Shelved> Controller::latest() {
  std::vector<Shelved> games = desk_.games.shelf().games();
  return games.empty() ? std::nullopt : std::optional(std::move(games.front()));
}

void Controller::restore(std::string_view bookmark) {
  desk_.games.restore(read_shelved(bookmark));
  desk_.return_to_game();
}

}  // namespace ttt
