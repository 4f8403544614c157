#include "online/server/routes.hpp"

#include <nlohmann/json.hpp>

#include "base/message.hpp"
#include "online/secrets.hpp"

namespace ttt::online {
namespace {

Response refusal(Status status, std::string_view cause) {
  return {status, nlohmann::json{{"error", printable(cause)}}.dump()};
}

Mark sender_of(const Request& request, const Room& room) {
  return room.seat_of(hash_of(read_token(request.authorization)));
}

}  // namespace

Routes::Routes(const std::string& data_folder, Site site, const Quotas& quotas)
    : quotas_(quotas),
      store_(data_folder),
      site_(std::move(site)),
      subscribers_(quotas),
      requests_(quotas.requests_of_address),
      new_games_(quotas.games_of_address) {}

Response Routes::answer(const Request& request, double now) {
  try {
    return dispatch(request, now);
  } catch (const Refusal& error) {
    return refusal(error.status, error.what());
  } catch (const IllegalMove& error) {
    return refusal(Conflict, error.what());
  } catch (const StorageError& error) {
    return refusal(Unavailable, cat("The server cannot store that now: ", error.what(), '.'));
  } catch (const Error& error) {
    return refusal(Unreadable, error.what());
  } catch (const std::exception&) {
    return refusal(Unavailable, msgid("The server cannot do that now."));
  }
}

Response Routes::dispatch(const Request& request, double now) {
  if (!requests_.allows(request.address, now)) {
    throw Refusal(TooMany, msgid("Too many requests come from your address. Wait a moment."));
  }
  const bool reads = request.method == "GET" || request.method == "HEAD";
  if (reads && !request.path.starts_with("/api/")) return site_.file(request.path);
  const Body body = read_body(request.body);
  const Route route = read_route(request.method, request.path);
  switch (route.endpoint) {
    case Endpoint::Create: return create(request, body, now);
    case Endpoint::Show:
      return {Ok, write_state(load(route.id).match, subscribers_.present(route.id))};
    case Endpoint::Listen: return listen(request, route.id, now);
    default: return change(request, route, body, now);
  }
}

Response Routes::create(const Request& request, const Body& body, double now) {
  Room room{{body.game ? Game(*body.game) : Game()}};
  if (!new_games_.allows(request.address, now)) {
    throw Refusal(TooMany, msgid("Too many games were started from your address. Wait a minute."));
  }
  if (store_.size() >= quotas_.games) throw Refusal(TooMany, msgid("The server is full."));
  const std::string id = new_secret();
  const std::string token = new_secret();
  room.match.names[Mark::X] = body.name.value_or("");
  room.token_hashes[Mark::X] = hash_of(token);
  room.moved_at = date_at(now);
  store_.save(id, room);
  return {Created, nlohmann::json{{"id", id}, {"token", token}, {"mark", "X"}}.dump()};
}

Response Routes::listen(const Request& request, const std::string& id, double now) {
  const Room room = load(id);
  std::optional<Mark> seat;
  if (!request.authorization.empty()) seat = sender_of(request, room);
  const bool arrives = seat && !subscribers_.present(id)[*seat];
  const std::shared_ptr<Stream> stream = subscribers_.add(id, seat, request.address, now);
  if (arrives) {
    announce(id, room);
  } else {
    stream->write(as_event(write_state(room.match, subscribers_.present(id))));
  }
  return {Ok, "", "text/event-stream", stream};
}

// Nobody hears of a change before it is stored.
Response Routes::change(const Request& request, const Route& route, const Body& body, double now) {
  Database::Transaction transaction = store_.transaction();
  Room room = load(route.id);
  std::string token;
  if (route.change == MatchRequest::Kind::Join) {
    token = new_secret();
    room.join(body.name.value_or(""), hash_of(token), body.key.empty() ? "" : hash_of(body.key));
  } else {
    const Mark side = sender_of(request, room);
    if (!room.match.apply(side, request_from(route.change, body))) {
      return {Ok, write_state(room.match, subscribers_.present(route.id))};
    }
    if (route.change == MatchRequest::Kind::Move) room.moved_at = date_at(now);
  }
  store_.save(route.id, room);
  transaction.commit();
  const std::string game = announce(route.id, room);
  return {Ok, token.empty() ? game : nlohmann::json{{"token", token}, {"mark", "O"}}.dump()};
}

// Games age by a calendar of our own, which goes on from where it stood and only while we run. The
// system's may jump, and must not take games with it.
std::int64_t Routes::date_at(double now) {
  if (!date_offset_) date_offset_ = static_cast<double>(store_.date()) - now;
  return static_cast<std::int64_t>(now + *date_offset_);
}

Room Routes::load(const std::string& id) {
  if (std::optional<Room> room = store_.load(id)) return std::move(*room);
  throw Refusal(NotFound, msgid("There is no such game. The link may be cut short, or the game has "
                                "had no move for a long time."));
}

std::string Routes::announce(const std::string& id, const Room& room) {
  std::string game = write_state(room.match, subscribers_.present(id));
  subscribers_.broadcast(id, game);
  return game;
}

void Routes::tick(double now) {
  constexpr int hour = 3600;
  requests_.forget_idle(now);
  new_games_.forget_idle(now);
  try {
    for (const std::string& id : subscribers_.sweep(now)) announce(id, load(id));
    if (now < next_expiry_) return;
    next_expiry_ = now + hour;
    store_.advance_date(date_at(now));
    for (const std::string& id : store_.expire(date_at(now) - (days_kept * 24 * hour))) {
      subscribers_.end_streams(id);
    }
  } catch (const Error&) {
    return;  // A full disk must not stop the server. The old games go at a later try.
  }
}

}  // namespace ttt::online
