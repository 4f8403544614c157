// The seats that this user holds, so that a link leads back to the same one.
#pragma once

#include <optional>

#include "online/client/link.hpp"
#include "online/sqlite.hpp"
#include "tictactoe/game.hpp"

namespace ttt::online {

struct SeatToken {
  std::string token;
  Mark mark;
};

// A token is given only to the server that it came from, whatever id another server claims.
class SeatStore {
 public:
  explicit SeatStore(const std::string& folder);

  std::optional<SeatToken> find(const GameLink& link);

  // The link by which a seat in this game was taken, which may name its server in another way.
  std::optional<GameLink> link_of(const std::string& id);

  void keep(const GameLink& link, const SeatToken& seat_token);

 private:
  Database database_;
};

}  // namespace ttt::online
