#include "arena/match.hpp"

#include <algorithm>
#include <future>
#include <map>
#include <mutex>

#include "arena/ask.hpp"
#include "arena/match_tally.hpp"
#include "arena/statistics.hpp"
#include "base/text.hpp"

namespace ttt {
namespace {

constexpr int failures_allowed = 3;

// An SPRT gives up after this many games with no sign of randomness: more would tell it nothing.
constexpr int repeats_allowed = 100;

// Beyond this lead a player loses one game in a hundred thousand, which no match can measure.
constexpr int most_elo = 2000;

// Arrays of two hold A's, then B's.
using Players = std::array<std::unique_ptr<Player>, 2>;

template <class Kind>
bool is(const std::exception& error) {
  return dynamic_cast<const Kind*>(&error) != nullptr;
}

class Match {
 public:
  Match(const Game& start, const MatchOptions& options, int threads)
      : start_(&start), options_(&options), counters_(threads), total_(start.to_move(), options) {}

  // Plays the share of one thread.
  void work(const Players& players, int thread) {
    try {
      if (total_.counts_pairs()) {
        work_in_order(players, counters_[thread]);
      } else {
        work_alone(players, thread);
      }
    } catch (...) {
      stop();
      throw;
    }
  }

  void stop() { stopped_ = true; }

  [[nodiscard]] MatchResult result() const {
    MatchResult result = total_.result();
    result.sprt = verdict_;
    return result;
  }

  [[nodiscard]] std::int64_t games_finished() const {
    std::int64_t games = 0;
    for (const Counter& counter : counters_) games += counter.games;
    return games;
  }

 private:
  // Each thread writes to a cache line of its own.
  struct alignas(128) Counter {
    std::atomic<std::int64_t> games = 0;
  };

  // Single games can be counted in any order, so the threads need not meet until the end.
  void work_alone(const Players& players, int thread) {
    MatchTally own(start_->to_move(), *options_);
    MatchGame played{thread, *start_, {}};
    for (std::int64_t finished = 1; play(players, played); ++finished) {
      own.add(played);
      if (options_->on_game) {
        const std::scoped_lock lock(mutex_);
        options_->on_game(played);
      }
      counters_[thread].games.store(finished, std::memory_order_relaxed);
      played.index += std::ssize(counters_);
    }
    const std::scoped_lock lock(mutex_);
    total_.merge(own);
  }

  // Pairs are counted in the order of their numbers. Otherwise short games would be counted first,
  // and the point at which an SPRT stops would depend on the threads.
  void work_in_order(const Players& players, Counter& counter) {
    for (MatchGame played{claimed_++, *start_, {}}; play(players, played);
         played.index = claimed_++) {
      ++counter.games;
      const std::scoped_lock lock(mutex_);
      waiting_.emplace(played.index, played);
      while (!stopped_) {
        const auto next = waiting_.extract(total_.result().total().games());
        if (!next) break;
        total_.add(next.mapped());
        if (options_->on_game) options_->on_game(next.mapped());
        if (options_->sprt && next.key() % 2 == 1) test(*options_->sprt);
      }
    }
  }

  void test(std::array<double, 2> elos) {
    const MatchResult& result = total_.result();
    verdict_ = sprt_verdict(result, elos);
    const std::int64_t repeats = result.total().games() - (2 * result.openings);
    if (verdict_ || (only_repeats(result) && repeats >= repeats_allowed)) stop();
  }

  // Sets up the game of that number. Returns the side to move: 0 for A, and 1 for B.
  int open(MatchGame& played) const {
    Game& game = played.game;
    if (start_->moves().empty()) game.restart();
    while (game.moves().size() > start_->moves().size()) game.undo();
    played.forfeit.clear();
    if (const auto& openings = options_->openings; !openings.empty()) {
      for (const Move move : openings[(played.index / 2) % openings.size()]) game.play(move);
    }
    return static_cast<int>((played.index + game.moves().size() - start_->moves().size()) % 2);
  }

  // Returns false if the match is over before this game is.
  bool play(const Players& players, MatchGame& played) {
    if (played.index >= options_->games) return false;
    Game& game = played.game;
    // The generator is seeded per game, so the results do not depend on the number of threads.
    Context context{Random(options_->seed, played.index), options_->limits};
    for (int side = open(played); !game.outcome(); side = 1 - side) {
      try {
        play_answer(game, players[side]->choose(game, context));
      } catch (const std::exception& error) {
        if (is_stopped()) return false;
        accept_forfeit(side, *players[side], error);
        played.forfeit = *error.what() == '\0' ? "It failed." : error.what();
        return true;
      }
      if (is_stopped()) return false;
      // Reading first keeps the threads from fighting over the flag's cache line.
      if (!has_moved_[side]) has_moved_[side] = true;
    }
    return true;
  }

