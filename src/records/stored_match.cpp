#include "records/stored_match.hpp"

#include <algorithm>
#include <tuple>

#include "base/message.hpp"
#include "game/queries.hpp"

namespace ttt {
namespace {

void add_game_fields(std::string& text, const FriendMatch& match) {
  const Game& game = match.game;
  add_field(text, "game", game.name());
  add_field(text, "first", to_string(game.first()));
  for (const Mark mark : both_marks) {
    const std::optional<std::string>& name = match.names[mark];
    if (name && !(match.by_links && name->empty())) add_field(text, to_string(mark), *name);
  }
  if (!game.moves().empty()) add_field(text, "moves", move_list(game, game.moves(), ','));
  if (match.game_number() > 0) {
    add_field(text, "score",
              cat(match.earlier_wins[Mark::X], ',', match.earlier_wins[Mark::O], ',',
                  match.earlier_draws));
  }
  if (match.resigned) add_field(text, "resigned", to_string(*match.resigned));
  if (!match.next_game.empty()) add_field(text, "next", match.next_game);
  add_field(text, "revision", cat(match.revision));
}

// How far a match has got. A take-back lowers this, so the revision only breaks ties.
auto progress_of(const FriendMatch& match) {
  return std::tuple(match.game_number(), match.outcome().has_value(), match.game.moves().size(),
                    match.revision);
}

}  // namespace

FriendMatch read_match_fields(const LinkFields& fields, bool by_links) {
  FriendMatch match{.game = Game(field_of(fields, "game"), parse_mark(field_of(fields, "first"))),
                    .by_links = by_links};
  const std::string moves = field_of(fields, "moves");
  if (split_moves(moves).size() > FriendMatch::max_moves) {
    throw InvalidInput(tr("It has too many moves."));
  }
  match.game.play_all(moves);
  for (const Mark mark : both_marks) {
    if (by_links || fields.contains(to_string(mark))) {
      match.names[mark] = sanitised_name(field_of(fields, to_string(mark)));
    }
  }
  if (fields.contains("score")) {
    const std::vector<std::string_view> counts = split(fields.at("score"), ",");
    if (counts.size() != 3) throw InvalidInput(tr("Its score is not three numbers."));
    const auto count = [&](int index) {
      return static_cast<int>(parse_number("score", counts[index], 0, 999'999));
    };
    match.earlier_wins = {{count(0), count(1)}};
    match.earlier_draws = count(2);
  }
  if (!match.game.outcome()) match.resigned = read_mark(field_of(fields, "resigned"));
  if (fields.contains("revision")) {
    match.revision = parse_number("revision", field_of(fields, "revision"), 0, INT64_MAX);
  }
  if (!by_links) match.asking = read_mark(field_of(fields, "asking"));
  if (fields.contains("next")) match.next_game = Game(fields.at("next")).name();
  return match;
}

bool goes_on_from(const Game& longer, const Game& shorter) {
  const std::span<const Move> begun = shorter.moves();
  return longer.name() == shorter.name() && longer.first() == shorter.first() &&
         longer.moves().size() >= begun.size() &&
         std::equal(begun.begin(), begun.end(), longer.moves().begin());
}

bool is_same_game(const FriendMatch& one, const FriendMatch& another) {
  return one.game_number() == another.game_number() && one.game.name() == another.game.name() &&
         one.game.first() == another.game.first();
}

bool is_same_step(const FriendMatch& one, const FriendMatch& another) {
  return is_same_game(one, another) && one.revision == another.revision &&
         one.outcome() == another.outcome() && goes_on_from(one.game, another.game) &&
         goes_on_from(another.game, one.game);
}

ScoreId score_id_of_match(std::string_view id) { return hash_of_text(id); }

ScoreId StoredMatch::score_id() const { return score_id_of_match(id); }

Record StoredMatch::record() const {
  const Mark mark = seat.value_or(Mark::X);
  return {.game = match.game,
          .you = {.name = match.names[mark].value_or("")},
          .opponent = {.kind = Seat::Kind::Friend, .name = match.names[other(mark)].value_or("")},
          .mark = mark,
          .resigned = match.resigned,
          .id = Random(score_id(), match.game_number()).next(),
          .score_id = score_id()};
}

Score StoredMatch::score() const {
  const Mark mark = seat.value_or(Mark::X);
  return {match.wins(mark), match.wins(other(mark)), match.draws()};
}

void StoredMatch::update(const FriendMatch& latest) {
  if (!is_same_step(latest, match)) unsent.reset();
  if (!is_same_game(latest, match) || latest.outcome()) resigns = false;
  is_gone = false;
  match = latest;
}

bool StoredMatch::waits_for_you() const {
  if (!seat || is_gone || !match.names[other(*seat)]) return false;
  if (resigns) return true;
  // X makes a game by links, and the friend learns of it only with the first move.
  const bool is_unplayed = match.game_number() == 0 && match.game.moves().empty();
  if (match.by_links && seat == Mark::X && is_unplayed) return false;
  return match.asking == other(*seat) || (!match.outcome() && match.turn() == seat);
}

// The id goes last, so that a link that was cut short is not taken for an earlier position.
std::string write_turn_link(const StoredMatch& stored) {
  std::string text;
  add_field(text, "turn", to_string(stored.match.turn()));
  add_game_fields(text, stored.match);
  add_field(text, "id", stored.id);
  return text;
}

StoredMatch read_turn_link(const LinkFields& fields) {
  const std::string id = field_of(fields, "id");
  // Ours have six characters or more.
  if (id.size() < (fields.contains("revision") ? 6 : 1)) {
    throw InvalidInput(tr("Its end is missing."));
  }
  if (id.size() > 128) throw InvalidInput(tr("Its id is too long."));
  return {.id = id,
          .seat = parse_mark(field_of(fields, "turn")),
          .match = read_match_fields(fields, true),
          .is_claimed = false};
}

std::optional<FriendMatch> newer_of(const StoredMatch& held, FriendMatch linked) {
  const FriendMatch& own = held.match;
  const Mark seat = held.seat.value_or(Mark::X);
  const bool is_own = linked.turn() != seat;
  if (own.outcome() && linked.game_number() <= own.game_number()) {
    const bool each_has_ended_it = linked.game_number() == own.game_number() && linked.outcome() &&
                                   !is_own && own.turn() != seat;
    if (!each_has_ended_it) return std::nullopt;
    // Neither end may change, and each side would wait for the other's rematch.
    FriendMatch next = own;
    next.apply(other(seat), {MatchRequest::Kind::Rematch});
    return next;
  }
  // A link of your own is newer only if you made it later, on another device.
  if (is_own ? linked.revision <= own.revision || linked.game_number() < own.game_number()
             : progress_of(linked) <= progress_of(own)) {
    return std::nullopt;
  }
  linked.revision = std::max(linked.revision, own.revision + 1);
  if (is_own) return linked;
  linked.names[seat] = own.names[seat];
  if (linked.next_game.empty() && is_same_game(linked, own)) linked.next_game = own.next_game;
  if (linked.game_number() == own.game_number() + (own.outcome() ? 1 : 0)) {
    // You saw the end of every earlier game, so your own count stands.
    linked.earlier_wins = {{own.wins(Mark::X), own.wins(Mark::O)}};
    linked.earlier_draws = own.draws();
  }
  return linked;
}

std::string write_stored_match(const StoredMatch& stored) {
  const FriendMatch& match = stored.match;
  std::string text;
  add_field(text, "id", stored.id);
  if (!match.by_links) add_field(text, "server", stored.server);
  add_field(text, "seat", to_string(stored.seat.value_or(Mark::X)));
  add_game_fields(text, match);
  if (match.asking) add_field(text, "asking", to_string(*match.asking));
  if (stored.unsent) add_field(text, "unsent", match.game.to_string(*stored.unsent));
  if (stored.resigns) add_field(text, "unsent", "resign");
  if (stored.is_gone) add_field(text, "gone", "yes");
  if (!stored.is_claimed) add_field(text, "claimed", "no");
  return text;
}

StoredMatch read_stored_match(std::string_view text) {
  const LinkFields fields = read_fields(text);
  StoredMatch stored{field_of(fields, "id"), field_of(fields, "server"),
                     parse_mark(field_of(fields, "seat")),
                     read_match_fields(fields, !fields.contains("server"))};
  const FriendMatch& match = stored.match;
  stored.resigns = field_of(fields, "unsent") == "resign";
  stored.is_gone = fields.contains("gone");
  stored.is_claimed = !fields.contains("claimed");
  if (fields.contains("unsent") && !stored.resigns) {
    stored.unsent = match.game.parse(fields.at("unsent"));
    require_legal(match.game, *stored.unsent);
  }
  return stored;
}

}  // namespace ttt
