// Carries messages between a game in the terminal and its server. One thread listens and another
// sends, so the screen never waits for the network.
#pragma once

#include <array>
#include <atomic>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

#include "online/client/link.hpp"
#include "session/friend_activity.hpp"

namespace ttt::online {

class HttpTransport {
 public:
  // A watcher has no token.
  HttpTransport(GameLink link, std::string token);
  HttpTransport(const HttpTransport&) = delete;
  HttpTransport& operator=(const HttpTransport&) = delete;

  // A move made just before quitting is still sent.
  ~HttpTransport();

  // Readable when there is news for exchange().
  [[nodiscard]] int descriptor() const { return wake_pipe_[0]; }

  void exchange(FriendActivity& game);

 private:
  using News = std::function<void(FriendActivity&)>;

  void keep_listening();
  void keep_sending();
  bool send(const MatchRequest& request);
  void report(News news);

  GameLink link_;
  std::string token_;
  std::array<int, 2> wake_pipe_{};     // A pipe.
  std::atomic<bool> hang_up_ = false;  // Ends the present stream.

  std::mutex mutex_;  // For the next four.
  std::condition_variable changed_;
  std::vector<News> news_;
  std::deque<MatchRequest> requests_;
  bool leaving_ = false;

  std::thread listener_;
  std::thread sender_;
};

}  // namespace ttt::online
