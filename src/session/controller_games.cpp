// The controller's ways to put another game on the board.
#include <algorithm>

#include "base/message.hpp"
#include "session/controller.hpp"
#include "session/phrases.hpp"

namespace ttt {

void Controller::show_game(std::string remark) {
  state_.say(std::move(remark));
  state_.return_to_game();
}

void Controller::begin(const Settings& settings) {
  state_.games.begin(settings);
  show_game();
}

void Controller::start(const Settings& settings, std::string_view board, std::uint64_t seed) {
  state_.games.open(new_record(settings, {seed, 0}, board), settings, {}, seed);
  show_game();
}

void Controller::choose(std::string_view name, std::string_view value) {
  Settings settings = preferences();
  if (!set_by_name(settings, name, value)) {
    throw InvalidInput(tr("{text} is no setting.", quote(name)));
  }
  if (name == "game") return choose_game(settings.game);
  const Record& current = current_game();
  // Choosing who starts must not change your mark too.
  if (name == "first" && !settings.mark) settings.mark = current.mark;
  const bool is_seat = name == "level" || name.starts_with("name");
  const bool has_other_players =
      name == "players" && settings.opponent.is_computer() != current.opponent.is_computer();
  const bool can_restart =
      !is_seat && name != "players" && current.is_untouched() && start_board(current.game).empty();
  if (friend_game() == nullptr && (has_other_players || can_restart)) return begin(settings);
  state_.games.prefer(settings);
  const bool applies_now =
      friend_game() == nullptr && !current.outcome() && (is_seat || name == "players");
  state_.say(applies_now ? "" : tr("That applies from the next game on."));
  if (state_.stack().size() == 1 && current.computer_to_move()) {
    state_.return_to_game();  // It thinks anew.
  }
}

void Controller::choose_game(const std::string& name) {
  const auto is_puzzle = [](const auto& activity) { return activity->is_puzzle(); };
  if (std::any_of(state_.stack().begin(), state_.stack().end(), is_puzzle)) {
    return start_puzzles({name});
  }
  const Record shown = shown_record();
  if (name == shown.game.name() && !shown.outcome()) return state_.uncover_game();
  if (const std::optional<GameId> id = state_.games.unfinished(name)) {
    state_.games.resume(*id);
    return show_game(tr("Going on with your unfinished game: {game}.", game_title(current_game())));
  }
  state_.games.end_visit();
  Settings settings = preferences();
  settings.game = name;
  begin(settings);
}

void Controller::open(Opened opened, const std::optional<Seat>& opponent) {
  SavedGame& saved = opened.record;
  const Settings& present = preferences();
  if (!saved.names_level) saved.opponent.level = present.opponent.level;
  if (!saved.names_players) {
    saved.opponent = present.opponent;
    saved.you = present.opponent.is_computer() ? Seat() : present.you;
  }
  state_.games.replace_bot(saved);
  saved.opponent = opponent.value_or(saved.opponent);
  Settings next = saved.names_players ? settings_of(saved) : present;
  next.opponent = saved.opponent;
  if (saved.opponent.is_computer()) {
    next.you = present.you;
    next.second_name = present.second_name;
  }
  state_.games.open(saved, next, saved.score);
  show_game(std::move(opened.report));
}

void Controller::take_up(GameId id) {
  const ShelfEntry* entry = shelf().find(id);
  if (entry != nullptr && !entry->match.empty()) {
    if (id == shown_record().id && friend_game() != nullptr) return state_.uncover_game();
    show_match(read_stored_match(entry->match));
    return;
  }
  state_.games.resume(id);
  state_.games.use_own_preferences();
  show_game();
}

void Controller::go_on_at_home() {
  state_.games.use_own_preferences();
  for (const ShelfEntry& entry : shelf().games) {
    if (!entry.match.empty() || entry.is_finished()) continue;
    try {
      return take_up(entry.id);
    } catch (const Error&) {
      continue;  // It is damaged, and the list leaves it out too.
    }
  }
  begin(Settings(preferences()));
}

void Controller::visit(const LinkFields& fields) {
  if (fields.contains("puzzle")) {
    const std::string game = fields.contains("game") ? fields.at("game") : Settings().game;
    return start_puzzles(puzzle_run(game, field_of(fields, "puzzle"), field_of(fields, "board")));
  }
  const std::uint64_t seed =
      fields.contains("seed") ? parse_number("seed", fields.at("seed")) : state_.fresh_seed();
  const std::string moves = field_of(fields, "moves");
  if (fields.contains("length") &&
      moves.size() < parse_number("length", field_of(fields, "length"))) {
    throw InvalidInput(tr("Its end is missing."));
  }
  Settings settings{.opponent = {Seat::Kind::Level, preferences().opponent.level},
                    .first = First::You};
  if (moves.empty() || field_of(fields, "players") != "2") {  // Or they are other people's moves.
    settings.you = preferences().you;
    settings.second_name = preferences().second_name;
  }
  for (const auto& [name, value] : fields) set_by_name(settings, name, value);
  Record record = new_record(settings, {seed, 0}, field_of(fields, "board"));
  check_move_count(split_moves(moves).size());
  record.game.play_all(moves);
  check_move_count(record.game.moves().size());
  state_.games.visit(std::move(record), settings, seed);
  show_game();
}

void Controller::end_visit() {
  if (!state_.games.is_visiting() && friend_game() == nullptr) return;
  state_.games.end_visit();
  show_game();
}

void Controller::follow(const LinkFields& fields) {
  visit(fields);
  state_.games.adopt_visit();
  state_.games.set_preferences(preferences());
}

void Controller::restore(std::string_view bookmark) {
  state_.games.restore(bookmark);
  state_.return_to_game();
}

FriendActivity& Controller::show_match(StoredMatch stored) {
  state_.games.end_visit();
  state_.return_to_game();
  state_.say("");
  const auto game = std::make_shared<FriendActivity>(state_, std::move(stored));
  state_.push(game);
  friend_game_ = game;
  return *game;
}

FriendActivity& Controller::open_match(const std::string& id, const std::string& server) {
  std::optional<StoredMatch> stored = state_.games.find_match(id);
  if (!stored || stored->match.by_links) stored = {id};
  stored->server = server;
  return show_match(*stored);
}

void Controller::open_turn_link(const LinkFields& fields, std::optional<Mark> seat) {
  StoredMatch linked = read_turn_link(fields);
  const std::optional<StoredMatch> held = state_.games.find_match(linked.id);
  if (!held) {
    if (!seat) seat = shelf().seat_in(linked.series());
    if (seat) linked.seat = seat;
    show_match(linked);
    return;
  }
  if (!held->match.by_links) throw InvalidInput(tr("That game is on a server."));
  FriendActivity& game = show_match(*held);
  game.take_link(linked.match);
}

std::vector<std::string> Controller::other_matches() const {
  std::vector<std::string> ids;
  for (const ShelfEntry& entry : shelf().games) {
    const LinkFields fields = read_fields(entry.match);
    const bool is_shown =
        friend_game() != nullptr && friend_game()->stored().series() == entry.series;
    if (fields.contains("server") && !is_shown) ids.push_back(field_of(fields, "id"));
  }
  return ids;
}

void Controller::update_match(const std::string& id, const FriendMatch& match) {
  const std::optional<StoredMatch> held = state_.games.find_match(id);
  if (!held || held->match.by_links || match.revision < held->match.revision) return;
  StoredMatch stored = *held;
  stored.match = match;
  if (match.revision != held->match.revision || match.game.board() != held->match.game.board()) {
    stored.unsent.reset();
  }
  if (write_stored_match(stored) == write_stored_match(*held)) return;
  state_.games.save_match(stored, held);
  if (snapshot().mode == Mode::List) state_.top()->resume();
}

}  // namespace ttt
