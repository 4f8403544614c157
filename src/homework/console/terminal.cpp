#include "homework/console/terminal.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <iterator>
#include <sstream>

#include "base/clock.hpp"
#include "base/text.hpp"
#include "homework/console/pauses.hpp"
#include "homework/console/prompts.hpp"

namespace ttt::console {
namespace {

constexpr std::size_t flood_bytes = 4'000'000;  // A search may print each position that it visits.
constexpr std::size_t kept_bytes = 32'000;
constexpr std::size_t lines_shown = 18;

// For how long a program must stay in a state, and print nothing, to be taken as reading.
std::optional<double> seconds_until_reading(ProcessState state) {
  switch (state) {
    case ProcessState::Reading: return 0;
    case ProcessState::Polling: return 0.002;  // It may be passing work between its threads.
    case ProcessState::Waiting: return 3;      // Longer than a pause for effect.
    case ProcessState::Unknown: return 0.5;
    default: return std::nullopt;
  }
}

// A runtime's own part of a stack trace would push the learner's line out of sight.
bool is_worth_showing(const std::string& line) {
  const bool is_frame =
      trim(line).starts_with("at ") &&
      (line.find("node:") != std::string::npos || line.find("java.base/") != std::string::npos);
  return !is_frame && !trim(line).empty();
}

bool has_input(const Descriptor& descriptor) {
  pollfd wanted{descriptor.number(), POLLIN, 0};
  return poll(&wanted, 1, 0) > 0 && (wanted.revents & POLLIN) != 0;
}

void wait_for_output(const Descriptor& terminal, double seconds) {
  pollfd wanted{terminal.number(), POLLIN, 0};
  // poll() cannot wait for less than a millisecond.
  if (seconds < 0.001) usleep(static_cast<useconds_t>(seconds * 1e6));
  if (seconds >= 0.001) poll(&wanted, 1, static_cast<int>(seconds * 1e3));
}

}  // namespace

Terminal::Terminal(const std::string& command, Timeouts timeouts, const Limits& limits)
    : timeouts_(timeouts) {
  open(command);
  Limits first = limits;
  first.seconds += timeouts.start;
  lines_ = wait(first);
  if (status_ == Status::Ended) throw_if_fork_failed(join(lines_, "\n"));
}

void Terminal::open(const std::string& command) {
  const SpawnLock spawn_lock;
  ours_ = Descriptor(posix_openpt(O_RDWR | O_NOCTTY));
  if (!ours_.is_open() || grantpt(ours_.number()) != 0 || unlockpt(ours_.number()) != 0) {
    cannot_start(errno);
  }
  fcntl(ours_.number(), F_SETFD, FD_CLOEXEC);
  fcntl(ours_.number(), F_SETFL, O_NONBLOCK);
  const std::string path = ptsname(ours_.number());
  theirs_ = Descriptor(::open(path.c_str(), O_RDWR | O_NOCTTY | O_CLOEXEC));
  if (!theirs_.is_open()) cannot_start(errno);

  termios modes{};
  tcgetattr(theirs_.number(), &modes);
  modes.c_lflag &= ~static_cast<tcflag_t>(ECHO);  // Our own keys must not be read as its output.
  tcsetattr(theirs_.number(), TCSANOW, &modes);
  const winsize window{Screen::size, Screen::size, 0, 0};
  ioctl(theirs_.number(), TIOCSWINSZ, &window);

  // It gets no display, so that no window opens on the teacher's.
  const Child::Options surroundings{
      {}, path, {"TERM=vt100", "DISPLAY=", "WAYLAND_DISPLAY=", "PYTHONDONTWRITEBYTECODE=1"}};
  start_without_pauses([&] { child_.emplace(spawn_lock, command, surroundings); });
}

bool Terminal::takes_single_keys() const {
  termios modes{};
  return tcgetattr(theirs_.number(), &modes) == 0 && (modes.c_lflag & ICANON) == 0;
}

void Terminal::press(std::string_view keys) {
  if (write(ours_.number(), keys.data(), keys.size()) < 0) ours_ = Descriptor();
}

void Terminal::type(const std::string& line, const Limits& limits) {
  if (!is_reading()) return;
  typed_.push_back(line);
  if (!history_.empty()) history_.back() += cat(" <", line.empty() ? "Enter" : line, '>');
  const bool by_keys = takes_single_keys() && !line.empty();
  press(by_keys ? line : line + '\n');
  Lines printed = wait(limits);
  // A game may act on the key alone. A line editor only shows it, and waits for Enter.
  const bool is_echo = printed.empty() || (printed.size() == 1 && printed[0].ends_with(line));
  if (by_keys && is_reading() && is_echo) {
    press("\n");
    printed = wait(limits);
  }
  lines_.insert(lines_.end(), printed.begin(), printed.end());
}

void Terminal::pass_pauses(const Limits& limits) {
  for (int pause = 0; pause < 5 && is_reading() && has_printed_ && asks_for_enter(lines_);
       ++pause) {
    type("", limits);
  }
}

Lines Terminal::wait(const Limits& limits) {
  reap_orphans();
  std::string output;
  seconds_ = limits.seconds;
  status_ = watch(output, limits);
  has_printed_ = !output.empty();
  const Lines printed = screen_.show(output);
  std::copy_if(printed.begin(), printed.end(), std::back_inserter(history_), is_worth_showing);
  if (history_.size() > lines_shown) history_.erase(history_.begin(), history_.end() - lines_shown);
  return printed;
}

// Adds what it has printed since the last look, and returns how much that was.
std::size_t Terminal::read_fresh(std::string& output) {
  std::size_t fresh = 0;
  while (const std::size_t count = fresh < kept_bytes ? ours_.read_some(output) : 0) {
    fresh += count;
  }
  if (output.size() > 2 * kept_bytes) output.erase(0, output.size() - kept_bytes);
  return fresh;
}

Terminal::Status Terminal::watch(std::string& output, const Limits& limits) {
  Deadline deadline(child_->pid(), limits.seconds, timeouts_);
  double since = now();  // When it last printed, or changed its state.
  ProcessState last = ProcessState::Busy;
  for (std::size_t total = 0;;) {
    if (limits.cancelled()) throw PlayerError("It was interrupted.");
    // In this order: once it has taken our keys and reads again, all that it printed is there.
    const bool has_ended = child_->ending().has_value();
    const bool has_keys = has_input(theirs_);
    ProcessState state = state_of(child_->pid(), theirs_.number());
    if (has_keys && seconds_until_reading(state)) state = ProcessState::Blocked;
    const std::size_t fresh = read_fresh(output);
    total += fresh;
    if (total > flood_bytes) return Status::Flooded;
    if (fresh > 0 || state != last) since = now();
    last = state;

    const double quiet = now() - since;
    const std::optional<double> needed = seconds_until_reading(state);
    if (fresh == 0 && has_ended) return Status::Ended;
    if (fresh == 0 && needed && quiet >= *needed) return Status::Reading;
    if (deadline.has_passed()) return Status::OutOfTime;
    if (deadline.is_idle(state, quiet, typed_.empty())) return Status::Idle;
    // Looking costs time too, so the longer it is quiet, the less often we look.
    if (fresh == 0) wait_for_output(ours_, std::clamp(quiet / 8, 0.0001, 0.02));
  }
}

std::string Terminal::trouble() const {
  std::ostringstream seconds;
  seconds << seconds_;
  switch (status_) {
    case Status::Ended: return ending()->in_words();
    case Status::Flooded: return "printed without end";
    case Status::Idle: return "did nothing for several seconds";
    default: return cat("was still not reading after ", seconds.str(), " s (see --time)");
  }
}

std::string Terminal::evidence() const {
  std::string text = "\nTyped: " + (typed_.empty() ? "nothing" : as_keys(typed_));
  text += history_.empty() ? "\nIt printed nothing." : "\nIt printed last:";
  for (const std::string& line : history_) text += "\n  " + printable(line);
  return text;
}

std::string as_keys(const Lines& typed) {
  Lines keys;
  for (const std::string& line : typed) {
    const bool is_plain = line.find_first_of(" ,") == std::string::npos;
    const std::string key = is_plain ? printable(line) : quote(line);
    keys.push_back(line.empty() ? "Enter" : key);
  }
  return join(keys, ", ");
}

}  // namespace ttt::console
