#include "classroom/process/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cmath>

#include "base/clock.hpp"
#include "base/text.hpp"

namespace ttt {
namespace {

constexpr std::size_t error_tail_bytes = 1500;
constexpr double wait_slice = 0.05;  // How often cancellation and idleness are looked at.
constexpr double busy_exit_seconds = 1.5;

// Returns the child's end. Ours goes to `ours`, and never blocks.
Descriptor open_pipe(Descriptor& ours, bool we_write) {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) cannot_start(errno);
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  ours = Descriptor(ends[we_write ? 1 : 0]);
  fcntl(ours.number(), F_SETFL, O_NONBLOCK);
  return Descriptor(ends[we_write ? 0 : 1]);
}

}  // namespace

Process::Process(const std::string& command, Timeouts timeouts) : timeouts_(timeouts) {
  const SpawnLock spawn_lock;
  const std::array theirs = {open_pipe(input_, true), open_pipe(output_, false),
                             open_pipe(errors_, false)};
  child_.emplace(spawn_lock, command,
                 Child::Options{{theirs[0].number(), theirs[1].number(), theirs[2].number()}});
}

// Waits up to `seconds` for one of the three pipes, and serves those that are ready.
void Process::pump(std::string_view& unsent, double seconds) {
  const bool has_room = unread_.size() <= max_line_bytes;
  std::array<pollfd, 3> pipes = {{{unsent.empty() ? -1 : input_.number(), POLLOUT, 0},
                                  {has_room ? output_.number() : -1, POLLIN, 0},
                                  {errors_.number(), POLLIN, 0}}};
  poll(pipes.data(), pipes.size(),
       static_cast<int>(std::ceil(std::clamp(seconds, 0.0, wait_slice) * 1000)));
  if (pipes[0].revents != 0) {
    const ssize_t count = write(input_.number(), unsent.data(), unsent.size());
    if (count > 0) unsent.remove_prefix(count);
    if (count < 0 && errno != EAGAIN && errno != EINTR) input_ = Descriptor();
  }
  if (pipes[1].revents != 0) output_.read_some(unread_);
  if (pipes[2].revents != 0) errors_.read_some(error_tail_);
  if (error_tail_.size() > error_tail_bytes) {
    error_tail_.erase(0, error_tail_.size() - error_tail_bytes);
  }
}

std::optional<std::string> Process::take_line() {
  unread_.erase(0, unread_.find_first_not_of("\r\n"));
  const std::size_t end = std::min(unread_.find_first_of("\r\n"), unread_.size());
  const bool complete = end < unread_.size() || (end > 0 && !output_.is_open());
  if (!complete || end > max_line_bytes) return std::nullopt;
  std::string line = unread_.substr(0, end);
  unread_.erase(0, end + 1);
  return line;
}

ProcessState Process::state() const { return state_of(child_->pid(), input_.number()); }

Process::Reply Process::exchange(std::string_view question, const Limits& limits) {
  // A leftover line must not be taken as the next answer: the bot never chose that move here.
  if (!trim(unread_).empty()) return {Status::Unasked, unread_};
  return next_line(question, limits);
}

// The answer, or why there will be none; nothing if it may still come.
std::optional<Process::Reply> Process::take_reply() {
  while (const std::optional<std::string> line = take_line()) {
    if (trim(*line).empty()) continue;
    has_answered_ = true;
    return Reply{Status::Answered, std::string(trim(*line)), *line};
  }
  if (unread_.size() > max_line_bytes) return Reply{Status::Flooded, unread_};
  if (!output_.is_open()) return Reply{Status::Ended, unread_};
  return std::nullopt;
}

Process::Reply Process::next_line(std::string_view text, const Limits& limits) {
  reap_orphans();
  Deadline deadline(child_->pid(), limits.seconds, timeouts_);
  double last_active = now();
  double next_look = last_active + wait_slice;
  for (bool last_round = false;; last_round = deadline.has_passed()) {
    const bool has_line = text.empty() && unread_.find_first_of("\r\n") != std::string::npos;
    pump(text, has_line ? 0 : deadline.seconds_left());
    if (!input_.is_open()) text = {};
    if (auto reply = text.empty() ? take_reply() : std::nullopt) return *reply;
    if (limits.cancelled()) return {Status::Cancelled, {}};
    if (last_round) {
      return {text.empty() ? Status::Silent : Status::NotReading, unread_, "", state()};
    }
    if (now() < next_look) continue;
    next_look = now() + wait_slice;
    reap_orphans();
    const ProcessState doing = timeouts_.is_flexible ? state() : ProcessState::Unknown;
    if (doing == ProcessState::Busy) last_active = now();
    if (deadline.is_idle(doing, now() - last_active, !has_answered_)) {
      return {Status::Idle, unread_, "", doing};
    }
  }
}

bool Process::send(std::string_view text, const Limits& limits) {
  const double deadline = now() + limits.seconds;
  do {
    pump(text, deadline - now());
  } while (!text.empty() && input_.is_open() && now() < deadline && !limits.cancelled());
  return text.empty();
}

Process::ExitReport Process::stop(double seconds) {
  input_ = Descriptor();
  std::string_view nothing;
  const double start = now();
  const auto has_time = [&] {
    return now() < start + seconds ||
           (now() < start + busy_exit_seconds && state() == ProcessState::Busy);
  };
  while ((output_.is_open() || errors_.is_open() || !child_->ending()) && has_time()) {
    pump(nothing, 0.002);
  }
  if (!has_answered_) throw_if_fork_failed(error_tail_);
  return {child_->ending(), unread_, error_tail_};
}

}  // namespace ttt
