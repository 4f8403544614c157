#include <algorithm>
#include <iostream>

#include "base/text.hpp"
#include "classroom/cli/bot_flags.hpp"
#include "classroom/cli/check_report.hpp"
#include "classroom/cli/commands.hpp"
#include "cli/output.hpp"
#include "game/queries.hpp"
#include "terminal/drawing/canvas.hpp"

namespace ttt {
namespace {

std::optional<CheckSeat> seat_to_check(const Options& options) {
  const std::optional<std::string> text = options.text("--seat");
  if (!text) return std::nullopt;
  for (const CheckSeat seat : both_seats) {
    if (lower(*text) == to_string(seat)) return seat;
  }
  throw InvalidInput(cat("--seat is first or second, not ", quote(*text), '.'));
}

BatchCheck batch_for(const Options& options) {
  BatchCheck batch;
  batch.game = Game(options.game_name());
  require_solved(batch.game);
  batch.seat = seat_to_check(options);
  batch.options = {options.number("--repeat", 1, 1, 100'000), options.seed, options.limits()};
  batch.options.limits.seconds = options.seconds.value_or(generous_seconds);
  batch.threads = threads_for_programs(options);
  return batch;
}

void show_check_progress(ProgressLine& line, double share, std::int64_t positions) {
  constexpr int width = 30;
  if (!line.due()) return;
  line.show(cat('[', padded(std::string(static_cast<std::size_t>(share * width), '#'), width), "] ",
                counted(positions, "position"), " answered"));
}

}  // namespace

int run_check(const Options& options) {
  const bool as_csv = options.has("--csv");
  const bool as_json = options.has("--json");
  if (as_csv && as_json) throw InvalidInput("Choose --csv or --json, not both.");
  BatchCheck batch = batch_for(options);
  BotOptions given = bot_options(options);
  given.timeouts.is_flexible = !options.seconds;
  std::vector<Bot> bots = read_bots(options.arguments, batch.game, given);

  int width = 5;
  for (const Bot& bot : bots) width = std::max(width, text_width(printable(bot.name())) + 2);
  const bool as_table = bots.size() > 1 && !as_json && !as_csv;
  if (as_table) print(check_table_head(width));
  if (as_csv) std::cout << check_csv_head();
  std::cout.flush();

  int code = exit_done;
  std::optional<ProgressLine> progress(std::in_place);
  batch.on_progress = [&](double share, std::int64_t positions) {
    show_check_progress(*progress, share, positions);
  };
  batch.on_checked = [&](const CheckedBot& bot) {
    progress.emplace();  // That clears the line.
    if (bot.findings.result.grade != Grade::Flawless) code = exit_flawed;
    if (as_json) {
      print_line(check_json(batch.game, bot));
      if (!bot.caveats.empty()) std::cerr << printable(bot.name) << ": " << bot.caveats << '\n';
    } else if (as_csv) {
      std::cout << check_csv_row(batch.game, bot);
    } else {
      print(as_table ? check_table_row(batch.game, bot, width) : check_report(batch.game, bot));
    }
    std::cout.flush();
  };
  check_bots(std::move(bots), batch);
  return code;
}

}  // namespace ttt
