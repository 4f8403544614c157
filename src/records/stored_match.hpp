// A match with a friend as one player keeps it, and as a link by turns.
#pragma once

#include "base/link_fields.hpp"
#include "records/friend_match.hpp"
#include "records/record.hpp"

namespace ttt {

struct StoredMatch {
  std::string id{};
  std::string server{};  // Its address. Empty by links, and in a page, which has only its own.
  std::optional<Mark> seat{};  // None for a watcher.
  FriendMatch match{};
  std::optional<Move> unsent{};  // Your move, until the server has it.

  [[nodiscard]] SeriesId series() const;

  // Its present game, seen from your seat or else from X's, and the score with that game.
  [[nodiscard]] Record record() const;
  [[nodiscard]] Score score() const;

  // Whether the next step is yours: a move, an answer, or getting your move to the server.
  [[nodiscard]] bool waits_for_you() const;
};

SeriesId series_of_match(std::string_view id);

// The fields of the link that is sent to a friend. docs/friends.md describes them.
std::string write_turn_link(const StoredMatch& stored);

// The seat is that of whoever is to open it. Throws an Error if it is cut short, or impossible.
StoredMatch read_turn_link(const LinkFields& fields);

// What you hold after opening a link of a match that you have already. Nothing if the link is old.
std::optional<FriendMatch> newer_of(const StoredMatch& held, FriendMatch linked);

// The fields that a link shares with a stored match. Throws an Error if they are no possible game.
FriendMatch read_match_fields(const LinkFields& fields, bool by_links);

// On one line, for the shelf. Reading throws an Error if it is damaged.
std::string write_stored_match(const StoredMatch& stored);
StoredMatch read_stored_match(std::string_view text);

}  // namespace ttt
