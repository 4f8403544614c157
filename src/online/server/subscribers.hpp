// The open streams of each game, as server-sent events.
#pragma once

#include <map>
#include <vector>

#include "base/marks.hpp"
#include "online/server/limits.hpp"
#include "online/server/message.hpp"

namespace ttt::online {

class Subscribers {
 public:
  explicit Subscribers(const Quotas& quotas) : quotas_(quotas) {}

  // A listener with no seat is a watcher. Throws a Refusal past a quota.
  std::shared_ptr<Stream> add(const std::string& id, std::optional<Mark> seat,
                              const std::string& address, double now);

  // A player is present while they listen.
  [[nodiscard]] BySide<bool> present(const std::string& id) const;

  void broadcast(const std::string& id, std::string_view json);
  void end_streams(const std::string& id);

  // Forgets the streams that have ended, and keeps the others alive. Returns the games that a
  // player has left.
  std::vector<std::string> sweep(double now);

 private:
  struct Listener {
    std::shared_ptr<Stream> stream;
    std::optional<Mark> seat;
    std::string address;
    double last_heartbeat;
  };

  [[nodiscard]] std::span<const Listener> listeners_of(const std::string& id) const;

  Quotas quotas_;
  std::map<std::string, std::vector<Listener>> games_;
  std::map<std::string, std::size_t> streams_by_address_;
};

std::string as_event(std::string_view json);

}  // namespace ttt::online
