#include "classroom/drivers/console/terminal.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <cstdlib>
#include <iterator>

#include "base/clock.hpp"
#include "base/text.hpp"
#include "classroom/drivers/console/pauses.hpp"

namespace ttt::classroom {
namespace {

using State = View::State;

constexpr std::size_t flood_bytes = 4'000'000;  // A search may print each position that it visits.
constexpr std::size_t kept_bytes = 32'000;
constexpr std::size_t lines_shown = 18;

// Whether so much output, which ends with `kept`, comes from a loop without end.
bool is_flood(std::size_t total, std::string_view kept) {
  if (total < kept_bytes) return false;
  const std::string_view tail = kept.substr(kept.size() - (kept_bytes / 2));
  return total > flood_bytes || kept.find(tail) < kept.size() - tail.size();
}

// Without its numbers, which may count the turns.
std::string last_line_of(std::string_view output) {
  output = output.substr(0, output.find_last_not_of(blanks) + 1);
  std::string line(output.substr(output.rfind('\n') + 1));
  std::replace_if(line.begin(), line.end(), is_digit, '0');
  return line;
}

bool starts_crash_report(const std::string& line) {
  const auto has = [&](std::string_view part) { return line.find(part) != std::string::npos; };
  const bool is_node = line.starts_with('/') && has("js:");
  return has("Traceback (most recent") || has("Exception in thread") || has("terminate called") ||
         has("  File \"") || line.starts_with("node:internal") || line.starts_with("file://") ||
         line.starts_with("Error: ") || is_node;
}

// As after system("cls"), which is meant for Windows.
bool is_from_shell(const std::string& line) {
  return line.starts_with("sh: ") && line.ends_with("not found");
}

// A runtime's own part of a stack trace would push the learner's line out of sight.
bool is_worth_showing(const std::string& line) {
  const bool is_frame =
      trim(line).starts_with("at ") &&
      (line.find("node:") != std::string::npos || line.find("java.base/") != std::string::npos);
  return !is_frame && !trim(line).empty();
}

// The line of a crash report that names the error.
std::string error_in(const Lines& lines) {
  std::string error;
  for (auto line = std::find_if(lines.begin(), lines.end(), starts_crash_report);
       line != lines.end(); ++line) {
    const bool names_error =
        line->find("Error") != std::string::npos || line->find("Exception") != std::string::npos;
    if (names_error && !line->starts_with(' ')) error = *line;
  }
  const std::size_t java = error.find("java.");
  return printable(error.substr(java == std::string::npos ? 0 : java, 200));
}

// Linux moves what was written into the terminal's queue a moment later, or when it is polled.
std::size_t unread_keys(const Descriptor& terminal) {
  pollfd wanted{terminal.number(), POLLIN, 0};
  int count = 0;
  if (poll(&wanted, 1, 0) > 0) ioctl(terminal.number(), FIONREAD, &count);
  return count;
}

void wait_for_output(const Descriptor& terminal, double seconds) {
  pollfd wanted{terminal.number(), POLLIN, 0};
  // poll() cannot wait for less than a millisecond.
  if (seconds < 0.001) usleep(static_cast<useconds_t>(seconds * 1e6));
  if (seconds >= 0.001) poll(&wanted, 1, static_cast<int>(seconds * 1e3));
}

}  // namespace

LastLines::Kind LastLines::kind_of(const std::string& line) const {
  const std::lock_guard lock(mutex_);
  const auto found = kinds_.find(line);
  return found == kinds_.end() ? Kind::New : found->second;
}

void LastLines::note(const std::string& line, Kind kind) {
  const std::lock_guard lock(mutex_);
  kinds_[line] = std::max(kinds_[line], kind);
}

Terminal::Terminal(ConsoleProgram program, const Limits& limits) : program_(std::move(program)) {
  open();
  lines_ = wait(limits);
  if (!is_waiting()) throw_if_fork_failed(join(lines_, "\n"));
}

void Terminal::open() {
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
  start_without_pauses([&] { child_.emplace(spawn_lock, program_.command, surroundings); });
}

bool Terminal::takes_single_keys() const {
  termios modes{};
  return tcgetattr(theirs_.number(), &modes) == 0 && (modes.c_lflag & ICANON) == 0;
}

void Terminal::press(std::string_view keys) {
  keys_sent_ = keys.size();
  if (write(ours_.number(), keys.data(), keys.size()) < 0) ours_ = Descriptor();
}

void Terminal::type(const std::string& line, const Limits& limits) {
  if (!is_waiting()) return;
  typed_.push_back(line);
  if (!history_.empty()) history_.back() += cat(" <", line.empty() ? "Enter" : line, '>');
  const bool by_keys = takes_single_keys() && !line.empty();
  press(by_keys ? line : line + '\n');
  Lines printed = wait(limits);
  // A game may act on the key alone. A line editor only shows it, and waits for Enter.
  const bool is_echo = printed.empty() || (printed.size() == 1 && printed[0].ends_with(line));
  if (by_keys && is_waiting() && is_echo) {
    edits_lines_ = true;
    press("\n");
    printed = wait(limits);
    if (!printed.empty() && trim(printed[0]) == line) printed.erase(printed.begin());
  }
  lines_.insert(lines_.end(), printed.begin(), printed.end());
}

bool Terminal::wait_longer(const Limits& limits) {
  LastLines& known = *program_.last_lines;
  if (!is_waiting() || known.kind_of(last_line_) == LastLines::Kind::SurePrompt) return false;
  // Where we cannot see whether it is thinking, only a line like a prompt makes that unlikely.
  const bool may_think = !can_see_work() && last_line_.find_last_of(":?>") == std::string::npos;
  const double end = now() + std::min(limits.seconds, may_think ? seconds_for_a_guess : 1.2);
  pollfd output{ours_.number(), POLLIN, 0};
  while (poll(&output, 1, 10) <= 0 && !child_->ending() && !limits.cancelled()) {
    if (now() < end) continue;
    known.note(last_line_, LastLines::Kind::SurePrompt);
    return false;
  }
  known.note(last_line_, LastLines::Kind::Pause);
  const Lines printed = wait(limits);
  lines_.insert(lines_.end(), printed.begin(), printed.end());
  return true;
}

Lines Terminal::wait(const Limits& limits) {
  reap_orphans();
  std::string output;
  const double start = now();
  seconds_ = limits.seconds;
  state_ = watch(output, limits);
  keys_sent_ = 0;
  last_line_ = last_line_of(output);
  if (is_waiting()) {
    program_.last_lines->note(last_line_, LastLines::Kind::Prompt);
    slowest_ = std::max(slowest_, now() - start);
  }
  // A flood is cut off at both ends, and half a line would pass for something new that it said.
  if (state_ == State::Flooded && std::count(output.begin(), output.end(), '\n') > 2) {
    output.erase(output.rfind('\n'));
    output.erase(0, output.find('\n'));
  }
  Lines printed = screen_.show(output);
  std::erase_if(printed, is_from_shell);
  if (state_ == State::Ended && has_crashed(printed)) state_ = State::Crashed;
  std::copy_if(printed.begin(), printed.end(), std::back_inserter(history_), is_worth_showing);
  if (history_.size() > lines_shown) history_.erase(history_.begin(), history_.end() - lines_shown);
  return printed;
}

// The exit code alone says little: a `void main` ends with any.
bool Terminal::has_crashed(const Lines& printed) const {
  const ExitStatus ending = *child_->ending();
  return ending.looks_like_crash() || (ending.exit_code != 0 && !error_in(printed).empty());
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

// For how long a program that is not seen to work must print nothing, to be taken as waiting.
double Terminal::silence_needed(const std::string& last_line, Effort effort) const {
  const bool is_asleep = effort == Effort::Asleep;
  const LastLines::Kind kind = program_.last_lines->kind_of(last_line);
  if (kind == LastLines::Kind::Pause && !(is_asleep && last_line.empty())) return 3;
  if (kind != LastLines::Kind::New && !last_line.empty()) return is_asleep ? 0.0001 : 0.001;
  if (is_asleep) return kind == LastLines::Kind::New || typed_.empty() ? 0.02 : 0.005;
  return last_line.empty() && typed_.empty() ? 2 : 0.25;
}

State Terminal::watch(std::string& output, const Limits& limits) {
  Deadline deadline(child_->pid(), limits.seconds, program_.timeouts);
  double since = now();  // When it last printed or worked.
  for (std::size_t total = 0;;) {
    if (limits.cancelled()) throw PlayerError("It was interrupted.");
    // In this order: once it has taken our keys and sleeps, all that it printed is there.
    const double look = now();
    const bool has_ended = child_->ending().has_value();
    const bool has_keys = unread_keys(theirs_) > 0;
    const Effort effort = effort_of(child_->pid());
    const std::size_t fresh = read_fresh(output);
    if (fresh > 0 && total == 0 && keys_sent_ > 0 && unread_keys(theirs_) == keys_sent_) {
      program_.last_lines->note(last_line_, LastLines::Kind::Pause);  // We typed too early.
    }
    total += fresh;
    if (is_flood(total, output)) return State::Flooded;
    if (fresh > 0 || has_keys || effort == Effort::Working) since = now();
    if (fresh == 0 && has_ended) return State::Ended;
    if (look - since >= silence_needed(last_line_of(output), effort)) return State::Waiting;
    if (deadline.has_passed()) return State::Hung;
    // Looking costs time too, so the longer it takes, the less often we look.
    const double waited = limits.seconds - deadline.seconds_left();
    if (fresh == 0) wait_for_output(ours_, std::clamp(waited / 16, 0.0001, 0.02));
  }
}

Lines Terminal::own_lines() const {
  if (state_ != State::Crashed) return lines_;
  return {lines_.begin(), std::find_if(lines_.begin(), lines_.end(), starts_crash_report)};
}

std::string Terminal::trouble() const {
  switch (state_) {
    case State::Waiting: return "";
    case State::Ended: return "ended";
    case State::Flooded: return "printed without end";
    case State::Hung:
      return cat("was still busy after ", std::max(std::lround(seconds_), 1L), " s");
    case State::Crashed: break;
  }
  const std::string error = error_in(lines_);
  return cat("crashed (", error.empty() ? cat("signal ", child_->ending()->fatal_signal()) : error,
             ')');
}

std::string Terminal::evidence() const {
  std::string text = "\nTyped: " + (typed_.empty() ? "nothing" : as_keys(typed_));
  text += history_.empty() ? "\nIt printed nothing." : "\nIt printed last:";
  for (const std::string& line : history_) text += "\n  " + printable(line);
  return text;
}

}  // namespace ttt::classroom
