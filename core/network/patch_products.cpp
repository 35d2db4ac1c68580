// The products of products.h for a sparse table, one dense patch at a time.
#include <algorithm>
#include <cmath>

#include "core/network/product_tiles.h"
#include "core/numeric/vector_dispatch.h"

namespace ligar {
namespace {

using KernelLine = Patches::Line;

// Marking the wanted columns pays only if the product has this share of as many rows.
constexpr std::size_t kColumnsPerRowToSkip = 16;

struct PatchRow {
  const Lanes* input;
  std::size_t offset;
};

struct PatchBlock {
  static constexpr bool kHasLongStride = false;

  const double* values;
  std::span<const PatchRow> rows;
  std::span<const KernelLine> columns;
  Lanes* outputs;  ///< From the patch's first column.
  std::size_t lanes;
  bool accumulate = true;

  static const Lanes& input(PatchRow row) { return *row.input; }
  static std::size_t offset(PatchRow row) { return row.offset; }
  Lanes& output(KernelLine column) const { return outputs[column.neuron]; }
  const double* weights(KernelLine column) const { return values + column.weight; }
};

/// The columns that a product asks for, where skipping the others is worth it.
class WantedColumns {
 public:
  explicit WantedColumns(const LaneProduct& product) {
    if (product.columns.size() == product.weights.columns() ||
        product.rows.size() * kColumnsPerRowToSkip < product.columns.size())
      return;
    marks_.resize(product.weights.columns());
    kept_.resize(product.weights.longestRow());
    for (const NeuronIndex column : product.columns) marks_[column] = 1;
  }

  std::span<const KernelLine> among(std::span<const KernelLine> columns, NeuronIndex first) {
    if (marks_.empty()) return columns;
    std::size_t count = 0;
    for (const KernelLine column : columns) {
      kept_[count] = column;
      count += marks_[first + column.neuron] != 0 ? 1 : 0;
    }
    return std::span(kept_).first(count);
  }

 private:
  std::vector<char> marks_;
  std::vector<KernelLine> kept_;
};

bool isZero(const Lanes& values, std::size_t lanes) {
  if (values[0] != 0) return false;
  double sum = 0;
#pragma omp simd reduction(+ : sum)
  for (std::size_t lane = 0; lane < lanes; ++lane) sum += std::abs(values[lane]);
  return sum == 0;
}

// Within its caller the innermost loop would run out of registers.
[[gnu::noinline]] void dispatchPatchBlock(const PatchBlock& block) {
#ifdef __x86_64__
  if (vectorLevel == VectorLevel::Avx512) return withAvx512<multiplyBlock<8, PatchBlock>>(block);
  if (vectorLevel == VectorLevel::Avx2) return withAvx2<multiplyBlock<4, PatchBlock>>(block);
#endif
  multiplyBlock<2>(block);
}

void addPatchProducts(const LaneProduct& product) {
  const Patches& patches = product.weights.patches();
  const Patches::Side side = product.weights.columnSide();
  const std::size_t lanes = paddedLanes(product.lanes);
  WantedColumns wanted(product);
  std::array<Lanes, kBlockRows> packed;
  std::array<PatchRow, kBlockRows> rows;
  const auto addPatch = [&](const Patches::Patch& patch, std::span<const KernelLine> live) {
    PatchBlock block{.values = patches.values().data(),
                     .columns = wanted.among(patches.lines(patch.kernel, side), patch.first[side]),
                     .outputs = product.output + patch.first[side],
                     .lanes = product.lanes};
    // A position's channels lie a power of two apart, and would evict each other from the cache.
    const bool packs = block.columns.size() > kTileColumns;
    while (!live.empty()) {
      std::size_t count = 0;
      for (; count < kBlockRows && !live.empty(); live = live.subspan(1)) {
        const Lanes& input = product.input[live[0].neuron];
        // Dead neurons, and those outside every lane's receptive field.
        if (isZero(input, product.lanes)) continue;
        for (std::size_t lane = 0; packs && lane < lanes; lane += paddedLanes(1))
          std::copy_n(&input[lane], paddedLanes(1), &packed[count][lane]);
        rows[count] = {packs ? &packed[count] : &input, live[0].weight};
        ++count;
      }
      block.rows = std::span(rows).first(count);
      if (count > 0) dispatchPatchBlock(block);
    }
  };
  patches.forEachHolding(product.weights.rowSide(), product.rows, addPatch);
}

struct ScalarEnclosure {
  double center = 0;
  double radius = 0;
  double magnitude = 0;

