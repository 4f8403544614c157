#include "online/client/keyring.hpp"

#include "base/marks.hpp"

namespace ttt::online {

Keyring::Keyring(const std::string& folder)
    : database_(folder, "seats.sqlite",
                {"CREATE TABLE seats (link TEXT PRIMARY KEY, token TEXT NOT NULL,"
                 " mark TEXT NOT NULL)"}) {}

std::optional<Ticket> Keyring::find(const GameLink& link) {
  const auto rows = database_.run("SELECT token, mark FROM seats WHERE link = ?", {link.text()});
  if (rows.empty()) return std::nullopt;
  return Ticket{rows[0][0], read_mark(rows[0][1]).value_or(Mark::X)};
}

void Keyring::keep(const GameLink& link, const Ticket& ticket) {
  database_.run("REPLACE INTO seats VALUES (?, ?, ?)",
                {link.text(), ticket.token, to_string(ticket.mark)});
}

}  // namespace ttt::online
