// Makes a FriendClient's calls for the terminal. Each has a thread, so the screen never waits for
// the network.
#pragma once

#include <array>
#include <atomic>
#include <condition_variable>
#include <functional>
#include <map>
#include <mutex>
#include <thread>

#include "online/client/link.hpp"
#include "online/friend_client.hpp"

namespace ttt::online {

class HttpTransport {
 public:
  HttpTransport(GameLink link, FriendClient client);
  HttpTransport(const HttpTransport&) = delete;
  HttpTransport& operator=(const HttpTransport&) = delete;

  // A move made just before quitting is still sent.
  ~HttpTransport();

  // Readable when there is news for exchange().
  [[nodiscard]] int descriptor() const { return wake_pipe_[0]; }

  [[nodiscard]] const FriendClient& client() const { return client_; }

  void exchange(FriendActivity& game);

 private:
  using News = std::function<void(FriendActivity&)>;

  struct Worker {
    std::atomic<bool> is_cancelled = false;
    std::thread thread;
  };

  void make_call(const Exchange& exchange, const Worker& worker);
  void report(News news, const Worker& worker);
  void stop(Worker& worker);

  GameLink link_;
  FriendClient client_;
  std::array<int, 2> wake_pipe_{};
  std::map<std::uint32_t, Worker> workers_;

  std::mutex mutex_;  // For the next two.
  std::condition_variable changed_;
  std::vector<News> news_;
};

}  // namespace ttt::online
