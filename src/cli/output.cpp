#include "cli/output.hpp"

#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <iomanip>
#include <iostream>
#include <sstream>

#include "base/clock.hpp"
#include "base/text.hpp"
#include "terminal/drawing/canvas.hpp"

namespace ttt {
namespace {

constexpr double seconds_between_updates = 0.2;

}  // namespace

void print(std::string_view text) { std::cout << localised(text); }

void tell(std::string_view text) {
  std::cout.flush();
  if (!text.empty()) std::cerr << "tictactoe: " << localised(text) << '\n';
}

bool output_was_closed() {
  pollfd output{STDOUT_FILENO, POLLOUT, 0};
  return poll(&output, 1, 0) > 0 && (output.revents & (POLLERR | POLLHUP)) != 0;
}

std::string fixed(double number, int decimals) {
  std::ostringstream text;
  text << std::fixed << std::setprecision(decimals) << number;
  return text.str();
}

std::string percent(double share, int decimals) { return fixed(100 * share, decimals) + '%'; }

ProgressLine::ProgressLine()
    : wanted_(isatty(STDERR_FILENO) != 0), next_(now() + seconds_between_updates) {}

ProgressLine::~ProgressLine() {
  if (width_ > 0) std::cerr << '\r' << padded("", width_ + 2) << '\r';  // With room for a ^C.
}

bool ProgressLine::due() const { return wanted_ && now() >= next_; }

void ProgressLine::show(const std::string& text) {
  std::cerr << '\r' << padded(text, width_);
  width_ = std::max(width_, text_width(text));
  next_ = now() + seconds_between_updates;
}

void ProgressLine::show_bar(long long done, long long total, std::string_view noun) {
  constexpr int width = 30;
  show(cat('[', padded(std::string(done * width / total, '#'), width), "] ", done, " of ",
           counted(total, noun)));
}

}  // namespace ttt
