// The seats that this user holds, so that a link leads back to the same one.
#pragma once

#include <optional>

#include "online/client/link.hpp"
#include "online/sqlite.hpp"
#include "tictactoe/game.hpp"

namespace ttt::online {

struct Ticket {
  std::string token;
  Mark mark;
};

// A token is given only to the server that it came from, whatever id another server claims.
class Keyring {
 public:
  explicit Keyring(const std::string& folder);

  std::optional<Ticket> find(const GameLink& link);
  void keep(const GameLink& link, const Ticket& ticket);

 private:
  Database database_;
};

}  // namespace ttt::online
