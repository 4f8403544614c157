#include "classroom/drivers/console/terminal.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

#include "base/clock.hpp"
#include "base/message.hpp"

namespace ttt::classroom {
namespace {

using State = Output::State;

constexpr std::size_t lines_shown = 18;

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

}  // namespace

Terminal::Terminal(const ConsoleProgram& program, const Limits& limits) : tty_(program()) {
  lines_ = wait(limits);
  if (!is_waiting()) throw_if_fork_failed(join(lines_, "\n"));
}

void Terminal::type(const std::string& line, const Limits& limits) {
  if (!is_waiting()) return;
  typed_.push_back(line);
  if (!history_.empty()) history_.back() += cat(" <", line.empty() ? "Enter" : line, '>');
  const bool by_keys = takes_single_keys() && !line.empty();
  tty_->press(by_keys ? line : line + '\n');
  Lines printed = wait(limits);
  // A game may act on the key alone. A line editor only shows it, and waits for Enter.
  const bool is_echo = printed.empty() || (printed.size() == 1 && printed[0].ends_with(line));
  if (by_keys && is_waiting() && is_echo) {
    edits_lines_ = true;
    tty_->press("\n");
    printed = wait(limits);
    if (!printed.empty() && trim(printed[0]) == line) printed.erase(printed.begin());
  }
  lines_.insert(lines_.end(), printed.begin(), printed.end());
}

bool Terminal::wait_longer(const Limits& limits) {
  if (!is_waiting() || !tty_->has_more(limits)) return false;
  const Lines printed = wait(limits);
  lines_.insert(lines_.end(), printed.begin(), printed.end());
  return true;
}

Lines Terminal::wait(const Limits& limits) {
  std::string output;
  const double start = now();
  seconds_ = limits.seconds;
  state_ = tty_->wait(output, limits);
  has_printed_ = !trim(output).empty();
  if (is_waiting()) slowest_ = std::max(slowest_, now() - start);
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
  const ExitStatus ending = tty_->exit_status();
  return ending.looks_like_crash() || (ending.exit_code != 0 && !error_in(printed).empty());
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
  return cat("crashed (", error(), ')');
}

std::string Terminal::error() const {
  if (state_ != State::Crashed) return "";
  const std::string named = error_in(lines_);
  return named.empty() ? cat("signal ", tty_->exit_status().fatal_signal()) : named;
}

std::string Terminal::evidence() const {
  std::string text = typed_.empty() ? "" : '\n' + tr("Typed: {keys}", as_keys(typed_));
  text += '\n' + (history_.empty() ? tr("It printed nothing.") : tr("It printed last:"));
  for (const std::string& line : history_) text += "\n  " + printable(line);
  return text;
}

}  // namespace ttt::classroom
