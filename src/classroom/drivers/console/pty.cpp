#include "classroom/drivers/console/pty.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <map>
#include <mutex>

#include "base/clock.hpp"
#include "base/text.hpp"
#include "classroom/drivers/console/pauses.hpp"
#include "classroom/drivers/console/screen.hpp"
#include "classroom/drivers/driver.hpp"
#include "classroom/process/descriptor.hpp"

namespace ttt::classroom {
namespace {

using State = Output::State;

constexpr std::size_t flood_bytes = 4'000'000;  // A search may print each position that it visits.
constexpr std::size_t kept_bytes = 32'000;
constexpr double longest_pause = 3.2;  // In seconds.
constexpr double pause_after_a_prompt = 1.2;
constexpr double shortest_pause = 0.1;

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

// Nothing portable tells that a program waits for input. But it prints the same few prompts in
// every run, so the silence after each has to be waited for only once.
class LastLines {
 public:
  enum class Kind : std::uint8_t {
    New,
    Prompt,      // A short silence followed it.
    SurePrompt,  // A long one did.
    Pause        // More output came, after a silence.
  };

  [[nodiscard]] Kind kind_of(const std::string& line) const {
    const std::scoped_lock lock(mutex_);
    const auto found = kinds_.find(line);
    return found == kinds_.end() ? Kind::New : found->second;
  }

  void note(const std::string& line, Kind kind) {
    const std::scoped_lock lock(mutex_);
    kinds_[line] = std::max(kinds_[line], kind);
  }

 private:
  mutable std::mutex mutex_;
  std::map<std::string, Kind> kinds_;
};

// What all runs of a program share.
struct Shared {
  std::string command;
  Timeouts timeouts;
  bool may_pause = true;
  LastLines last_lines;
};

class Pty final : public Tty {
 public:
  explicit Pty(std::shared_ptr<Shared> program);

  void press(std::string_view keys) override;
  State wait(std::string& bytes, const Limits& limits) override;
  bool has_more(const Limits& limits) override;
  [[nodiscard]] bool takes_single_keys() const override;
  [[nodiscard]] bool can_see_work() const override {
    return effort_of(child_->pid()) != Effort::Unknown;
  }
  [[nodiscard]] ExitStatus exit_status() const override { return *child_->ending(); }

 private:
  State watch(std::string& output, const Limits& limits);
  std::size_t read_fresh(std::string& output);
  [[nodiscard]] double silence_needed(const std::string& last_line, Effort effort) const;

  std::shared_ptr<Shared> program_;
  Descriptor ours_;
  Descriptor theirs_;  // Kept to see whether it has taken what we typed.
  std::size_t keys_sent_ = 0;
  bool has_typed_ = false;
  std::string last_line_;
  std::optional<Child> child_;
};

Pty::Pty(std::shared_ptr<Shared> program) : program_(std::move(program)) {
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
  const winsize window{VirtualScreen::size, VirtualScreen::size, 0, 0};
  ioctl(theirs_.number(), TIOCSWINSZ, &window);

  // It gets no display, so that no window opens on the teacher's.
  const Child::Options surroundings{
      {}, path, {"TERM=vt100", "DISPLAY=", "WAYLAND_DISPLAY=", "PYTHONDONTWRITEBYTECODE=1"}};
  start_without_pauses([&] { child_.emplace(spawn_lock, program_->command, surroundings); });
}

bool Pty::takes_single_keys() const {
  termios modes{};
  return tcgetattr(theirs_.number(), &modes) == 0 && (modes.c_lflag & ICANON) == 0;
}

void Pty::press(std::string_view keys) {
  keys_sent_ = keys.size();
  has_typed_ = true;
  if (write(ours_.number(), keys.data(), keys.size()) < 0) ours_ = Descriptor();
}

State Pty::wait(std::string& bytes, const Limits& limits) {
  reap_orphans();
  const State state = watch(bytes, limits);
  keys_sent_ = 0;
  last_line_ = last_line_of(bytes);
  if (state == State::Waiting) program_->last_lines.note(last_line_, LastLines::Kind::Prompt);
  return state;
}

bool Pty::has_more(const Limits& limits) {
  LastLines& known = program_->last_lines;
  if (known.kind_of(last_line_) == LastLines::Kind::SurePrompt) return false;
  // A line that is unlike a prompt may come before a pause, or before work that we cannot see.
  double seconds = can_see_work() ? longest_pause : seconds_for_a_guess;
  if (last_line_.find_last_of(":?>") != std::string::npos) seconds = pause_after_a_prompt;
  if (!program_->may_pause && effort_of(child_->pid()) == Effort::Asleep) seconds = shortest_pause;
  const double end = now() + std::min(limits.seconds, seconds);
  pollfd output{ours_.number(), POLLIN, 0};
  while (poll(&output, 1, 10) <= 0 && !child_->ending() && !limits.cancelled()) {
    if (now() < end) continue;
    known.note(last_line_, LastLines::Kind::SurePrompt);
    return false;
  }
  known.note(last_line_, LastLines::Kind::Pause);
  return true;
}

// Adds what it has printed since the last look, and returns how much that was.
std::size_t Pty::read_fresh(std::string& output) {
  std::size_t fresh = 0;
  while (const std::size_t count = fresh < kept_bytes ? ours_.read_some(output) : 0) {
    fresh += count;
  }
  if (output.size() > 2 * kept_bytes) output.erase(0, output.size() - kept_bytes);
  return fresh;
}

// For how long a program that is not seen to work must print nothing, to be taken as waiting.
double Pty::silence_needed(const std::string& last_line, Effort effort) const {
  const bool is_asleep = effort == Effort::Asleep;
  const LastLines::Kind kind = program_->last_lines.kind_of(last_line);
  if (kind == LastLines::Kind::Pause && !(is_asleep && last_line.empty())) return 3;
  if (kind != LastLines::Kind::New && !last_line.empty()) return is_asleep ? 0.0001 : 0.001;
  if (is_asleep) return kind == LastLines::Kind::New || !has_typed_ ? 0.02 : 0.005;
  return last_line.empty() && !has_typed_ ? 2 : 0.25;
}

State Pty::watch(std::string& output, const Limits& limits) {
  Deadline deadline(child_->pid(), limits.seconds, program_->timeouts);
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
      program_->last_lines.note(last_line_, LastLines::Kind::Pause);  // We typed too early.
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

}  // namespace

ConsoleProgram on_pseudo_terminal(std::string command, Timeouts timeouts, bool may_pause) {
  const auto program = std::make_shared<Shared>();
  program->command = std::move(command);
  program->timeouts = timeouts;
  program->may_pause = may_pause;
  return [program] { return std::make_unique<Pty>(program); };
}

}  // namespace ttt::classroom
