#include "core/network/products.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/network/product_tiles.h"
#include "core/numeric/vector_dispatch.h"

namespace ligar {
namespace {

/// A LaneProduct with dense weights, wherever they are stored.
struct DenseProduct {
  static constexpr bool kHasLongStride = true;

  const double* table;
  std::size_t stride;
  std::span<const NeuronIndex> rows;
  std::span<const NeuronIndex> columns;
  const Lanes* inputs;
  Lanes* outputs;
  std::size_t lanes;
  bool accumulate;

  const Lanes& input(NeuronIndex row) const { return inputs[row]; }
  std::size_t offset(NeuronIndex row) const { return row * stride; }
  Lanes& output(NeuronIndex column) const { return outputs[column]; }
  const double* weights(NeuronIndex column) const { return table + column; }
};

template <std::size_t Width>
[[gnu::always_inline]] inline void multiplyDense(const DenseProduct& whole) {
  const std::size_t blocks =
      std::max<std::size_t>(1, (whole.rows.size() + kBlockRows - 1) / kBlockRows);
  DenseProduct product = whole;
  for (std::size_t block = 0; block < blocks; ++block) {
    const std::size_t first = whole.rows.size() * block / blocks;
    product.rows = whole.rows.subspan(first, whole.rows.size() * (block + 1) / blocks - first);
    product.accumulate = whole.accumulate || block > 0;
    multiplyBlock<Width>(product);
  }
}

void dispatchDense(const DenseProduct& product) {
#ifdef __x86_64__
  if (vectorLevel == VectorLevel::Avx512) return withAvx512<multiplyDense<8>>(product);
  if (vectorLevel == VectorLevel::Avx2) return withAvx2<multiplyDense<4>>(product);
#endif
  multiplyDense<2>(product);
}

/// Adds dense rows to the sums four at a time, which saves most of the loads and stores of the
/// sums.
template <bool HasCenter>
class RowGroup {
 public:
  [[gnu::always_inline]] void push(std::span<const double> row, double center, double radius,
                                   const EnclosureSums& sums) {
    rows_[count_] = row.data();
    centers_[count_] = center;
    radii_[count_] = radius;
    if (++count_ == kRows) flush(row.size(), sums);
  }

  [[gnu::always_inline]] void flush(std::size_t columns, const EnclosureSums sums) {
    if (count_ == 0) return;
    for (; count_ < kRows; ++count_) {
      rows_[count_] = rows_[0];
      centers_[count_] = radii_[count_] = 0;
    }
    const RowGroup group = *this;
#pragma omp simd
    for (std::size_t column = 0; column < columns; ++column) {
      double center = 0;
      double radius = 0;
      double magnitude = 0;
#pragma GCC unroll 4
      for (std::size_t k = 0; k < kRows; ++k) {
        const double weight = group.rows_[k][column];
        center += weight * group.centers_[k];
        radius += std::abs(weight) * group.radii_[k];
        magnitude += std::abs(weight) * std::abs(group.centers_[k]);
      }
      sums.radius[column] += radius;
      if constexpr (HasCenter) {
        sums.center[column] += center;
        sums.magnitude[column] += magnitude;
      }
    }
    count_ = 0;
  }

 private:
  static constexpr std::size_t kRows = 4;
  const double* rows_[kRows] = {};
  double centers_[kRows] = {};
  double radii_[kRows] = {};
  std::size_t count_ = 0;
};

void sumEnclosure(const WeightTable& weights, const double* center, const double* radius,
                  const EnclosureSums& sums) {
  RowGroup<true> centered;
  RowGroup<false> aroundZero;
  for (std::size_t row = 0; row < weights.rows(); ++row) {
    if (center[row] == 0 && radius[row] == 0) continue;
    const auto values = weights.denseRow(row);
    if (center[row] == 0) {
      aroundZero.push(values, 0, radius[row], sums);
    } else {
      centered.push(values, center[row], radius[row], sums);
    }
  }
  centered.flush(weights.columns(), sums);
  aroundZero.flush(weights.columns(), sums);
}

}  // namespace

void multiply(const LaneProduct& product) {
  if (product.weights.isSparse()) return multiplyPatches(product);
  dispatchDense({product.weights.denseRow(0).data(), product.weights.stride(), product.rows,
                 product.columns, product.input, product.output, product.lanes,
                 product.accumulate});
}

void addInnerProducts(std::span<const Lanes> left, const Lanes* right, Lanes* output) {
  std::array<NeuronIndex, kLanes> indices{};
  std::iota(indices.begin(), indices.end(), 0);
  for (std::size_t first = 0; first < left.size(); first += kLanes) {
    const auto rows = std::span(indices).first(std::min(kLanes, left.size() - first));
    dispatchDense({left[first].data(), kLanes, rows, indices, right + first, output, kLanes, true});
  }
}

void addEnclosure(const WeightTable& weights, const double* center, const double* radius,
                  const EnclosureSums& sums) {
  if (weights.isSparse()) return addPatchEnclosure(weights, center, radius, sums);
  vectorised<sumEnclosure>(weights, center, radius, sums);
}

}  // namespace ligar
