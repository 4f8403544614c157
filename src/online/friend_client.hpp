// Keeps a game with a friend in step with its server: the stream, the requests, and trying again.
// It does no I/O. A front end makes the calls() that it lists, and hands in what comes of them.
#pragma once

#include <deque>

#include "online/events.hpp"
#include "session/friend_activity.hpp"

namespace ttt::online {

// What lets you into your seat. A watcher has none of it.
struct Credentials {
  std::optional<Mark> mark{};
  std::string token{};
  std::string key{};  // A secret of your own. With it the free seat is taken, or taken again.
};

// One HTTP request.
struct Exchange {
  std::uint32_t id = 0;
  std::string path{};                 // After the game's own.
  std::optional<std::string> body{};  // With one it is a POST.
  std::string token{};
  bool is_stream = false;  // Then an answer of 200 is to be handed in piece by piece.
  double delay = 0;        // Seconds to wait first,
  double patience = 0;     // and of silence after which it has failed.
};

// `game` must always be the same one.
class FriendClient {
 public:
  // `spare_key` is a fresh secret, for when you join.
  FriendClient(FriendActivity& game, Credentials credentials, std::string spare_key);

  // All that should be under way. One that is no longer listed is to be broken off.
  std::vector<Exchange> calls(FriendActivity& game);

  // These ignore an exchange that is no longer listed. A `status` of 0 means no answer.
  void take_piece(FriendActivity& game, std::uint32_t id, std::string_view piece);
  void take_answer(FriendActivity& game, std::uint32_t id, int status, std::string_view body);

  // A browser has six connections for a host, so a hidden tab gives up its stream.
  void reconnect(bool is_hidden);
  void lose_contact(FriendActivity& game, std::string_view cause = {});

  // They change when you join, and are then to be stored before any call is made.
  [[nodiscard]] const Credentials& credentials() const { return credentials_; }

 private:
  void listen(double delay);
  void end_listening(FriendActivity& game, int status, std::string_view body);
  void end_joining(FriendActivity& game, int status, std::string_view body);
  void end_sending(FriendActivity& game, int status, std::string_view body);

  Credentials credentials_;
  std::string spare_key_;
  std::optional<std::string> joins_as_;  // Your name, until the seat is taken or refused.
  std::optional<Exchange> listening_;
  std::optional<Exchange> sending_;  // The first of `requests_`.
  std::deque<MatchRequest> requests_;
  EventReader events_;
  std::uint32_t exchanges_ = 0;
  bool is_hidden_ = false;
};

}  // namespace ttt::online
