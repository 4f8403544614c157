#include "online/client/seat_store.hpp"

#include "base/marks.hpp"

namespace ttt::online {

SeatStore::SeatStore(const std::string& folder)
    : database_(folder, "seats.sqlite",
                {"CREATE TABLE seats (link TEXT PRIMARY KEY, token TEXT NOT NULL,"
                 " mark TEXT NOT NULL)"}) {}

std::optional<SeatToken> SeatStore::find(const GameLink& link) {
  const auto rows = database_.run("SELECT token, mark FROM seats WHERE link = ?", {link.text()});
  if (rows.empty()) return std::nullopt;
  return SeatToken{rows[0][0], read_mark(rows[0][1]).value_or(Mark::X)};
}

std::optional<GameLink> SeatStore::link_of(const std::string& id) {
  const auto rows = database_.run("SELECT link FROM seats WHERE substr(link, instr(link, '#')) = ?",
                                  {"#friend=" + id});
  return rows.empty() ? std::nullopt : std::optional(read_link(rows[0][0]));
}

void SeatStore::keep(const GameLink& link, const SeatToken& seat_token) {
  database_.run("REPLACE INTO seats VALUES (?, ?, ?)",
                {link.text(), seat_token.token, to_string(seat_token.mark)});
}

}  // namespace ttt::online
