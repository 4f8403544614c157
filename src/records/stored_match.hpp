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
  bool resigns = false;          // Likewise.
  bool is_gone = false;          // The server no longer has it.
  // By links, whoever opens one may be its sender. So a seat is yours only once you have used it.
  bool is_claimed = true;

  [[nodiscard]] ScoreId score_id() const;

  // Its present game, seen from your seat or else from X's, and the score with that game.
  [[nodiscard]] Record record() const;
  [[nodiscard]] Score score() const;

  // Takes in what the server or a link says, and drops what is too late to send.
  void update(const FriendMatch& latest);

  // Whether the next step is yours: a move, an answer, or getting your move to the server.
  [[nodiscard]] bool waits_for_you() const;
};

// Whether `longer` is `shorter` with no more than some further moves.
bool goes_on_from(const Game& longer, const Game& shorter);

bool is_same_game(const FriendMatch& one, const FriendMatch& another);
bool is_same_step(const FriendMatch& one, const FriendMatch& another);

ScoreId score_id_of_match(std::string_view id);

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
