// A match as the server keeps it: with the secrets of its two seats.
#pragma once

#include "online/server/message.hpp"
#include "records/friend_match.hpp"

namespace ttt::online {

// A call that is refused throws a Refusal, and changes nothing.
struct Room {
  FriendMatch match;
  BySide<std::string> token_hashes{};  // Empty while the seat is free.
  std::string key_hash{};              // Of the key that came with the request to join, if any did.
  std::int64_t moved_at = 0;           // In seconds since 1970.

  [[nodiscard]] Mark seat_of(std::string_view token_hash) const {
    // This need not take constant time: timing could leak only the hash, which is no use as a
    // token.
    for (const Mark mark : both_marks) {
      if (token_hashes[mark] == token_hash) return mark;
    }
    throw Refusal(NoSuchToken, "That token holds no seat in this game.");
  }

  // The same key gets the seat again, in case the answer with the token was lost on its way.
  void join(const std::string& name, const std::string& token_hash,
            const std::string& hash_of_key) {
    const bool is_repeat = !key_hash.empty() && key_hash == hash_of_key;
    if (!token_hashes[Mark::O].empty() && !is_repeat) {
      throw Refusal(Conflict, "Both seats are taken.");
    }
    match.names[Mark::O] = name;
    token_hashes[Mark::O] = token_hash;
    key_hash = hash_of_key;
  }
};

}  // namespace ttt::online
