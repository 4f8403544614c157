#include "search/ultimate/kernels.hpp"

#include <algorithm>

#if defined(__x86_64__) && defined(__GNUC__)
#define TICTACTOE_AVX2
#include <immintrin.h>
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

const __m256i* vectors_of(const Row& row) { return reinterpret_cast<const __m256i*>(row.units); }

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
  for (int i = 0; i < vectors; ++i) reinterpret_cast<__m256i*>(sums.units)[i] = total[i];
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
#endif

}  // namespace

Kernels plain_kernels() { return {accumulate_plain, output_plain}; }

Kernels fastest_kernels() {
#ifdef TICTACTOE_AVX2
  if (__builtin_cpu_supports("avx2")) return {accumulate_avx2, output_avx2};
#elif defined(__EMSCRIPTEN__)
  if (has_simd()) return {simd_accumulate, simd_output};
#endif
  return plain_kernels();
}

}  // namespace ttt
