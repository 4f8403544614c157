// Questions and answers on a pair of streams.
#pragma once

#include <functional>
#include <optional>
#include <ostream>
#include <string>

#include "base/text.hpp"
#include "host/input.hpp"
#include "terminal/drawing/canvas.hpp"

namespace ttt {

// Thrown to end the game: by `quit`, the end of input, a closed output or a signal.
struct Quit : std::exception {};

class Console {
 public:
  // Away from a terminal, each answer is echoed, so that the output reads like a real game.
  Console(std::streambuf& input, std::ostream& output, bool on_terminal)
      : input_(&input), lines_(input), output_(&output), on_terminal_(on_terminal) {}

  [[nodiscard]] bool on_terminal() const { return on_terminal_; }

  // Whether the next line has still to arrive.
  [[nodiscard]] bool may_wait() const { return input_->in_avail() <= 0; }

  // Shows the prompt early. If ask() comes next with the same one, it is not shown twice.
  void show_prompt(const std::string& prompt);

  // Writes a line.
  template <class... Parts>
  void say(const Parts&... parts) {
    write(cat(parts..., '\n'));
  }

  void write(std::string_view text);

  // Asks until `read` takes the answer without throwing an Error, and returns what it made of it.
  // Any question can be answered with quit.
  template <class Read>
  auto ask(const std::string& prompt, const Read& read) {
    std::optional<decltype(read(""))> result;
    while (!result) ask_once(prompt, [&](std::string_view line) { result = read(line); });
    return *result;
  }

  // The same, but it returns after a refusal too.
  void ask_once(const std::string& prompt, const std::function<void(std::string_view)>& read);

 private:
  std::string answer_to(const std::string& prompt);

  std::streambuf* input_;
  LineReader lines_;
  std::ostream* output_;
  bool on_terminal_;
  int refusals_ = 0;         // In a row.
  std::string open_prompt_;  // The one that stands on the last line.
};

// Throws EmptyInput or InvalidInput unless the answer is yes or no.
bool read_yes(std::string_view answer);

}  // namespace ttt
