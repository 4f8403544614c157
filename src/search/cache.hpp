// A transposition table. It compares whole keys, and grows as needed up to a ceiling.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>
#include <vector>

namespace ttt {

constexpr std::uint64_t hash_step(std::uint64_t hash, std::uint64_t word) {
  hash = (hash ^ word) * 0x9E3779B97F4A7C15U;
  return hash ^ (hash >> 29U);
}

// `Key` needs == and hash().
template <class Key, class Data>
class Cache {
 public:
  // While the table grows, the old and the new one must fit together.
  explicit Cache(std::size_t bytes)
      : most_(std::max(bytes / sizeof(Bucket) / (growth + 1) * growth, std::size_t{1})) {}

  [[nodiscard]] const Data* find(const Key& key) const {
    if (buckets_.empty()) return nullptr;
    for (const Slot& slot : buckets_[index(key)]) {
      if (slot.work != 0 && slot.key == key) return &slot.data;
    }
    return nullptr;
  }

  // Starts to fetch what find() will read.
  void prefetch(const Key& key) const {
    if (buckets_.empty()) return;
    for (const Slot& slot : buckets_[index(key)]) __builtin_prefetch(&slot);
  }

  // When room is short, the entries that took the least `work` to find go first.
  void store(const Key& key, const Data& data, std::uint64_t work) {
    if (stored_ >= buckets_.size() * ways / 2 && buckets_.size() < most_) grow();
    put({key, data, static_cast<std::uint32_t>(std::clamp<std::uint64_t>(work, 1, UINT32_MAX))});
  }

 private:
  static constexpr std::size_t ways = 4;
  static constexpr std::size_t growth = 4;
  static constexpr std::size_t fewest = 32;

  struct Slot {
    Key key{};
    Data data{};
    std::uint32_t work = 0;  // 0 while the slot is free.
  };
  using Bucket = std::array<Slot, ways>;

  [[nodiscard]] std::size_t index(const Key& key) const {
    return ((key.hash() >> 32U) * std::uint64_t{buckets_.size()}) >> 32U;
  }

  void put(const Slot& fresh) {
    Bucket& bucket = buckets_[index(fresh.key)];
    Slot* target = bucket.data();
    for (Slot& slot : bucket) {
      if (slot.key == fresh.key && slot.work != 0) {
        target = &slot;
        break;
      }
      if (slot.work < target->work) target = &slot;
    }
    if (target->work == 0) ++stored_;
    *target = fresh;
  }

  void grow() {
    std::size_t size = most_;
    while (size / growth > std::max(buckets_.size(), fewest)) size /= growth;
    const std::vector<Bucket> old = std::exchange(buckets_, std::vector<Bucket>(size));
    stored_ = 0;
    for (const Bucket& bucket : old) {
      for (const Slot& slot : bucket) {
        if (slot.work != 0) put(slot);
      }
    }
  }

  std::size_t most_;
  std::size_t stored_ = 0;
  std::vector<Bucket> buckets_;
};

}  // namespace ttt
