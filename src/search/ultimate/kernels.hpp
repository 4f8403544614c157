// The network's arithmetic, in plain C++ and in vector code. All versions give the same integers.
#pragma once

#include <array>
#include <cstdint>

namespace ttt {

constexpr int hidden_units = 256;

// A unit's sum counts from 0 up to this. Times a weight of eight bits, it still fits in sixteen.
constexpr std::int16_t saturation = 100;

// One number for each hidden unit.
struct alignas(32) Row {
  std::array<std::int16_t, hidden_units> units;
};

struct Kernels {
  // Sets `sums` to `start`, plus the first `added` of `rows`, minus the `removed` that follow them.
  void (*accumulate)(Row& sums, const Row& start, const Row* const* rows, int added, int removed);

  // Clamps each sum, squares it and multiplies it by its weight, and adds it all up.
  std::int32_t (*output)(const Row& sums, const Row& weights);
};

Kernels plain_kernels();

// WebAssembly's SIMD, or AVX2 if this processor has it; else the plain ones.
Kernels fastest_kernels();

}  // namespace ttt
