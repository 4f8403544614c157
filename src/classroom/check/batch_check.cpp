#include "classroom/check/batch_check.hpp"

#include <algorithm>

#include "arena/ask.hpp"
#include "base/contains.hpp"
#include "base/message.hpp"
#include "classroom/batch.hpp"
#include "classroom/check/explorer.hpp"
#include "classroom/check/function_bot.hpp"
#include "classroom/check/program.hpp"
#include "game/queries.hpp"

namespace ttt {
namespace {

using classroom::Lines;

std::string how_played(const classroom::Opponent& opponent, const std::vector<CheckSeat>& seats) {
  Lines flags;
  for (const CheckSeat seat : seats) {
    const classroom::GameMode& mode = *opponent.mode(seat);
    if (flags.empty() && !mode.cells.empty()) flags.push_back("--cells " + mode.cells);
    const std::string flag = "--answers " + quote(join(inputs_of(mode.answers), ","), 200);
    if (mode.answers.empty() || contains(flags, flag)) continue;
    const bool is_second = !flags.empty() && flags.back().starts_with("--answers");
    flags.push_back(is_second ? "and then " + flag : flag);
  }
  return join(flags, " ");
}

std::string guesses_of(const classroom::Opponent& opponent, const std::vector<CheckSeat>& seats) {
  Lines guesses;
  for (const CheckSeat seat : seats) {
    for (const classroom::Answer& answer : opponent.mode(seat)->answers) {
      const std::string guess = cat(quote(answer.input), " to ", quote(answer.question, 100));
      if (answer.is_guess && !contains(guesses, guess)) {
        guesses.push_back(guess);
      }
    }
  }
  if (guesses.empty()) return "";
  return cat("We guessed the answer ", in_words(guesses),
             opponent.was_chosen_by_play ? ", with which it played best" : "",
             ". --answers gives others.");
}

void check_as_opponent(const classroom::Opponent& opponent, const BatchCheck& batch,
                       const OnPosition& on_position, CheckedBot& checked) {
  classroom::Exploration found = explore(opponent, batch.seat, batch.options, on_position);
  checked.findings = std::move(found.findings);
  checked.keys = classroom::as_keys(found.lost.inputs);
  checked.how_played = how_played(opponent, checked.findings.seats);
  checked.caveats = guesses_of(opponent, checked.findings.seats);
  checked.has_one_seat = !batch.seat && checked.findings.seats.size() == 1 &&
                         checked.findings.result.grade != Grade::Failed;
}

void check_as_player(const Bot& bot, const BatchCheck& batch, const OnPosition& on_position,
                     CheckedBot& checked) {
  const std::unique_ptr<Player> player = bot.player();
  std::optional<CheckSeat> seat = batch.seat;
  if (!seat && bot.program().kind() == BotKind::Function && traits_of(batch.game).is_classic) {
    seat = only_seat_of(*player, batch.options.limits);
    checked.has_one_seat = seat.has_value();
  }
  const std::vector<CheckSeat> seats =
      seat ? std::vector{*seat} : std::vector(both_seats.begin(), both_seats.end());
  checked.findings = check_seats(batch.game, *player, seats, batch.options, on_position);
}

CheckedBot check_bot(const Bot& bot, const BatchCheck& batch, const OnPosition& on_position) {
  CheckedBot checked{bot.name()};
  Program& program = bot.program();
  try {
    program.prepare(batch.options.limits);
    if (program.opponent()) {
      check_as_opponent(*program.opponent(), batch, on_position, checked);
    } else {
      check_as_player(bot, batch, on_position, checked);
    }
  } catch (const CannotAsk& error) {
    checked.is_checked = false;
    checked.findings.fail(cat("Not checked. ", error.what()));
  } catch (const PlayerError& error) {
    checked.findings.fail(error.what());
  }
  checked.kind = program.kind();
  checked.caveats = sentences({checked.caveats, sentences(program.warnings())});
  checked.findings.result.error = program.without_our_paths(checked.findings.result.error);
  return checked;
}

}  // namespace

void check_bots(std::vector<Bot> bots, const BatchCheck& batch) {
  struct Task {
    std::optional<Bot> bot;
    CheckedBot result;
    std::atomic<std::int64_t> positions = 0;
    std::atomic<bool> is_done = false;
  };
  std::vector<Task> tasks(bots.size());
  for (std::size_t i = 0; i < bots.size(); ++i) tasks[i].bot.emplace(std::move(bots[i]));
  std::int64_t usual = 0;
  for (const CheckSeat seat : both_seats) {
    if (batch.seat.value_or(seat) == seat) usual += usual_positions(batch.game, seat);
  }
  const auto work = [&](std::size_t index, const std::atomic<bool>& stop) {
    Task& task = tasks[index];
    BatchCheck own = batch;
    own.options.limits.cancel = &stop;
    task.result = check_bot(*task.bot, own, [&task] { ++task.positions; });
    task.bot.reset();  // And with it its copy on disk.
    task.is_done = true;
  };
  // How many positions a bot has is known only at its end, so each is taken to have the usual.
  const auto show_progress = [&](std::size_t /*finished*/) {
    double done = 0;
    std::int64_t positions = 0;
    for (const Task& task : tasks) {
      done +=
          task.is_done
              ? 1
              : std::min(static_cast<double>(task.positions) / static_cast<double>(usual), 0.95);
      positions += task.positions;
    }
    batch.on_progress(done / static_cast<double>(tasks.size()), positions);
  };
  classroom::run_batch({tasks.size(), batch.threads, batch.options.limits.cancel, work,
                        [&](std::size_t index) { batch.on_checked(tasks[index].result); },
                        show_progress});
}

}  // namespace ttt
