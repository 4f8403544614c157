// What the server allows. docs/friends.md states each of these.
#pragma once

#include <cstddef>

namespace ttt::online {

constexpr std::size_t max_body_bytes = 1024;
constexpr std::size_t max_name_characters = 40;
constexpr int days_kept = 30;

// A token bucket's size and refill rate.
struct Rate {
  double burst;
  double per_second;
};

// Those for one address are sized for 100 pupils behind one router. Each may hold a browser's six
// connections, start five games at once, and move every second.
struct Quotas {
  std::size_t games = 100'000;
  std::size_t watchers_of_game = 100;
  std::size_t streams_of_seat = 8;
  std::size_t connections = 10'000;
  std::size_t connections_of_address = 1000;
  std::size_t streams_of_address = 500;
  Rate requests_of_address{2000, 200};
  Rate games_of_address{500, 1.0 / 60};  // Too slow for one address ever to fill the server.
};

}  // namespace ttt::online
