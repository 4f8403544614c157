#include "online/client/http_transport.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <utility>

#include "host/signals.hpp"
#include "online/client/fetch.hpp"

namespace ttt::online {

HttpTransport::HttpTransport(GameLink link, FriendClient client)
    : link_(std::move(link)), client_(std::move(client)) {
  if (pipe(wake_pipe_.data()) != 0) throw Error("Too many files are open.");
  for (const int end : wake_pipe_) fcntl(end, F_SETFL, O_NONBLOCK);
}

HttpTransport::~HttpTransport() {
  for (auto& [id, worker] : workers_) stop(worker);
  for (const int end : wake_pipe_) close(end);
}

void HttpTransport::stop(Worker& worker) {
  {
    const std::scoped_lock lock(mutex_);
    worker.is_cancelled = true;
  }
  changed_.notify_all();
  worker.thread.join();
}

void HttpTransport::exchange(FriendActivity& game) {
  for (char byte = 0; read(wake_pipe_[0], &byte, 1) > 0;) {
  }
  std::unique_lock lock(mutex_);
  const std::vector<News> arrived = std::exchange(news_, {});
  lock.unlock();
  changed_.notify_all();
  for (const News& news : arrived) news(game);

  const std::vector<Exchange> calls = client_.calls(game);
  for (auto worker = workers_.begin(); worker != workers_.end();) {
    const auto is_it = [&](const Exchange& call) { return call.id == worker->first; };
    const bool is_wanted = std::any_of(calls.begin(), calls.end(), is_it);
    if (!is_wanted) stop(worker->second);
    worker = is_wanted ? std::next(worker) : workers_.erase(worker);
  }
  for (const Exchange& call : calls) {
    if (workers_.contains(call.id)) continue;
    Worker& worker = workers_[call.id];
    worker.thread = std::thread([this, call, &worker] { make_call(call, worker); });
  }
}

void HttpTransport::make_call(const Exchange& exchange, const Worker& worker) {
  if (std::unique_lock lock(mutex_);
      exchange.delay > 0 && changed_.wait_for(lock, std::chrono::duration<double>(exchange.delay),
                                              [&] { return worker.is_cancelled.load(); })) {
    return;
  }
  const std::uint32_t id = exchange.id;
  Call call{link_.route(exchange.path), exchange.body, exchange.token, {}, exchange.patience};
  if (exchange.is_stream) {
    call.listener = [&](std::string_view piece) {
      report([this, id, text = std::string(piece)](
                 FriendActivity& game) { client_.take_piece(game, id, text); },
             worker);
    };
  }
  const Answer answer = fetch(call, exchange.body ? interrupted() : worker.is_cancelled);
  report(
      [this, id, answer](FriendActivity& game) {
        client_.take_answer(game, id, static_cast<int>(answer.status), answer.body);
      },
      worker);
}

// A server that floods us has to wait.
void HttpTransport::report(News news, const Worker& worker) {
  constexpr std::size_t most_waiting = 100;
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return news_.size() < most_waiting || worker.is_cancelled; });
  if (worker.is_cancelled) return;
  news_.push_back(std::move(news));
  // If the pipe is full, the screen will wake anyway.
  [[maybe_unused]] const ssize_t written = write(wake_pipe_[1], "!", 1);
}

}  // namespace ttt::online
