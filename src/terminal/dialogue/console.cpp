#include "terminal/dialogue/console.hpp"

namespace ttt {

std::string Console::answer_to(const std::string& prompt) {
  write(prompt + ' ');
  if (!*output_) throw Quit();
  std::optional<std::string> line;
  try {
    line = lines_.next();
  } catch (const Error&) {
    say();
    throw;
  }
  if (!line || !on_terminal_) say(printable(trim(line.value_or("")).substr(0, 200)));
  if (!line) throw Quit();
  return *line;
}

bool read_yes(std::string_view answer) {
  const std::string word = lower(answer);
  if (word.empty()) throw EmptyInput("Type y or n.");
  if (word == "y" || word == "yes") return true;
  if (word == "n" || word == "no") return false;
  throw InvalidInput(cat(quote(answer), " is not an answer. Type y or n."));
}

}  // namespace ttt
