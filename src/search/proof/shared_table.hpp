// What the threads of one proof share: results, and who is searching what.
#pragma once

#include <atomic>
#include <mutex>
#include <optional>

#include "search/cache.hpp"

namespace ttt {

// A transposition table in parts, each with a lock of its own.
template <class Key, class Data>
class SharedTable {
 public:
  explicit SharedTable(std::size_t bytes)
      : parts_(std::clamp<std::size_t>(bytes / least_part, 1, most_parts)) {
    for (Part& part : parts_) part.cache = Cache<Key, Data>(bytes / parts_.size());
  }

  [[nodiscard]] std::optional<Data> find(const Key& key) {
    Part& part = part_of(key);
    const std::scoped_lock lock(part.mutex);
    const Data* data = part.cache.find(key);
    return data != nullptr ? std::optional(*data) : std::nullopt;
  }

  void store(const Key& key, const Data& data, std::uint64_t work) {
    Part& part = part_of(key);
    const std::scoped_lock lock(part.mutex);
    part.cache.store(key, data, work);
  }

 private:
  static constexpr std::size_t least_part = std::size_t{4} << 20U;
  static constexpr std::size_t most_parts = 64;

  struct Part {
    std::mutex mutex;
    Cache<Key, Data> cache{0};
  };

  // Cache indexes by the hash's high half, so the part is chosen by the low half.
  Part& part_of(const Key& key) {
    return parts_[((key.hash() & UINT32_MAX) * parts_.size()) >> 32U];
  }

  std::vector<Part> parts_;
};

// The moves that some thread is searching, by their hashes. The others put those off (as in
// ABDADA), and so spread over the tree. A collision changes only the order of the moves.
class BusyMoves {
 public:
  [[nodiscard]] bool has(std::uint64_t hash) const {
    return slots_[index(hash)].load(order) == hash;
  }
  // A move that has the slot keeps it: it is mostly nearer to the root, and matters more.
  void add(std::uint64_t hash) {
    std::uint64_t free = 0;
    slots_[index(hash)].compare_exchange_strong(free, hash, order);
  }
  void remove(std::uint64_t hash) { slots_[index(hash)].compare_exchange_strong(hash, 0, order); }

 private:
  static constexpr std::memory_order order = std::memory_order_relaxed;

  static std::size_t index(std::uint64_t hash) { return hash >> 54U; }

  std::array<std::atomic<std::uint64_t>, 1024> slots_{};
};

}  // namespace ttt
