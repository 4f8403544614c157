// How much a search may still do: time, nodes, and whether it was cancelled.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>

#include "tictactoe/player.hpp"

namespace ttt {

// How far a proof has come with the moves of the position that was asked about.
struct RootProgress {
  int refuted = 0;
  int moves = 0;
};

class Budget {
 public:
  using Progress = std::function<void(std::uint64_t nodes)>;

  static constexpr std::uint64_t unlimited = std::numeric_limits<std::uint64_t>::max() / 8;

  // Of `nodes` and the limits' own number, the lower holds.
  explicit Budget(const Limits& limits, std::uint64_t nodes = unlimited, Progress progress = {});

  // A share of what is left of `whole`, which is charged when the part goes out of scope.
  Budget(Budget& whole, double share, std::uint64_t nodes = unlimited);

  Budget(const Budget&) = delete;
  Budget& operator=(const Budget&) = delete;
  ~Budget();

  // Counts a node, and tells whether the search may go on. It seldom reads the clock.
  bool spend() { return ++used_ < next_look_ || remains(); }

  // Counts the nodes of other threads.
  void charge(std::uint64_t nodes) { used_ += nodes; }

  // Reads the clock now.
  bool remains();

  // Ends the budget early, for a search that has no hope of finishing.
  void give_up() {
    ran_out_ = true;
    next_look_ = 0;
  }

  // Whether spend() or remains() has said no. What a search returns after that means nothing.
  [[nodiscard]] bool ran_out() const { return ran_out_; }

  [[nodiscard]] std::uint64_t used() const { return used_; }

  // Whether nodes are limited. The caller then wants an answer that can be repeated, so a search
  // must not build on what it kept from earlier ones.
  [[nodiscard]] bool is_repeatable() const { return repeatable_; }

  // How many threads a search may use, if it can. Parts inherit the number.
  void allow_threads(int threads) { threads_ = threads; }
  [[nodiscard]] int threads() const { return threads_; }

  // For the report of progress. Parts pass it on to their whole.
  void note(RootProgress root_progress);
  [[nodiscard]] RootProgress root_progress() const { return root_progress_; }

 private:
  Budget* whole_ = nullptr;
  Limits limits_;
  double deadline_;
  std::uint64_t nodes_;
  bool repeatable_;
  int threads_ = 1;
  Progress progress_;
  RootProgress root_progress_;
  std::uint64_t used_ = 0;
  std::uint64_t next_look_ = 0;
  bool ran_out_ = false;
};

}  // namespace ttt
