// A second, tiny WebAssembly program, which unpacks the core from what `xz --format=lzma` wrote.
// The browser's own deflate would leave the core a fifth larger, and an LZMA library would weigh a
// quarter of what it saves.
//
// LZMA is a list of literal bytes and of matches (a length, and a distance back). Every bit of them
// is range coded, by odds that adapt to the bits seen before in the same context.
#include <algorithm>
#include <array>
#include <cstdint>

#include "../exported.hpp"

namespace {

// The chance of a 0 is a half, plus this many 2048ths.
using Odds = std::int16_t;

template <std::size_t Count>
using Table = std::array<Odds, Count>;

// Without a branch, which a processor would guess wrong half the time.
unsigned either(unsigned bit, unsigned if_one, unsigned if_zero) {
  return if_zero ^ ((if_one ^ if_zero) & -bit);
}

class RangeDecoder {
 public:
  explicit RangeDecoder(const std::uint8_t* bytes) : next_(bytes) {
    for (int i = 0; i < 5; ++i) code_ = (code_ << 8U) | *next_++;
  }

  unsigned bit(Odds& odds) {
    const unsigned chance = 1024 + odds;
    const std::uint32_t bound = (range_ >> 11U) * chance;
    const unsigned value = code_ >= bound ? 1 : 0;
    range_ = either(value, range_ - bound, bound);
    code_ -= either(value, bound, 0);
    odds = static_cast<Odds>(odds + either(value, -(chance >> 5U), (2048 - chance) >> 5U));
    refill();
    return value;
  }

  // Bits that are as likely 0 as 1.
  unsigned plain_bits(unsigned count) {
    unsigned value = 0;
    for (; count > 0; --count) {
      range_ >>= 1U;
      const bool one = code_ >= range_;
      code_ -= one ? range_ : 0;
      value = (2 * value) + (one ? 1 : 0);
      refill();
    }
    return value;
  }

  // The context of each bit is the bits before it, which follow a leading 1 in `node`.
  unsigned tree(Odds* table, unsigned bits, unsigned node = 1) {
    while (node >> bits == 0) node = (2 * node) + bit(table[node]);
    return node - (1U << bits);
  }

  unsigned tree_from_low_bit(Odds* table, unsigned bits) {
    return __builtin_bitreverse32(tree(table, bits)) >> (32 - bits);
  }

 private:
  void refill() {
    if (range_ >> 24U != 0) return;
    range_ <<= 8U;
    code_ = (code_ << 8U) | *next_++;
  }

  const std::uint8_t* next_;
  std::uint32_t range_ = UINT32_MAX;
  std::uint32_t code_ = 0;
};

struct LengthOdds {
  Odds is_longer, is_longest;
  Table<8> shortest, longer;
  Table<256> longest;
};

// A state stands for the kinds of the last few items. Under 7, the last was a literal.
struct StateOdds {
  Odds is_match, is_repeat, is_not_latest, is_not_second, is_not_third, has_length;
};

// For lc=3, lp=0 and pb=0, which web/build.js asks of xz.
struct Model {
  std::array<StateOdds, 12> states;
  std::array<Table<0x300>, 8> literals;
  LengthOdds match_lengths, repeat_lengths;
  std::array<Table<64>, 4> slots;
  Table<128> near_bits;
  Table<16> last_bits;
};

// Just after a match, the byte that would have continued it is context too, while the two agree.
unsigned read_literal(RangeDecoder& in, Table<0x300>& table, const std::uint8_t* continuation) {
  unsigned node = 1;
  for (unsigned place = 8; continuation != nullptr && place-- > 0;) {
    const unsigned expected = (*continuation >> place) & 1U;
    node = (2 * node) + in.bit(table[(0x100 * (1 + expected)) + node]);
    if ((node & 1U) != expected) break;
  }
  return in.tree(table.data(), 8, node);
}

unsigned read_length(RangeDecoder& in, LengthOdds& odds) {
  if (in.bit(odds.is_longer) == 0) return 2 + in.tree(odds.shortest.data(), 3);
  if (in.bit(odds.is_longest) == 0) return 10 + in.tree(odds.longer.data(), 3);
  return 18 + in.tree(odds.longest.data(), 8);
}

// The slot gives a distance's size and its top two bits.
unsigned read_distance(RangeDecoder& in, Model& model, unsigned length) {
  const unsigned slot = in.tree(model.slots[std::min(length - 2, 3U)].data(), 6);
  if (slot < 4) return slot + 1;
  const unsigned bits = (slot / 2) - 1;
  const unsigned top = (2 + (slot % 2)) << bits;
  if (slot < 14) return top + in.tree_from_low_bit(&model.near_bits[top - slot], bits) + 1;
  const unsigned middle = in.plain_bits(bits - 4) << 4U;
  return top + middle + in.tree_from_low_bit(model.last_bits.data(), 4) + 1;
}

// Moves one of the three distances before the latest to the front.
void recall_distance(RangeDecoder& in, StateOdds& odds, std::array<unsigned, 4>& recent) {
  unsigned index = 1;
  if (in.bit(odds.is_not_second) != 0) index = 2 + in.bit(odds.is_not_third);
  for (; index > 0; --index) std::swap(recent[index], recent[index - 1]);
}

// A match at a recent distance, which it moves to the front. Returns its length.
unsigned read_repeat(RangeDecoder& in, Model& model, StateOdds& odds,
                     std::array<unsigned, 4>& recent) {
  const bool is_older = in.bit(odds.is_not_latest) != 0;
  if (is_older) recall_distance(in, odds, recent);
  return is_older || in.bit(odds.has_length) != 0 ? read_length(in, model.repeat_lengths) : 1;
}

}  // namespace

// All is inlined, since a browser runs new code at once and optimises it only later.
extern "C" [[gnu::flatten]] EXPORTED void unpack(const std::uint8_t* packed, std::uint8_t* out,
                                                 unsigned size) {
  constexpr int header_size = 13;
  constexpr std::array<std::uint8_t, 12> after_literal = {0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 4, 5};
  RangeDecoder in(packed + header_size);
  Model model{};
  std::array<unsigned, 4> recent = {1, 1, 1, 1};
  unsigned state = 0;
  std::uint8_t last = 0;
  for (const std::uint8_t* const end = out + size; out < end; last = out[-1]) {
    StateOdds& odds = model.states[state];
    const bool follows_match = state >= 7;
    if (in.bit(odds.is_match) == 0) {
      const std::uint8_t* continuation = follows_match ? out - recent[0] : nullptr;
      *out++ = read_literal(in, model.literals[last >> 5U], continuation);
      state = after_literal[state];
      continue;
    }
    unsigned length = 1;
    if (in.bit(odds.is_repeat) == 0) {
      length = read_length(in, model.match_lengths);
      recent = {read_distance(in, model, length), recent[0], recent[1], recent[2]};
      state = follows_match ? 10 : 7;
    } else {
      length = read_repeat(in, model, odds, recent);
      const unsigned after_repeat = length == 1 ? 9 : 8;
      state = follows_match ? 11 : after_repeat;
    }
    for (const std::uint8_t* from = out - recent[0]; length > 0; --length) *out++ = *from++;
  }
}
