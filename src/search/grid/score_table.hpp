// Alpha-beta's transposition table.
//
// Unlike Cache it knows a position only by a hash of 64 bits. That makes it small and quick, and a
// clash could spoil no more than an estimate.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace ttt {

class ScoreTable {
 public:
  enum class Bound : std::uint8_t { Lower, Exact, Upper };

  struct StoredScore {
    std::uint64_t hash = 0;
    std::int16_t score = 0;
    std::int16_t depth = 0;  // 0 while the slot is free.
    std::int16_t cell = -1;  // The best move, if one is known.
    Bound bound = Bound::Lower;

    // Whether it tells if a search of this depth would reach `beta`.
    [[nodiscard]] bool settles(int wanted_depth, int beta) const {
      return depth > 0 && depth >= wanted_depth &&
             bound != (score >= beta ? Bound::Upper : Bound::Lower);
    }
  };

  // A free entry if the position is not there.
  [[nodiscard]] StoredScore find(std::uint64_t hash) const {
    const StoredScore& entry = entries_[index(hash)];
    return entry.hash == hash ? entry : StoredScore{};
  }

  // Starts loading the entry into the processor's cache.
  void prefetch(std::uint64_t hash) const { __builtin_prefetch(&entries_[index(hash)]); }

  // The newest entry always wins its slot. The table starts small, for the sake of short searches.
  void store(const StoredScore& entry) {
    if (++stored_ > entries_.size() / 4 && entries_.size() < most_entries) {
      const std::vector<StoredScore> old =
          std::exchange(entries_, std::vector<StoredScore>(4 * entries_.size()));
      for (const StoredScore& kept : old) {
        if (kept.depth > 0) entries_[index(kept.hash)] = kept;
      }
    }
    entries_[index(entry.hash)] = entry;
  }

 private:
  static constexpr std::size_t most_entries = std::size_t{1} << 20U;

  [[nodiscard]] std::size_t index(std::uint64_t hash) const { return hash & (entries_.size() - 1); }

  std::vector<StoredScore> entries_ = std::vector<StoredScore>(1024);
  std::size_t stored_ = 0;
};

}  // namespace ttt
