#include "online/server/store.hpp"

#include "base/text.hpp"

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

std::string mark_or_nothing(std::optional<Mark> mark) { return mark ? to_string(*mark) : ""; }

}  // namespace

Store::Store(const std::string& folder) : database_(folder, "games.sqlite", {games_version_1}) {}

std::optional<Room> Store::load(const std::string& id) {
  const std::vector<Database::Row> rows = database_.run(
      "SELECT game, first, moves, x_name, x_token_hash, x_wins, o_name, o_token_hash, o_wins,"
      " key_hash, draws, resigned, asking, moved_at FROM games WHERE id = ?",
      {id});
  if (rows.empty()) return std::nullopt;
  const Database::Row& row = rows[0];
  Room room{Game(row[0], read_mark(row[1]).value())};
  room.game.play_all(row[2]);
  room.seats[Mark::X] = {row[3], row[4], std::stoi(row[5])};
  room.seats[Mark::O] = {row[6], row[7], std::stoi(row[8])};
  room.key_hash = row[9];
  room.draws = std::stoi(row[10]);
  room.resigned = read_mark(row[11]);
  room.asking = read_mark(row[12]);
  room.moved_at = std::stoll(row[13]);
  return room;
}

void Store::save(const std::string& id, const Room& room) {
  std::vector<std::string> moves;
  for (const Move move : room.game.moves()) moves.push_back(room.game.to_string(move));
  const RoomSeat& x = room.seats[Mark::X];
  const RoomSeat& o = room.seats[Mark::O];
  database_.run("REPLACE INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                {id, room.game.name(), to_string(room.game.first()), join(moves, " "), x.name,
                 x.token_hash, x.wins, o.name, o.token_hash, o.wins, room.key_hash, room.draws,
                 mark_or_nothing(room.resigned), mark_or_nothing(room.asking), room.moved_at});
}

std::size_t Store::size() { return std::stoul(database_.run("SELECT count(*) FROM games")[0][0]); }

std::vector<std::string> Store::expire(std::int64_t time) {
  std::vector<std::string> ids;
  for (auto& row : database_.run("DELETE FROM games WHERE moved_at < ? RETURNING id", {time})) {
    ids.push_back(std::move(row[0]));
  }
  return ids;
}

}  // namespace ttt::online
