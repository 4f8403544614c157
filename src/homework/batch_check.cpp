#include "homework/batch_check.hpp"

#include <sys/resource.h>

#include <algorithm>
#include <future>

#include "arena/ask.hpp"
#include "base/text.hpp"
#include "game/queries.hpp"
#include "homework/console/console_bot.hpp"
#include "homework/console/terminal.hpp"
#include "homework/program.hpp"
#include "homework/sources/function_bot.hpp"

namespace ttt {
namespace {

std::string how_played(const console::ConsoleProfile& profile,
                       const std::vector<CheckSeat>& seats) {
  std::vector<std::string> openings;
  for (const CheckSeat seat : seats) {
    const console::Lines& answers = *profile.opening(seat);
    const std::string flag = "--answers " + quote(join(answers, ","), 200);
    if (!answers.empty() && (openings.empty() || openings[0] != flag)) openings.push_back(flag);
  }
  return cat("--cells ", profile.cells.name, openings.empty() ? "" : " ",
             join(openings, ", then "));
}

void check_as_console(const console::ConsoleProfile& profile, const BatchCheck& batch,
                      const OnPosition& on_position, CheckedBot& checked) {
  console::ConsoleFindings found =
      console::check_console(profile, batch.seat, batch.options, on_position);
  checked.findings = std::move(found.findings);
  checked.keys = console::as_keys(found.keys);
  checked.how_played = how_played(profile, checked.findings.seats);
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
    if (program.kind() == BotKind::Console) {
      check_as_console(*program.profile(), batch, on_position, checked);
    } else {
      check_as_player(bot, batch, on_position, checked);
    }
  } catch (const PlayerError& error) {
    checked.findings.fail(error.what());
  }
  checked.kind = program.kind();
  checked.findings.result.error = program.without_our_paths(checked.findings.result.error);
  return checked;
}

// A bot needs three descriptors, and now and then a few for its files.
int threads_that_fit(int wanted) {
  rlimit descriptors{};
  if (getrlimit(RLIMIT_NOFILE, &descriptors) != 0) return wanted;
  return static_cast<int>(std::clamp<rlim_t>(descriptors.rlim_cur / 8, 3, wanted + 2)) - 2;
}

// Threads that take the next bot until there is none.
class CheckWorkers {
 public:
  CheckWorkers(std::vector<Bot> bots, BatchCheck batch)
      : batch_(std::move(batch)),
        cancel_(std::exchange(batch_.options.limits.cancel, &stop_)),
        tasks_(bots.size()) {
    for (std::size_t i = 0; i < bots.size(); ++i) tasks_[i].bot.emplace(std::move(bots[i]));
    for (const CheckSeat seat : both_seats) {
      if (batch_.seat.value_or(seat) == seat) usual_ += usual_positions(batch_.game, seat);
    }
  }
  CheckWorkers(const CheckWorkers&) = delete;
  CheckWorkers& operator=(const CheckWorkers&) = delete;
  ~CheckWorkers() { stop_ = true; }

  void run() {
    std::vector<std::future<CheckedBot>> results;
    results.reserve(tasks_.size());
    for (Task& task : tasks_) results.push_back(task.result.get_future());
    start_threads();
    for (std::future<CheckedBot>& result : results) {
      while (result.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready) {
        if (is_cancelled()) return;
        show_progress();
      }
      if (is_cancelled()) return;
      batch_.on_checked(result.get());
    }
  }

 private:
  struct Task {
    std::optional<Bot> bot;
    std::promise<CheckedBot> result;
    std::atomic<std::int64_t> positions = 0;
    std::atomic<bool> is_done = false;
  };

  [[nodiscard]] bool is_cancelled() const { return cancel_ != nullptr && cancel_->load(); }

  void start_threads() {
    const int threads = threads_that_fit(std::min(batch_.threads, static_cast<int>(tasks_.size())));
    try {
      while (std::ssize(threads_) < threads) {
        threads_.push_back(std::async(std::launch::async, [this] { work(); }));
      }
    } catch (const std::system_error& error) {
      if (threads_.empty()) {
        throw OutOfResources(cat("A thread could not be started: ", error.code().message(), '.'));
      }
    }
  }

  void work() {
    for (std::size_t index = next_++; index < tasks_.size() && !stop_; index = next_++) {
      Task& task = tasks_[index];
      try {
        task.result.set_value(check_bot(*task.bot, batch_, [&task] { ++task.positions; }));
      } catch (...) {
        task.result.set_exception(std::current_exception());
      }
      task.bot.reset();  // And with it its copy on disk.
      task.is_done = true;
    }
  }

  // How many positions a bot has is known only at its end, so each is taken to have the usual.
  void show_progress() const {
    double done = 0;
    std::int64_t positions = 0;
    for (const Task& task : tasks_) {
      const double share = static_cast<double>(task.positions) / static_cast<double>(usual_);
      done += task.is_done ? 1 : std::min(share, 0.95);
      positions += task.positions;
    }
    batch_.on_progress(done / static_cast<double>(tasks_.size()), positions);
  }

  std::atomic<bool> stop_ = false;
  BatchCheck batch_;
  const std::atomic<bool>* cancel_;
  std::vector<Task> tasks_;
  std::int64_t usual_ = 0;
  std::atomic<std::size_t> next_ = 0;
  std::vector<std::future<void>> threads_;  // The last member, so that they end before the rest.
};

}  // namespace

void check_bots(std::vector<Bot> bots, const BatchCheck& batch) {
  CheckWorkers(std::move(bots), batch).run();
}

}  // namespace ttt
