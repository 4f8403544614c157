// Results on standard output, and progress on standard error.
#pragma once

#include <string>
#include <string_view>

#include "terminal/drawing/canvas.hpp"

namespace ttt {

void print(std::string_view text);

// A line on standard error, under our name, unless `text` is empty.
void tell(std::string_view text);

// Whether standard output is a pipe that nobody reads any more.
bool output_was_closed();

std::string fixed(double number, int decimals);
std::string percent(double share, int decimals = 1);

// One line that is rewritten as work goes on. It shows only on a terminal, and not for quick work.
class ProgressLine {
 public:
  ProgressLine();
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine();

  [[nodiscard]] bool wanted() const { return wanted_; }

  // Whether it is time for the next show().
  [[nodiscard]] bool due() const;

  void show(const std::string& text);
  void show_bar(long long done, long long total, std::string_view noun);

 private:
  bool wanted_;
  double next_;
  int width_ = 0;
};

}  // namespace ttt
