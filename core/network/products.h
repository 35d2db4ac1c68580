#pragma once

#include <array>
#include <span>

#include "core/network/weight_table.h"

// The products on which evaluation and the bounds spend their time. They take lists of rows and
// columns, so that skipping a dead neuron needs no copy of the weights, and they choose their
// vector instructions at run time.
namespace ligar {

/// How many independent problems, such as samples or bounds, go through a product together.
inline constexpr std::size_t kLanes = 48;

/// One neuron's value in each of those problems.
struct alignas(64) Lanes : std::array<double, kLanes> {};

/// Kernels work on whole vectors, so they read and write up to this many lanes.
constexpr std::size_t paddedLanes(std::size_t lanes) {
  return (lanes + 7) / 8 * 8;
}

struct LaneProduct {
  const WeightTable& weights;
  std::span<const NeuronIndex> rows;
  std::span<const NeuronIndex> columns;
  const Lanes* input;  ///< Indexed by row.
  Lanes* output;       ///< Indexed by column. Columns that are not listed become undefined.
  std::size_t lanes;
  bool accumulate;  ///< Add to the output instead of replacing it.
};

/// output[c] = Σ weights(r, c)·input[r] over the listed rows, for each listed column.
void multiply(const LaneProduct& product);

/// output[c] += Σ left[r][c]·right[r] over the rows of `left`, for every lane c.
void addInnerProducts(std::span<const Lanes> left, const Lanes* right, Lanes* output);

/// Sums over the rows of a table, an entry for each column.
struct EnclosureSums {
  double* center;     ///< Σ w·center
  double* radius;     ///< Σ |w|·radius
  double* magnitude;  ///< Σ |w·center|
};

/// Adds the image of the box center ± radius, which has an entry for each row, to the sums.
void addEnclosure(const WeightTable& weights, const double* center, const double* radius,
                  const EnclosureSums& sums);

}  // namespace ligar
