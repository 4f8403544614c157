// Two seats and the games that they play under one id: who may do what, and when.
#pragma once

#include <optional>
#include <string>

#include "base/marks.hpp"

namespace ttt::online {

struct RoomSeat {
  std::string name{};
  std::string token_hash{};  // Empty while the seat is free.
  int wins = 0;              // Before this game.
};

// A call that is refused throws a Refusal or the rules' own Error, and changes nothing.
struct Room {
  Game game;
  BySide<RoomSeat> seats{};
  std::string key_hash{};  // Of the key that came with the request to join, if any did.
  int draws = 0;           // Before this game.
  std::optional<Mark> resigned{};
  // Who is waiting for the other to agree: to a take-back in play, to a rematch after the end.
  std::optional<Mark> asking{};
  std::int64_t moved_at = 0;  // In seconds since 1970.

  [[nodiscard]] std::optional<Outcome> outcome() const;
  [[nodiscard]] Mark seat_of(std::string_view token_hash) const;

  // The same key gets the seat again, in case the answer with the token was lost on its way.
  void join(RoomSeat guest, const std::string& hash_of_key);

  // Returns false for a repeat, which changes nothing.
  bool play(Mark mark, std::string_view move_name, std::size_t ply);

  void resign(Mark mark);
  void ask_to_take_back(Mark mark);
  void ask_for_rematch(Mark mark);

  // The game as everyone may see it, in JSON.
  [[nodiscard]] std::string describe(BySide<bool> present) const;
};

}  // namespace ttt::online
