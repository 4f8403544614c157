#include "online/client/http_transport.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <utility>

#include "base/text.hpp"
#include "host/signals.hpp"
#include "online/client/answers.hpp"
#include "online/client/fetch.hpp"

namespace ttt::online {

HttpTransport::HttpTransport(GameLink link, std::string token)
    : link_(std::move(link)), token_(std::move(token)) {
  if (pipe(wake_pipe_.data()) != 0) throw Error("Too many files are open.");
  for (const int end : wake_pipe_) fcntl(end, F_SETFL, O_NONBLOCK);
  listener_ = std::thread([this] { keep_listening(); });
  sender_ = std::thread([this] { keep_sending(); });
}

HttpTransport::~HttpTransport() {
  {
    const std::scoped_lock lock(mutex_);
    leaving_ = true;
    hang_up_ = true;
  }
  changed_.notify_all();
  listener_.join();
  sender_.join();
  for (const int end : wake_pipe_) close(end);
}

void HttpTransport::exchange(FriendActivity& game) {
  for (char ring = 0; read(wake_pipe_[0], &ring, 1) > 0;) {
  }
  const std::scoped_lock lock(mutex_);
  for (const News& news : std::exchange(news_, {})) {
    news(game);
  }
  for (MatchRequest& request : game.take_requests()) requests_.push_back(std::move(request));
  changed_.notify_all();
}

void HttpTransport::report(News news) {
  constexpr std::size_t most_waiting = 100;  // Each state is whole, so a flood can be thinned.
  const std::scoped_lock lock(mutex_);
  if (news_.size() == most_waiting) news_.pop_back();
  news_.push_back(std::move(news));
  [[maybe_unused]] const ssize_t rung =
      write(wake_pipe_[1], "!", 1);  // A full pipe is ringing already.
}

void HttpTransport::keep_listening() {
  for (;;) {
    EventReader reader;
    std::string fault;
    const auto listener = [&](std::string_view piece) {
      try {
        for (const std::string& event : reader.read(piece)) {
          report([state = read_state(event)](FriendActivity& game) {
            game.receive(state.match, state.present);
          });
        }
        return true;
      } catch (const Error& error) {
        fault = cat("The server sent an impossible game. ", error.what());
        return false;
      }
    };
    const Answer answer = fetch({link_.route("/events"), {}, token_, listener}, hang_up_);
    const std::optional<std::string> cause = read_refusal(answer.body);
    if (cause && (answer.status == 401 || answer.status == 404)) {
      return report([cause](FriendActivity& game) { game.close(*cause); });
    }
    report([why = cause.value_or(fault)](FriendActivity& game) { game.lose_contact(why); });
    std::unique_lock lock(mutex_);
    if (changed_.wait_for(lock, std::chrono::seconds(1), [this] { return leaving_; })) return;
    hang_up_ = false;
  }
}

void HttpTransport::keep_sending() {
  std::unique_lock lock(mutex_);
  for (;;) {
    changed_.wait(lock, [this] { return leaving_ || !requests_.empty(); });
    if (requests_.empty()) return;
    const MatchRequest request = requests_.front();
    requests_.pop_front();
    lock.unlock();
    const bool answered = send(request);
    lock.lock();
    if (answered) continue;
    // Whether it arrived is not known. A new stream will tell, and the game then decides afresh.
    requests_.clear();
    hang_up_ = true;
  }
}

// Returns whether the server itself has decided. A proxy or a network's login page has not.
bool HttpTransport::send(const MatchRequest& request) {
  const Answer answer = fetch(
      {link_.route(cat('/', route_of(request.kind))), body_of(request), token_}, interrupted());
  if (answer.status == 200) {
    try {
      read_state(answer.body);
      return true;
    } catch (const Error&) {
      return false;
    }
  }
  const std::optional<std::string> cause = read_refusal(answer.body);
  const bool may_pass = answer.status == 429 || answer.status >= 500;
  if (!cause || may_pass) return false;
  report([request, cause](FriendActivity& game) { game.refused(request, *cause); });
  return true;
}

}  // namespace ttt::online