  void addTo(const EnclosureSums& sums, std::size_t column) const {
    sums.center[column] += center;
    sums.radius[column] += radius;
    sums.magnitude[column] += magnitude;
  }
};

// One input's weights are adjacent, so in both directions the vectors run along the outputs.

/// Adds to Count outputs of a patch, from this one on.
template <std::size_t Count>
[[gnu::always_inline]] inline void encloseOutputs(const Patches& patches,
                                                  const Patches::Patch& patch, std::size_t first,
                                                  std::span<const KernelLine> inputs,
                                                  const double* center, const double* radius,
                                                  const EnclosureSums& sums) {
  double centers[Count] = {};
  double radii[Count] = {};
  double magnitudes[Count] = {};
  for (const KernelLine input : inputs) {
    const double* weights = &patches.values()[input.weight + first];
    const double middle = center[input.neuron];
    const double spread = radius[input.neuron];
#pragma omp simd
    for (std::size_t at = 0; at < Count; ++at) {
      centers[at] += weights[at] * middle;
      radii[at] += std::abs(weights[at]) * spread;
      magnitudes[at] += std::abs(weights[at]) * std::abs(middle);
    }
  }
  const auto outputs = patches.lines(patch.kernel, Patches::Outputs).subspan(first);
  for (std::size_t at = 0; at < Count; ++at) {
    ScalarEnclosure{centers[at], radii[at], magnitudes[at]}.addTo(
        sums, patch.first[Patches::Outputs] + outputs[at].neuron);
  }
}

void encloseForwards(const WeightTable& weights, const double* center, const double* radius,
                     const EnclosureSums& sums) {
  constexpr std::size_t kGroup = 8;
  const Patches& patches = weights.patches();
  std::vector<NeuronIndex> live;
  for (NeuronIndex input = 0; input < weights.rows(); ++input) {
    if (center[input] != 0 || radius[input] != 0) live.push_back(input);
  }
  patches.forEachHolding(Patches::Inputs, live, [&](const Patches::Patch& patch, auto inputs) {
    const std::size_t count = patches.lines(patch.kernel, Patches::Outputs).size();
    std::size_t first = 0;
    for (; first + kGroup <= count; first += kGroup)
      encloseOutputs<kGroup>(patches, patch, first, inputs, center, radius, sums);
    for (; first < count; ++first)
      encloseOutputs<1>(patches, patch, first, inputs, center, radius, sums);
  });
}

void encloseBackwards(const WeightTable& weights, const double* center, const double* radius,
                      const EnclosureSums& sums) {
  const Patches& patches = weights.patches();
  std::vector<double> middles(patches.mostWeights(Patches::Inputs));
  std::vector<double> spreads(middles.size());
  for (const Patches::Patch& patch : patches.all()) {
    const auto outputs = patches.lines(patch.kernel, Patches::Outputs);
    bool isLive = false;
    for (const KernelLine output : outputs) {
      const std::size_t neuron = patch.first[Patches::Outputs] + output.neuron;
      middles[output.weight] = center[neuron];
      spreads[output.weight] = radius[neuron];
      isLive = isLive || center[neuron] != 0 || radius[neuron] != 0;
    }
    if (!isLive) continue;
    // As in a pooling's comparisons, where a vector's sum would cost more than its one term.
    if (outputs.size() == 1) {
      for (const KernelLine input : patches.lines(patch.kernel, Patches::Inputs)) {
        const double weight = patches.values()[input.weight];
        ScalarEnclosure{weight * middles[0], std::abs(weight) * spreads[0],
                        std::abs(weight) * std::abs(middles[0])}
            .addTo(sums, patch.first[Patches::Inputs] + input.neuron);
      }
      continue;
    }
    for (const KernelLine input : patches.lines(patch.kernel, Patches::Inputs)) {
      const double* values = &patches.values()[input.weight];
      double middle = 0;
      double spread = 0;
      double magnitude = 0;
#pragma omp simd reduction(+ : middle, spread, magnitude)
      for (std::size_t at = 0; at < outputs.size(); ++at) {
        middle += values[at] * middles[at];
        spread += std::abs(values[at]) * spreads[at];
        magnitude += std::abs(values[at]) * std::abs(middles[at]);
      }
      ScalarEnclosure{middle, spread, magnitude}.addTo(sums,
                                                       patch.first[Patches::Inputs] + input.neuron);
    }
  }
}

}  // namespace

void multiplyPatches(const LaneProduct& product) {
  if (!product.accumulate) {
    for (const NeuronIndex column : product.columns)
      std::fill_n(product.output[column].data(), paddedLanes(product.lanes), 0.0);
  }
  vectorised<addPatchProducts>(product);
}

void addPatchEnclosure(const WeightTable& weights, const double* center, const double* radius,
                       const EnclosureSums& sums) {
  if (weights.rowSide() == Patches::Inputs)
    return vectorised<encloseForwards>(weights, center, radius, sums);
  vectorised<encloseBackwards>(weights, center, radius, sums);
}

}  // namespace ligar
