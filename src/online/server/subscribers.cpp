#include "online/server/subscribers.hpp"

#include "base/message.hpp"

namespace ttt::online {

std::string as_event(std::string_view json) { return cat("data: ", json, "\n\n"); }

std::span<const Subscribers::Listener> Subscribers::listeners_of(const std::string& id) const {
  const auto game = games_.find(id);
  return game == games_.end() ? std::span<const Listener>() : game->second;
}

std::shared_ptr<Stream> Subscribers::add(const std::string& id, std::optional<Mark> seat,
                                         const std::string& address, double now) {
  const auto held = streams_by_address_.find(address);
  if (!address.empty() && held != streams_by_address_.end() &&
      held->second >= quotas_.streams_of_address) {
    throw Refusal(TooMany, msgid("Too many games are open at your address."));
  }
  std::vector<Stream*> alike;
  for (const Listener& each : listeners_of(id)) {
    if (each.seat == seat && !each.stream->ended()) alike.push_back(each.stream.get());
  }
  if (!seat && alike.size() >= quotas_.watchers_of_game) {
    throw Refusal(TooMany, msgid("This game has as many watchers as it can take."));
  }
  // A player is never locked out by their own dead connections: the oldest makes way.
  if (seat && alike.size() >= quotas_.streams_of_seat) alike.front()->end();

  auto stream = std::make_shared<Stream>();
  games_[id].push_back({stream, seat, address, now});
  ++streams_by_address_[address];
  return stream;
}

BySide<bool> Subscribers::present(const std::string& id) const {
  BySide<bool> sides;
  for (const Listener& listener : listeners_of(id)) {
    if (listener.seat) sides[*listener.seat] = true;
  }
  return sides;
}

void Subscribers::broadcast(const std::string& id, std::string_view json) {
  const std::string event = as_event(json);
  for (const Listener& listener : listeners_of(id)) listener.stream->write(event);
}

void Subscribers::end_streams(const std::string& id) {
  for (const Listener& listener : listeners_of(id)) listener.stream->end();
}

std::vector<std::string> Subscribers::sweep(double now) {
  // Proxies close a silent stream after a minute, and our clients take silence for a lost line.
  constexpr double heartbeat_seconds = 10;
  std::vector<std::string> left;
  for (auto& [id, listeners] : games_) {
    bool any_ended = false;
    for (Listener& listener : listeners) {
      if (now - listener.last_heartbeat >= heartbeat_seconds) {
        listener.stream->write(":\n\n");
        listener.last_heartbeat = now;
      }
      if (!listener.stream->ended()) continue;
      any_ended = true;
      if (--streams_by_address_[listener.address] == 0) streams_by_address_.erase(listener.address);
    }
    if (!any_ended) continue;
    const BySide<bool> before = present(id);
    std::erase_if(listeners, [](const Listener& each) { return each.stream->ended(); });
    if (present(id) != before && !listeners.empty()) left.push_back(id);
  }
  std::erase_if(games_, [](const auto& game) { return game.second.empty(); });
  return left;
}

}  // namespace ttt::online
