#include "classroom/cli/bot_flags.hpp"

#include <thread>

#include "base/text.hpp"
#include "classroom/drivers/console/cell_forms.hpp"

namespace ttt {

BotOptions bot_options(const Options& options) {
  BotOptions given;
  given.in_sandbox = !options.has("--no-sandbox");
  if (const auto cells = options.text("--cells")) given.cells = classroom::parse_cell_form(*cells);
  const std::string answers = options.text("--answers").value_or("");
  // A terminal drops what is beyond a line's limit, and takes control characters as commands.
  if (answers.size() > 250 || printable(answers) != answers) {
    throw InvalidInput("--answers takes up to 250 bytes of plain text, with commas between lines.");
  }
  // An empty one is the Enter key alone.
  for (std::size_t start = 0; !answers.empty() && start <= answers.size();) {
    const std::string line = answers.substr(start, answers.find(',', start) - start);
    given.answers.emplace_back(trim(line));
    start += line.size() + 1;
  }
  return given;
}

int threads_for_programs(const Options& options) {
  const int cores = std::max(static_cast<int>(std::thread::hardware_concurrency()), 1);
  return options.number("--threads", cores, 1, 256);
}

}  // namespace ttt