  [[nodiscard]] bool is_stopped() const { return stopped_ || options_->limits.cancelled(); }

  // Throws unless the error is the player's fault, and should forfeit only this game.
  void accept_forfeit(int side, const Player& player, const std::exception& error) {
    if (is<OutOfResources>(error) || is<std::bad_alloc>(error)) throw;
    const auto message = [&](std::string_view what) {
      return cat(quote(player.name(), 200), what, '\n', error.what());
    };
    if (is<CannotAsk>(error)) throw CannotPlay(message(" cannot play a match."), side, false);
    if (is<CannotReplay>(error) && !options_->openings.empty()) {
      throw CannotPlay(message(" cannot be given an opening."), side, false);
    }
    if (++failures_[side] >= failures_allowed && !has_moved_[side]) {
      throw CannotPlay(message(" failed three times without ever giving a legal move."), side,
                       true);
    }
  }

  const Game* start_;
  const MatchOptions* options_;
  std::vector<Counter> counters_;
  std::atomic<bool> stopped_ = false;
  std::array<std::atomic<bool>, 2> has_moved_{};
  std::array<std::atomic<std::int64_t>, 2> failures_{};
  std::atomic<std::int64_t> claimed_ = 0;

  std::mutex mutex_;  // For the rest.
  MatchTally total_;
  std::map<std::int64_t, MatchGame> waiting_;
  std::optional<Hypothesis> verdict_;
};

void check_match_options(const Game& game, const MatchOptions& options) {
  if (options.games < 0) throw InvalidInput("The number of games cannot be negative.");
  if (options.threads < 1) throw InvalidInput("A match needs at least one thread.");
  if (game.outcome()) throw InvalidInput("The game is over, so there is nothing to play.");
  if (const auto& elos = options.sprt) {
    const bool in_order =
        -most_elo <= elos->front() && elos->front() < elos->back() && elos->back() <= most_elo;
    if (!in_order) {
      throw InvalidInput(cat("A sequential test takes two leads in Elo from ", -most_elo, " to ",
                             most_elo, ", the lower first."));
    }
  }
  for (const std::vector<Move>& opening : options.openings) {
    Game opened = game;
    for (const Move move : opening) opened.play(move);
    if (opened.outcome()) throw InvalidInput("An opening must not end the game.");
  }
}

MatchResult play_on_threads(const Game& game, const PlayerFactory& a, const PlayerFactory& b,
                            const MatchOptions& options, int threads) {
  std::vector<Players> players;
  players.reserve(threads);
  for (int thread = 0; thread < threads; ++thread) players.push_back({a(), b()});

  Match contest(game, options, threads);
  if (threads == 1 && !options.on_progress) {
    // A player may then count on its caller's thread, as a Python function does.
    contest.work(players.front(), 0);
    return contest.result();
  }
  std::vector<std::future<void>> workers;
  workers.reserve(threads);
  try {
    for (int thread = 0; thread < threads; ++thread) {
      try {
        workers.push_back(
            std::async(std::launch::async, [&, thread] { contest.work(players[thread], thread); }));
      } catch (const std::system_error& error) {
        throw OutOfResources(cat("A thread could not be started: ", error.code().message(), '.'));
      }
    }
    for (std::future<void>& worker : workers) {
      while (worker.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready) {
        if (options.on_progress) options.on_progress(contest.games_finished());
      }
      worker.get();
    }
  } catch (...) {
    contest.stop();
    throw;
  }
  return contest.result();
}

}  // namespace

MatchResult match(const Game& game, const PlayerFactory& a, const PlayerFactory& b,
                  const MatchOptions& options) {
  check_match_options(game, options);
  const auto threads = static_cast<int>(std::min<std::int64_t>(options.threads, options.games));
  const std::string advice =
      threads > 1 ? cat(" That is with ", threads, " games at once, so try fewer threads.") : "";
  try {
    return play_on_threads(game, a, b, options, threads);
  } catch (const std::bad_alloc&) {
    throw OutOfResources("There is not enough memory." + advice);
  } catch (const OutOfResources& error) {
    throw OutOfResources(error.what() + advice);
  }
}

}  // namespace ttt
