#pragma once

#include "core/network/products.h"

// What the dense and the sparse products share.
namespace ligar {

template <std::size_t Width>
struct VectorOf;
template <>
struct VectorOf<2> {
  using Type = double __attribute__((vector_size(16), may_alias));
};
template <>
struct VectorOf<4> {
  using Type = double __attribute__((vector_size(32), may_alias));
};
template <>
struct VectorOf<8> {
  using Type = double __attribute__((vector_size(64), may_alias));
};

inline constexpr std::size_t kTileColumns = 4;
/// This many rows of input stay in the first-level cache while the columns go by.
inline constexpr std::size_t kBlockRows = 64;

// A `Block` has `rows`, `columns`, `lanes` and `accumulate`, and finds for each row its `input()`
// and its `offset()`, and for each column its `output()` and the `weights()` that the offsets
// index.

/// Keeps Columns × Vectors sums in registers while it walks the rows.
template <std::size_t Width, std::size_t Columns, std::size_t Vectors, typename Block>
[[gnu::always_inline]] inline void multiplyTile(const Block& block, std::size_t first,
                                                std::size_t lane) {
  using Vector = typename VectorOf<Width>::Type;
  const double* weights[Columns];
  Vector* outputs[Columns];
  Vector sums[Columns][Vectors];
#pragma GCC unroll 4
  for (std::size_t c = 0; c < Columns; ++c) {
    weights[c] = block.weights(block.columns[first + c]);
    outputs[c] = reinterpret_cast<Vector*>(&block.output(block.columns[first + c])[lane]);
#pragma GCC unroll 3
    for (std::size_t v = 0; v < Vectors; ++v)
      sums[c][v] = block.accumulate ? outputs[c][v] : Vector{};
  }
  for (const auto row : block.rows) {
    const auto* input = reinterpret_cast<const Vector*>(&block.input(row)[lane]);
    const std::size_t offset = block.offset(row);
    // The hardware does not foresee this stride, so fetch what the next columns will need.
    if constexpr (Block::kHasLongStride) __builtin_prefetch(weights[Columns - 1] + offset + 8);
#pragma GCC unroll 4
    for (std::size_t c = 0; c < Columns; ++c) {
#pragma GCC unroll 3
      for (std::size_t v = 0; v < Vectors; ++v) sums[c][v] += weights[c][offset] * input[v];
    }
  }
#pragma GCC unroll 4
  for (std::size_t c = 0; c < Columns; ++c) {
#pragma GCC unroll 3
    for (std::size_t v = 0; v < Vectors; ++v) outputs[c][v] = sums[c][v];
  }
}

template <std::size_t Width, std::size_t Columns, typename Block>
[[gnu::always_inline]] inline void multiplyColumns(const Block& block, std::size_t first) {
  std::size_t lane = 0;
  for (; lane + 2 * Width < block.lanes; lane += 3 * Width) {
    multiplyTile<Width, Columns, 3>(block, first, lane);
  }
  if (lane + Width < block.lanes) {
    multiplyTile<Width, Columns, 2>(block, first, lane);
  } else if (lane < block.lanes) {
    multiplyTile<Width, Columns, 1>(block, first, lane);
  }
}

template <std::size_t Width, typename Block>
[[gnu::always_inline]] inline void multiplyBlock(const Block block) {
  std::size_t column = 0;
  for (; column + kTileColumns <= block.columns.size(); column += kTileColumns)
    multiplyColumns<Width, kTileColumns>(block, column);
  for (; column < block.columns.size(); ++column) multiplyColumns<Width, 1>(block, column);
}

/// multiply() and addEnclosure(), for a sparse table.
void multiplyPatches(const LaneProduct& product);
void addPatchEnclosure(const WeightTable& weights, const double* center, const double* radius,
                       const EnclosureSums& sums);

}  // namespace ligar
