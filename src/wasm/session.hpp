// What the core keeps for one element of the page.
#pragma once

#include "base/language.hpp"
#include "wasm/schema.hpp"

namespace ttt {

struct Session {
  Session(std::uint64_t seed, std::uint64_t unique) : controller(seed, unique) {}

  Update update();

  // What to store; nothing if the store is from a newer version, and must be left as it is.
  std::string merge(Store store, const std::string& stored);

  // The server's answer about a match that is not on the board.
  void take_news(const std::string& id, int status, const std::string& body);

  // Does nothing once the game with the friend has been left.
  template <class Act>
  void with_client(const Act& act) {
    FriendActivity* game = controller.friend_game();
    if (game == nullptr || game->needs_client() || game->stored().match.by_links) client.reset();
    if (client) act(*client, *game);
  }

  Controller controller;
  const Language* language = &current_language();
  std::optional<online::FriendClient> client;
};

GameMenu game_menu();

Limits limits_in_page(const Task& task);

// The page knows each by its index.
std::vector<std::unique_ptr<Session>>& sessions();

// By their codes. One that was never added is English.
Language& language_with(const std::string& code);

}  // namespace ttt
