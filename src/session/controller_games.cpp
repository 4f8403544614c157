// The controller's ways to put another game on the board.
#include <algorithm>

#include "base/message.hpp"
#include "session/controller.hpp"
#include "session/phrases.hpp"
#include "session/recipe_activity.hpp"
#include "session/settings_activity.hpp"

namespace ttt {

void Controller::begin(const Settings& settings) {
  state_.games.begin_own(settings);
  state_.show_game();
}

void Controller::start(const Settings& settings, std::string_view board, std::uint64_t seed) {
  if (board.empty()) {
    state_.games.begin_own(settings, seed);
  } else {
    state_.games.open(
        {.record = new_record(settings, {seed, 0}, board), .settings = settings, .seed = seed});
  }
  state_.show_game();
}

void Controller::require_no_friend() const {
  if (friend_game() != nullptr) throw IllegalMove(tr("Leave the game with your friend first."));
}

void Controller::make_own_game() {
  const std::string shown = state_.top()->position().name();
  state_.say("");
  state_.push(std::make_shared<RecipeActivity>(state_, shown));
}

void Controller::choose(const LinkFields& changes) {
  if (state_.top()->fill_in(changes)) return state_.say("");
  require_no_friend();
  const bool stays_open = snapshot().mode == Mode::Settings && !changes.contains("level");
  change_settings(state_, changes);
  if (!stays_open) state_.return_to_game();
}

void Controller::set_level(Level level) {
  Settings changed = settings();
  set_by_name(changed, "level", to_string(level));
  state_.games.change(changed);
  if (state_.stack().size() == 1 && current_game().computer_to_move()) {
    state_.return_to_game();  // It thinks anew.
  }
}

void Controller::choose_game(const std::string& name) {
  Settings next = state_.games.has_guests_players() ? own_settings() : settings();
  set_by_name(next, "game", name);
  const auto is_puzzle = [](const auto& activity) { return activity->is_puzzle(); };
  if (std::any_of(state_.stack().begin(), state_.stack().end(), is_puzzle)) {
    return start_puzzles({next.game});
  }
  if (FriendActivity* game = friend_game(); game != nullptr && game->stored().seat) {
    state_.say("");
    game->offer(next.game);
    return state_.uncover_game();
  }
  const bool is_there = next.game == current_game().game.name() && !current_game().outcome();
  if (is_there && !state_.games.is_guest()) return state_.show_game();
  const bool goes_on = state_.games.switch_to(next);
  state_.show_game(
      goes_on ? tr("Going on with your unfinished game: {game}.", game_title(current_game())) : "");
}

void Controller::open(Opened opened, const std::optional<Seat>& opponent) {
  SavedGame& saved = opened.record;
  const Settings& present = settings();
  if (!saved.names_level) saved.opponent.level = present.opponent.level;
  if (!saved.names_players) {
    saved.opponent = present.opponent;
    saved.you = present.opponent.is_computer() ? Seat() : present.you;
  }
  state_.games.replace_bot(saved);
  saved.opponent = opponent.value_or(saved.opponent);
  Settings next = saved.names_players ? settings_of(saved) : present;
  next.opponent = saved.opponent;
  const Score& score = saved.score;
  const bool has_players = saved.names_players || opponent || state_.games.has_guests_players() ||
                           score.wins + score.losses + score.ties > 0;
  state_.games.open({saved, next, has_players, score});
  state_.show_game(opened.report);
}

void Controller::paste(std::string_view text) {
  const Activity& shown = *state_.top();
  open(open_text(text, shown.position().name(), {}, shown.chosen_mover()));
}

void Controller::take_up(GameId id) {
  const ShelfEntry* entry = shelf().find(id);
  if (entry != nullptr && !entry->match.empty()) {
    if (id == shown_record().id && friend_game() != nullptr) return state_.uncover_game();
    show_match(read_stored_match(entry->match));
    return;
  }
  state_.games.resume(id);
  state_.show_game();
}

void Controller::go_home() {
  state_.games.go_home();
  state_.return_to_game();
}

GameLibrary::Guest Controller::guest_in(const LinkFields& fields) {
  const std::uint64_t seed =
      fields.contains("seed") ? parse_number("seed", fields.at("seed")) : state_.fresh_seed();
  const std::string moves = field_of(fields, "moves");
  const Settings own = own_settings();
  Settings settings{.opponent = {Seat::Kind::Level, own.opponent.level}, .first = First::You};
  if (moves.empty() || field_of(fields, "players") != "2") {  // Or they are other people's moves.
    settings.you = own.you;
    settings.second_name = own.second_name;
  }
  if (fields.contains("players")) set_by_name(settings, "players", fields.at("players"));
  if (settings.opponent.is_computer()) settings.other_first = First::Turns;
  for (const auto& [name, value] : fields) set_by_name(settings, name, value);
  Record record = new_record(settings, {seed, 0}, field_of(fields, "board"));
  check_move_count(split_moves(moves).size());
  record.game.play_all(moves);
  return {std::move(record), settings, true, {}, seed};
}

void Controller::visit(const LinkFields& fields) {
  if (fields.contains("length")) {
    const bool has_end = fields.contains("moves") || fields.contains("puzzle");
    if (!has_end ||
        field_of(fields, "moves").size() < parse_number("length", field_of(fields, "length"))) {
      throw InvalidInput(tr("Its end is missing."));
    }
  }
  const std::string game = fields.contains("game") ? fields.at("game") : Settings().game;
  if (fields.contains("puzzle")) {
    return start_puzzles(puzzle_run(game, field_of(fields, "puzzle"), field_of(fields, "board")));
  }
  const auto has_any = [&fields](std::initializer_list<const char*> names) {
    return std::any_of(names.begin(), names.end(),
                       [&](const char* name) { return fields.contains(name); });
  };
  GameLibrary::Guest guest = guest_in(fields);
  guest.has_players = has_any({"players", "level", "mark", "first"});
  // Without players of its own it borrows yours, if you play the computer as a link does by
  // default.
  guest.has_players |= !own_settings().opponent.is_computer();
  if (!guest.has_players) guest.settings = own_settings();
  guest.is_own = !guest.has_players && !has_any({"moves", "board"});
  state_.games.visit(std::move(guest));
  state_.show_game();
}

void Controller::end_visit() {
  if (state_.games.is_visiting()) return go_home();
  if (friend_game() != nullptr) state_.show_game();
}

void Controller::follow(const LinkFields& fields) {
  if (fields.contains("puzzle")) return visit(fields);
  GameLibrary::Guest guest = guest_in(fields);
  guest.is_own = true;
  state_.games.open(std::move(guest));
  state_.show_game();
}

void Controller::restore(std::string_view bookmark) {
  state_.games.restore(bookmark);
  state_.return_to_game();
}

FriendActivity& Controller::show_match(StoredMatch stored) {
  if (state_.games.is_visiting()) state_.games.go_home();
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
    if (!seat) seat = shelf().seat_in(linked.score_id());
    if (seat) linked.seat = seat;
    // Only whoever starts a match has a link without a revision and without a move.
    linked.is_claimed = seat || (!fields.contains("revision") && !fields.contains("moves"));
    show_match(linked);
    return;
  }
  if (!held->match.by_links) throw InvalidInput(tr("That game is on a server."));
  const std::optional<FriendMatch> newer = newer_of(*held, linked.match);
  if (newer && !held->is_claimed && held->seat != linked.seat) {
    // The earlier link was your own, so its result was counted for the wrong side.
    if (held->match.outcome()) state_.games.remove(held->record().id);
    linked.match = *newer;
    show_match(linked);
    return;
  }
  FriendActivity& game = show_match(*held);
  game.take_link(linked.match);
}

std::vector<std::string> Controller::other_matches() const {
  std::vector<std::string> ids;
  for (const ShelfEntry& entry : shelf().games) {
    const LinkFields fields = read_fields(entry.match);
    const bool is_shown =
        friend_game() != nullptr && friend_game()->stored().score_id() == entry.score_id;
    if (fields.contains("server") && !fields.contains("gone") && !is_shown) {
      ids.push_back(field_of(fields, "id"));
    }
  }
  return ids;
}

void Controller::update_match(const std::string& id, const std::optional<FriendMatch>& match) {
  const std::optional<StoredMatch> held = state_.games.find_match(id);
  if (!held || held->match.by_links || (match && match->revision < held->match.revision)) return;
  StoredMatch stored = *held;
  stored.is_gone = !match;
  if (match) stored.update(*match);
  if (write_stored_match(stored) == write_stored_match(*held)) return;
  state_.games.save_match(stored, held);
  if (snapshot().mode == Mode::List) state_.top()->resume();
}

}  // namespace ttt
