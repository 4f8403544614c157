#include "terminal/dialogue/console.hpp"

#include "base/message.hpp"
#include "session/actions.hpp"

namespace ttt {
namespace {

bool is_quit(std::string_view line) {
  if (split(line).size() != 1) return false;
  const std::optional<Request> request = read_request(line);
  return request && request->action == Action::Quit;
}

}  // namespace

void Console::write(std::string_view text) {
  if (text.empty()) return;
  *output_ << (open_prompt_.empty() ? "" : "\n") << localised(text) << std::flush;
  open_prompt_.clear();
}

void Console::show_prompt(const std::string& prompt) {
  if (prompt != open_prompt_) write(prompt + ' ');
  open_prompt_ = prompt;
  if (!*output_) throw Quit();
}

void Console::ask_once(const std::string& prompt,
                       const std::function<void(std::string_view)>& read) {
  try {
    read(trim(answer_to(prompt)));
    refusals_ = 0;
    return;
  } catch (const EmptyInput& error) {
    say(sentences({tr("No input."), error.what()}));
  } catch (const InvalidInput& error) {
    say(sentences({tr("Invalid input."), error.what()}));
  } catch (const IllegalMove& error) {
    say(error.what());
  }
  if (++refusals_ == max_refusals_in_a_row) {
    throw EndlessInput(
        tr("Gave up after {most} lines in a row that made no sense.", max_refusals_in_a_row));
  }
}

std::string Console::answer_to(const std::string& prompt) {
  show_prompt(prompt);
  open_prompt_.clear();
  std::optional<std::string> line;
  try {
    line = lines_.next();
  } catch (const Error&) {
    say();
    throw;
  }
  if (!line || !on_terminal_) say(printable(trim(line.value_or("")).substr(0, 200)));
  if (!line || is_quit(*line)) throw Quit();
  return *line;
}

bool read_yes(std::string_view answer) {
  if (answer.empty()) throw EmptyInput(tr("Type y or n."));
  if (const std::optional<bool> yes = yes_or_no(answer)) return *yes;
  throw InvalidInput(
      sentences({tr("{text} is not an answer.", quote(answer)), tr("Type y or n.")}));
}

}  // namespace ttt
