#include "online/friend_client.hpp"

#include <utility>

#include "base/message.hpp"
#include "online/match_json.hpp"

namespace ttt::online {
namespace {

// In seconds.
constexpr double for_an_answer = 10;
constexpr double for_two_heartbeats = 25;
constexpr double before_trying_again = 1;
constexpr double between_looks = 5;  // Of a hidden tab.

// The server's own last word. A proxy's page is none, and nor is "try later".
std::optional<std::string> final_refusal(int status, std::string_view body) {
  return status >= 400 && status < 500 && status != 429 ? read_refusal(body) : std::nullopt;
}

}  // namespace

FriendClient::FriendClient(FriendActivity& game, Credentials credentials, std::string spare_key)
    : credentials_(std::move(credentials)), spare_key_(std::move(spare_key)) {
  game.sit(credentials_.mark);
  // The answer to an earlier try may have been lost.
  if (credentials_.token.empty() && !credentials_.key.empty()) joins_as_ = "";
  listen(0);
}

void FriendClient::listen(double delay) {
  events_ = {};
  listening_ = {
      .id = ++exchanges_, .token = credentials_.token, .delay = delay, .patience = for_an_answer};
  if (joins_as_) {
    listening_->path = "/join";
    listening_->body = join_body(*joins_as_, credentials_.key);
  } else if (!is_hidden_) {
    listening_->path = "/events";
    listening_->is_stream = true;
    listening_->patience = for_two_heartbeats;
  }
}

std::vector<Exchange> FriendClient::calls(FriendActivity& game) {
  for (MatchRequest& request : game.take_requests()) {
    if (request.kind != MatchRequest::Kind::Join) {
      requests_.push_back(std::move(request));
      continue;
    }
    credentials_.key = spare_key_;
    joins_as_ = request.text;
    listen(0);
  }
  if (!sending_ && !requests_.empty()) {
    const MatchRequest& next = requests_.front();
    sending_ = {
        ++exchanges_, cat('/', route_of(next.kind)), body_of(next), credentials_.token, false, 0,
        for_an_answer};
  }
  std::vector<Exchange> all;
  for (const std::optional<Exchange>& each : {listening_, sending_}) {
    if (each) all.push_back(*each);
  }
  return all;
}

void FriendClient::reconnect(bool is_hidden) {
  is_hidden_ = is_hidden;
  if (listening_) listen(0);
}

// Whether a request has arrived is not known. The next state will tell, and the game decides
// afresh.
void FriendClient::lose_contact(FriendActivity& game, std::string_view cause) {
  if (!listening_) return;
  game.lose_contact(cause);
  listen(before_trying_again);
}

void FriendClient::take_piece(FriendActivity& game, std::uint32_t id, std::string_view piece) {
  if (!listening_ || listening_->id != id) return;
  try {
    for (const std::string& event : events_.read(piece)) {
      const MatchState state = read_state(event);
      game.receive(state.match, state.present);
    }
  } catch (const Error& error) {
    lose_contact(game, sentences({tr("The server sent an impossible game."), error.what()}));
  }
}

void FriendClient::take_answer(FriendActivity& game, std::uint32_t id, int status,
                               std::string_view body) {
  try {
    if (sending_ && sending_->id == id) {
      end_sending(game, status, body);
    } else if (listening_ && listening_->id == id) {
      joins_as_ ? end_joining(game, status, body) : end_listening(game, status, body);
    }
  } catch (const Error&) {
    lose_contact(game);  // A network's login page answers too.
  }
}

void FriendClient::end_listening(FriendActivity& game, int status, std::string_view body) {
  if (status == 200 && !listening_->is_stream) {
    const MatchState state = read_state(body);
    game.receive(state.match, state.present);
    return listen(between_looks);
  }
  const std::optional<std::string> cause = read_refusal(body);
  if (!cause || (status != 401 && status != 404)) return lose_contact(game, cause.value_or(""));
  listening_.reset();
  game.close(*cause);
}

void FriendClient::end_joining(FriendActivity& game, int status, std::string_view body) {
  const std::optional<std::string> cause = final_refusal(status, body);
  if (!cause && status != 200) return lose_contact(game, read_refusal(body).value_or(""));
  credentials_ = cause ? Credentials() : Credentials{Mark::O, read_word(body, "token")};
  joins_as_.reset();
  game.sit(credentials_.mark);
  if (cause) game.refused({MatchRequest::Kind::Join}, *cause);
  listen(0);
}

void FriendClient::end_sending(FriendActivity& game, int status, std::string_view body) {
  const MatchRequest request = std::move(requests_.front());
  requests_.pop_front();
  sending_.reset();
  if (const std::optional<std::string> cause = final_refusal(status, body)) {
    return game.refused(request, *cause);
  }
  if (status == 200) return void(read_state(body));  // The stream brings the news.
  requests_.clear();
  lose_contact(game, read_refusal(body).value_or(""));
}

}  // namespace ttt::online
