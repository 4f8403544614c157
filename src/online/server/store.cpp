#include "online/server/store.hpp"

#include "base/text.hpp"
#include "game/queries.hpp"

namespace ttt::online {
namespace {

// To change the schema, add a migration. Never edit this one.
constexpr const char* games_version_1 = R"(
  CREATE TABLE games (
    id TEXT PRIMARY KEY, game TEXT NOT NULL, first TEXT NOT NULL, moves TEXT NOT NULL,
    x_name TEXT NOT NULL, x_token_hash TEXT NOT NULL, x_wins INTEGER NOT NULL,
    o_name TEXT NOT NULL, o_token_hash TEXT NOT NULL, o_wins INTEGER NOT NULL,
    key_hash TEXT NOT NULL, draws INTEGER NOT NULL, resigned TEXT NOT NULL, asking TEXT NOT NULL,
    moved_at INTEGER NOT NULL) WITHOUT ROWID)";

constexpr const char* games_version_2 = R"(
  ALTER TABLE games ADD revision INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE games ADD steps TEXT NOT NULL DEFAULT '';
  ALTER TABLE games ADD next_game TEXT NOT NULL DEFAULT '')";

// A REPLACE runs the first trigger and not the second.
constexpr const char* games_version_3 = R"(
  CREATE TABLE server (games INTEGER NOT NULL, date INTEGER NOT NULL);
  INSERT INTO server SELECT count(*), coalesce(max(moved_at), strftime('%s')) FROM games;
  CREATE TRIGGER game_added BEFORE INSERT ON games
    WHEN NOT EXISTS (SELECT 1 FROM games WHERE id = NEW.id)
    BEGIN UPDATE server SET games = games + 1; END;
  CREATE TRIGGER game_deleted AFTER DELETE ON games
    BEGIN UPDATE server SET games = games - 1; END)";

std::string mark_or_nothing(std::optional<Mark> mark) { return mark ? to_string(*mark) : ""; }

}  // namespace

Store::Store(const std::string& folder)
    : database_(folder, "games.sqlite", {games_version_1, games_version_2, games_version_3}) {
  // One thread serves everybody, so a write that finds the file locked must not hold up the rest.
  database_.set_busy_timeout(20);
}

std::optional<Room> Store::load(const std::string& id) {
  const std::vector<Database::Row> rows = database_.run(
      "SELECT game, first, moves, x_name, x_token_hash, x_wins, o_name, o_token_hash, o_wins,"
      " key_hash, draws, resigned, asking, moved_at, revision, steps, next_game"
      " FROM games WHERE id = ?",
      {id});
  if (rows.empty()) return std::nullopt;
  const Database::Row& row = rows[0];
  Room room{
      {Game(row[0], read_mark(row[1]).value())}, {{row[4], row[7]}}, row[9], std::stoll(row[13])};
  FriendMatch& match = room.match;
  match.game.play_all(row[2]);
  match.names[Mark::X] = row[3];
  if (!room.token_hashes[Mark::O].empty()) match.names[Mark::O] = row[6];
  match.earlier_wins = {{std::stoi(row[5]), std::stoi(row[8])}};
  match.earlier_draws = std::stoi(row[10]);
  match.resigned = read_mark(row[11]);
  match.asking = read_mark(row[12]);
  match.revision = std::stoull(row[14]);
  for (const std::string_view step : split(row[15])) match.steps.emplace_back(step);
  match.next_game = row[16];
  return room;
}

void Store::save(const std::string& id, const Room& room) {
  const FriendMatch& match = room.match;
  const Game& game = match.game;
  database_.run(
      "REPLACE INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
      {id, game.name(), to_string(game.first()), move_list(game, game.moves()),
       match.names[Mark::X].value_or(""), room.token_hashes[Mark::X], match.earlier_wins[Mark::X],
       match.names[Mark::O].value_or(""), room.token_hashes[Mark::O], match.earlier_wins[Mark::O],
       room.key_hash, match.earlier_draws, mark_or_nothing(match.resigned),
       mark_or_nothing(match.asking), room.moved_at, static_cast<std::int64_t>(match.revision),
       join(match.steps, " "), match.next_game});
}

std::size_t Store::size() { return std::stoul(database_.run("SELECT games FROM server")[0][0]); }

std::int64_t Store::date() {
  return std::stoll(database_.run(
      "SELECT max(date, (SELECT coalesce(max(moved_at), 0) FROM games)) FROM server")[0][0]);
}

void Store::advance_date(std::int64_t date) {
  database_.run("UPDATE server SET date = max(date, ?)", {date});
}

std::vector<std::string> Store::expire(std::int64_t time) {
  std::vector<std::string> ids;
  for (auto& row : database_.run("DELETE FROM games WHERE moved_at < ? RETURNING id", {time})) {
    ids.push_back(std::move(row[0]));
  }
  return ids;
}

}  // namespace ttt::online
