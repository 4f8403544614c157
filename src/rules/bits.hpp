// A set of cells. Unlike std::bitset, it can list its members quickly.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace ttt {

template <int Words>
struct Bits {
  static constexpr int capacity = Words * 64;

  std::array<std::uint64_t, Words> words{};

  static constexpr Bits of(int cell) {
    Bits bits;
    bits.add(cell);
    return bits;
  }

  constexpr void add(int cell) { words[word(cell)] |= bit(cell); }
  constexpr void remove(int cell) { words[word(cell)] &= ~bit(cell); }
  [[nodiscard]] constexpr bool has(int cell) const { return (words[word(cell)] & bit(cell)) != 0; }
  [[nodiscard]] constexpr bool contains(const Bits& part) const { return !(part - *this).any(); }

  [[nodiscard]] constexpr bool any() const {
    std::uint64_t all = 0;
    for (const std::uint64_t bits : words) all |= bits;
    return all != 0;
  }

  [[nodiscard]] constexpr int count() const {
    int total = 0;
    for (const std::uint64_t bits : words) total += std::popcount(bits);
    return total;
  }

  [[nodiscard]] constexpr Bits without_first() const {
    Bits rest = *this;
    int i = 0;
    while (i < Words - 1 && words[i] == 0) ++i;
    rest.words[i] &= words[i] - 1;
    return rest;
  }

  [[nodiscard]] constexpr bool is_single() const { return any() && !without_first().any(); }

  // The set must not be empty.
  [[nodiscard]] constexpr int first() const {
    int i = 0;
    while (i < Words - 1 && words[i] == 0) ++i;
    return (i * 64) + std::countr_zero(words[i]);
  }

  // Removes the first, and returns it.
  constexpr int take_first() {
    const int cell = first();
    *this = without_first();
    return cell;
  }

  template <class Visit>
  constexpr void for_each(const Visit& visit) const {
    for (int i = 0; i < Words; ++i) {
      for (std::uint64_t bits = words[i]; bits != 0; bits &= bits - 1) {
        visit((i * 64) + std::countr_zero(bits));
      }
    }
  }

  constexpr Bits& operator|=(const Bits& other) {
    for (int i = 0; i < Words; ++i) words[i] |= other.words[i];
    return *this;
  }
  constexpr Bits& operator&=(const Bits& other) {
    for (int i = 0; i < Words; ++i) words[i] &= other.words[i];
    return *this;
  }
  constexpr Bits& operator-=(const Bits& other) {
    for (int i = 0; i < Words; ++i) words[i] &= ~other.words[i];
    return *this;
  }
  friend constexpr Bits operator|(Bits a, const Bits& b) { return a |= b; }
  friend constexpr Bits operator&(Bits a, const Bits& b) { return a &= b; }
  friend constexpr Bits operator-(Bits a, const Bits& b) { return a -= b; }
  friend constexpr bool operator==(const Bits& a, const Bits& b) {
    std::uint64_t difference = 0;
    for (int i = 0; i < Words; ++i) difference |= a.words[i] ^ b.words[i];
    return difference == 0;
  }

 private:
  static constexpr unsigned word(unsigned cell) { return Words == 1 ? 0 : cell / 64; }
  static constexpr std::uint64_t bit(unsigned cell) { return std::uint64_t{1} << (cell % 64); }
};

// Two sets with no cell in common, as one number with a ternary digit for each of `all`.
template <int Words>
constexpr int ternary_key(const Bits<Words>& all, const Bits<Words>& one, const Bits<Words>& two) {
  int key = 0;
  all.for_each(
      [&](int cell) { key = (key * 3) + (one.has(cell) ? 1 : 0) + (two.has(cell) ? 2 : 0); });
  return key;
}

constexpr int ternary_count(int cells) { return cells == 0 ? 1 : 3 * ternary_count(cells - 1); }

}  // namespace ttt
