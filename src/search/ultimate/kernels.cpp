#include "search/ultimate/kernels.hpp"

#include <algorithm>

#if defined(__x86_64__) && defined(__GNUC__)
#define TICTACTOE_AVX2
#include <immintrin.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

namespace ttt {
namespace {

void accumulate_plain(Row& sums, const Row& start, const Row* const* rows, int added, int removed) {
  Row total = start;
  for (int row = 0; row < added; ++row) {
    for (int i = 0; i < hidden_units; ++i) total.units[i] += rows[row]->units[i];
  }
  for (int row = added; row < added + removed; ++row) {
    for (int i = 0; i < hidden_units; ++i) total.units[i] -= rows[row]->units[i];
  }
  sums = total;
}

std::int32_t output_plain(const Row& sums, const Row& weights) {
  std::int32_t total = 0;
  for (int i = 0; i < hidden_units; ++i) {
    const std::int16_t level = std::min(std::max(sums.units[i], std::int16_t{0}), saturation);
    total += static_cast<std::int16_t>(level * weights.units[i]) * level;
  }
  return total;
}

#ifdef TICTACTOE_AVX2
// NOLINTBEGIN(portability-simd-intrinsics, *-c-arrays): std::array would drop the alignment.

constexpr int vectors = hidden_units / 16;

const __m256i* vectors_of(const Row& row) {
  return reinterpret_cast<const __m256i*>(row.units.data());
}

// The sums stay in the sixteen registers while the rows go by.
[[gnu::target("avx2")]] void accumulate_avx2(Row& sums, const Row& start, const Row* const* rows,
                                             int added, int removed) {
  __m256i total[vectors];
#pragma GCC unroll 16
  for (int i = 0; i < vectors; ++i) total[i] = vectors_of(start)[i];
  for (int row = 0; row < added; ++row) {
    const __m256i* weights = vectors_of(*rows[row]);
#pragma GCC unroll 16
    for (int i = 0; i < vectors; ++i) total[i] = _mm256_add_epi16(total[i], weights[i]);
  }
  for (int row = added; row < added + removed; ++row) {
    const __m256i* weights = vectors_of(*rows[row]);
#pragma GCC unroll 16
    for (int i = 0; i < vectors; ++i) total[i] = _mm256_sub_epi16(total[i], weights[i]);
  }
#pragma GCC unroll 16
  for (int i = 0; i < vectors; ++i) reinterpret_cast<__m256i*>(sums.units.data())[i] = total[i];
}

[[gnu::target("avx2")]] std::int32_t output_avx2(const Row& sums, const Row& weights) {
  const __m256i zero = _mm256_setzero_si256();
  const __m256i top = _mm256_set1_epi16(saturation);
  __m256i total = zero;
  for (int i = 0; i < vectors; ++i) {
    const __m256i level = _mm256_min_epi16(_mm256_max_epi16(vectors_of(sums)[i], zero), top);
    const __m256i weighted = _mm256_mullo_epi16(level, vectors_of(weights)[i]);
    total = _mm256_add_epi32(total, _mm256_madd_epi16(weighted, level));
  }
  __m128i half = _mm_add_epi32(_mm256_castsi256_si128(total), _mm256_extracti128_si256(total, 1));
  half = _mm_add_epi32(half, _mm_unpackhi_epi64(half, half));
  return _mm_cvtsi128_si32(half) + _mm_extract_epi32(half, 1);
}

// NOLINTEND(portability-simd-intrinsics, *-c-arrays)
#elif defined(__wasm_simd128__)

// Eight vectors at a time, which leaves a browser registers enough.
void accumulate_wasm(Row& sums, const Row& start, const Row* const* rows, int added, int removed) {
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

std::int32_t output_wasm(const Row& sums, const Row& weights) {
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

#endif

}  // namespace

Kernels plain_kernels() { return {accumulate_plain, output_plain}; }

Kernels fastest_kernels() {
#ifdef TICTACTOE_AVX2
  if (__builtin_cpu_supports("avx2")) return {accumulate_avx2, output_avx2};
  return plain_kernels();
#elif defined(__wasm_simd128__)
  return {accumulate_wasm, output_wasm};
#else
  return plain_kernels();
#endif
}

}  // namespace ttt
