// The positions of one game, from its start to the present.
#pragma once

#include <array>
#include <span>
#include <utility>
#include <vector>

#include "rules/rules.hpp"

namespace ttt {

// Where positions can repeat they are also kept in a hash table, so that looking one up takes no
// longer late in a game.
template <Rules R>
class History {
 public:
  using Position = typename R::Position;

  explicit History(const Position& start) { push_back(start); }

  [[nodiscard]] std::span<const Position> positions() const { return positions_; }
  [[nodiscard]] const Position& back() const { return positions_.back(); }

  // For the searches, which need no more than the positions.
  operator std::span<const Position>() const { return positions_; }

  // Always 0 in a game whose positions cannot repeat.
  [[nodiscard]] int occurrences(const Position& position) const {
    if constexpr (R::can_repeat) {
      int count = 0;
      for (int link = last_in_[bucket_of(position)]; link > 0; link = earlier_[link - 1]) {
        if (positions_[link - 1] == position) ++count;
      }
      return count;
    }
    return 0;
  }

  [[nodiscard]] bool is_third_occurrence(const Position& next) const {
    return occurrences(next) >= 2;
  }

  void push_back(const Position& position) {
    positions_.push_back(position);
    index_last();
  }

  // Adds the position after `move`, as a draw if it is there for the third time. Returns how often
  // it has been there before.
  int play(const R& rules, Move move) {
    Position& next = positions_.emplace_back(back());
    rules.advance(next, move);
    const int count = occurrences(next);
    if (count >= 2) next.outcome = Outcome::Draw;
    index_last();
    return count;
  }

  void truncate(std::size_t size) {
    if constexpr (R::can_repeat) {
      for (; earlier_.size() > size; earlier_.pop_back()) {
        last_in_[bucket_of(positions_[earlier_.size() - 1])] = earlier_.back();
      }
    }
    positions_.resize(size);
  }

 private:
  static constexpr int buckets = 251;

  static int bucket_of(const Position& position) {
    return static_cast<int>(R::key(position) % buckets);
  }

  void index_last() {
    if constexpr (R::can_repeat) {
      earlier_.push_back(std::exchange(last_in_[bucket_of(back())], positions_.size()));
    }
  }

  std::vector<Position> positions_;
  // Each bucket is a chain of places in positions_, counted from 1, and ends with 0.
  std::array<int, R::can_repeat ? buckets : 0> last_in_{};
  std::vector<int> earlier_;
};

}  // namespace ttt
