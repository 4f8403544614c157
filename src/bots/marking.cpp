#include "bots/marking.hpp"

#include <sys/resource.h>

#include <algorithm>
#include <future>

#include "arena/ask.hpp"
#include "base/text.hpp"
#include "bots/console/console_bot.hpp"
#include "bots/console/terminal.hpp"
#include "bots/program.hpp"
#include "bots/sources/function_bot.hpp"

namespace ttt {
namespace {

std::string how_played(const console::Manual& manual, const std::vector<CheckSeat>& seats) {
  std::vector<std::string> openings;
  for (const CheckSeat seat : seats) {
    const console::Lines& answers = *manual.opening(seat);
    const std::string flag = "--answers " + quote(join(answers, ","), 200);
    if (!answers.empty() && (openings.empty() || openings[0] != flag)) openings.push_back(flag);
  }
  return cat("--cells ", manual.cells.name, openings.empty() ? "" : " ", join(openings, ", then "));
}

void mark_console(const console::Manual& manual, const Marking& marking,
                  const OnPosition& on_position, MarkedBot& marked) {
  console::ConsoleFindings found =
      console::check_console(manual, marking.seat, marking.options, on_position);
  marked.findings = std::move(found.findings);
  marked.keys = console::as_keys(found.keys);
  marked.how_played = how_played(manual, marked.findings.seats);
  marked.has_one_seat = !marking.seat && marked.findings.seats.size() == 1 &&
                        marked.findings.result.grade != Grade::Failed;
}

void mark_player(const Bot& bot, const Marking& marking, const OnPosition& on_position,
                 MarkedBot& marked) {
  const std::unique_ptr<Player> player = bot.player();
  std::optional<CheckSeat> seat = marking.seat;
  if (!seat && bot.program().kind() == BotKind::Function && marking.game.name() == "classic") {
    seat = only_seat_of(*player, marking.options.limits);
    marked.has_one_seat = seat.has_value();
  }
  const std::vector<CheckSeat> seats =
      seat ? std::vector{*seat} : std::vector(both_seats.begin(), both_seats.end());
  marked.findings = check_seats(marking.game, *player, seats, marking.options, on_position);
}

MarkedBot mark_bot(const Bot& bot, const Marking& marking, const OnPosition& on_position) {
  MarkedBot marked{bot.name()};
  Program& program = bot.program();
  try {
    program.prepare(marking.options.limits);
    if (program.kind() == BotKind::Console) {
      mark_console(*program.manual(), marking, on_position, marked);
    } else {
      mark_player(bot, marking, on_position, marked);
    }
  } catch (const PlayerError& error) {
    marked.findings.fail(error.what());
  }
  marked.kind = program.kind();
  marked.findings.result.error = program.without_our_paths(marked.findings.result.error);
  return marked;
}

// A bot needs three descriptors, and now and then a few for its files.
int threads_that_fit(int wanted) {
  rlimit descriptors{};
  if (getrlimit(RLIMIT_NOFILE, &descriptors) != 0) return wanted;
  return static_cast<int>(std::clamp<rlim_t>(descriptors.rlim_cur / 8, 3, wanted + 2)) - 2;
}

// Threads that take the next bot until there is none.
class Markers {
 public:
  Markers(std::vector<Bot> bots, Marking marking)
      : marking_(std::move(marking)),
        cancel_(std::exchange(marking_.options.limits.cancel, &stop_)),
        tasks_(bots.size()) {
    for (std::size_t i = 0; i < bots.size(); ++i) tasks_[i].bot.emplace(std::move(bots[i]));
    for (const CheckSeat seat : both_seats) {
      if (marking_.seat.value_or(seat) == seat) usual_ += usual_positions(marking_.game, seat);
    }
  }
  Markers(const Markers&) = delete;
  Markers& operator=(const Markers&) = delete;
  ~Markers() { stop_ = true; }

  void run() {
    std::vector<std::future<MarkedBot>> results;
    results.reserve(tasks_.size());
    for (Task& task : tasks_) results.push_back(task.result.get_future());
    start_threads();
    for (std::future<MarkedBot>& result : results) {
      while (result.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready) {
        if (is_cancelled()) return;
        show_progress();
      }
      if (is_cancelled()) return;
      marking_.on_marked(result.get());
    }
  }

 private:
  struct Task {
    std::optional<Bot> bot;
    std::promise<MarkedBot> result;
    std::atomic<std::int64_t> positions = 0;
    std::atomic<bool> is_done = false;
  };

  [[nodiscard]] bool is_cancelled() const { return cancel_ != nullptr && cancel_->load(); }

  void start_threads() {
    const int threads =
        threads_that_fit(std::min(marking_.threads, static_cast<int>(tasks_.size())));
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
        task.result.set_value(mark_bot(*task.bot, marking_, [&task] { ++task.positions; }));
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
    marking_.on_progress(done / static_cast<double>(tasks_.size()), positions);
  }

  std::atomic<bool> stop_ = false;
  Marking marking_;
  const std::atomic<bool>* cancel_;
  std::vector<Task> tasks_;
  std::int64_t usual_ = 0;
  std::atomic<std::size_t> next_ = 0;
  std::vector<std::future<void>> threads_;  // The last member, so that they end before the rest.
};

}  // namespace

void mark_bots(std::vector<Bot> bots, const Marking& marking) {
  Markers(std::move(bots), marking).run();
}

}  // namespace ttt
