// The bodies of net::Loops. They are written once, plainly, and the compiler turns them into the
// vector instructions of whichever function they are inlined in.
#pragma once

#include "search/grid/network.hpp"

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

namespace ttt::net {

[[gnu::always_inline]] inline std::int16_t relu(std::int16_t sum) {
  return sum > 0 ? sum : std::int16_t{0};
}

[[gnu::always_inline]] inline int row_index(BySide<Pattern> patterns) {
  return (patterns.values[0] * pattern::count) + patterns.values[1];
}

[[gnu::always_inline]] inline void apply_changes(const Row* pattern_rows,
                                                 const PatternChange* changes, int count, Row* sums,
                                                 const Row* old_total, Row* total) {
  for (int i = 0; i < features; ++i) total->at[i] = old_total->at[i];
  for (const PatternChange* change = changes; change != changes + count; ++change) {
    const Row& gone = pattern_rows[row_index(change->before)];
    const Row& come = pattern_rows[row_index(change->after)];
    Row& sum = sums[change->cell];
    for (int i = 0; i < features; ++i) {
      const std::int16_t before = sum.at[i];
      const auto after = static_cast<std::int16_t>(before + come.at[i] - gone.at[i]);
      sum.at[i] = after;
      total->at[i] = static_cast<std::int16_t>(total->at[i] + relu(after) - relu(before));
    }
  }
}

[[gnu::always_inline]] inline void take_back_changes(const Row* pattern_rows,
                                                     const PatternChange* changes, int count,
                                                     Row* sums) {
  for (const PatternChange* change = changes; change != changes + count; ++change) {
    const Row& gone = pattern_rows[row_index(change->after)];
    const Row& come = pattern_rows[row_index(change->before)];
    Row& sum = sums[change->cell];
    for (int i = 0; i < features; ++i) {
      sum.at[i] = static_cast<std::int16_t>(sum.at[i] + come.at[i] - gone.at[i]);
    }
  }
}

// The product of `weights` with the ReLU of `row`.
[[gnu::always_inline]] inline int dot(const Row& row, const Row& weights) {
#ifdef __wasm_simd128__
  // The compiler does not find this instruction by itself.
  const v128_t zero = wasm_i32x4_splat(0);
  v128_t sums = zero;
  for (int i = 0; i < features; i += 8) {
    const v128_t levels = wasm_i16x8_max(wasm_v128_load(&row.at[i]), zero);
    sums = wasm_i32x4_add(sums, wasm_i32x4_dot_i16x8(levels, wasm_v128_load(&weights.at[i])));
  }
  return wasm_i32x4_extract_lane(sums, 0) + wasm_i32x4_extract_lane(sums, 1) +
         wasm_i32x4_extract_lane(sums, 2) + wasm_i32x4_extract_lane(sums, 3);
#else
  int sum = 0;
  for (int i = 0; i < features; ++i) sum += relu(row.at[i]) * weights.at[i];
  return sum;
#endif
}

[[gnu::always_inline]] inline void multiply_rows(const Row* weights, const Row* rows,
                                                 const std::int16_t* indexes, int count,
                                                 int* products) {
  for (int i = 0; i < count; ++i) products[i] = dot(rows[indexes[i]], *weights);
}

[[gnu::always_inline]] inline void feed_unit_rows(const Row* total, const Row* rows,
                                                  int* products) {
  for (int unit = 0; unit < units; ++unit) products[unit] = dot(*total, rows[unit]);
}

// Defines the functions of one Loops. No two of their arguments overlap, and the compiler makes use
// of that only if it is said here.
#define TTT_GRID_LOOPS(declare, prefix)                                                        \
  declare(prefix##_apply)(                                                                     \
      const Row* __restrict pattern_rows, const PatternChange* __restrict changes, int count,  \
      Row* __restrict sums, const Row* __restrict old_total, Row* __restrict total) {          \
    apply_changes(pattern_rows, changes, count, sums, old_total, total);                       \
  }                                                                                            \
  declare(prefix##_take_back)(const Row* __restrict pattern_rows,                              \
                              const PatternChange* __restrict changes, int count,              \
                              Row* __restrict sums) {                                          \
    take_back_changes(pattern_rows, changes, count, sums);                                     \
  }                                                                                            \
  declare(prefix##_multiply)(const Row* weights, const Row* rows, const std::int16_t* indexes, \
                             int count, int* __restrict products) {                            \
    multiply_rows(weights, rows, indexes, count, products);                                    \
  }                                                                                            \
  declare(prefix##_feed_units)(const Row* total, const Row* rows, int* __restrict products) {  \
    feed_unit_rows(total, rows, products);                                                     \
  }

}  // namespace ttt::net
