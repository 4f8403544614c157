// The kernels in WebAssembly's SIMD. Where a browser has none, the page blanks the exported
// functions before it compiles the core, so no vector code may lie outside them.
#ifdef __wasm_simd128__

#include <wasm_simd128.h>

#include "search/ultimate/kernels.hpp"

namespace ttt {

// Eight vectors at a time, which leaves a browser registers enough.
[[clang::export_name("simd_accumulate")]] void simd_accumulate(Row& sums, const Row& start,
                                                               const Row* const* rows, int added,
                                                               int removed) {
  constexpr int vectors = 8;
  for (int first = 0; first < hidden_units; first += vectors * 8) {
    v128_t total[vectors];
    for (int i = 0; i < vectors; ++i) total[i] = wasm_v128_load(&start.units[first + (i * 8)]);
    for (int row = 0; row < added; ++row) {
      const std::int16_t* units = &rows[row]->units[first];
      for (int i = 0; i < vectors; ++i) {
        total[i] = wasm_i16x8_add(total[i], wasm_v128_load(&units[i * 8]));
      }
    }
    for (int row = added; row < added + removed; ++row) {
      const std::int16_t* units = &rows[row]->units[first];
      for (int i = 0; i < vectors; ++i) {
        total[i] = wasm_i16x8_sub(total[i], wasm_v128_load(&units[i * 8]));
      }
    }
    for (int i = 0; i < vectors; ++i) wasm_v128_store(&sums.units[first + (i * 8)], total[i]);
  }
}

[[clang::export_name("simd_output")]] std::int32_t simd_output(const Row& sums,
                                                               const Row& weights) {
  const v128_t zero = wasm_i16x8_splat(0);
  const v128_t top = wasm_i16x8_splat(saturation);
  v128_t total = zero;
  for (int i = 0; i < hidden_units; i += 8) {
    const v128_t level = wasm_i16x8_min(wasm_i16x8_max(wasm_v128_load(&sums.units[i]), zero), top);
    const v128_t weighted = wasm_i16x8_mul(level, wasm_v128_load(&weights.units[i]));
    total = wasm_i32x4_add(total, wasm_i32x4_dot_i16x8(weighted, level));
  }
  return wasm_i32x4_extract_lane(total, 0) + wasm_i32x4_extract_lane(total, 1) +
         wasm_i32x4_extract_lane(total, 2) + wasm_i32x4_extract_lane(total, 3);
}

}  // namespace ttt

#endif
