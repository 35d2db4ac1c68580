#pragma once

#include <algorithm>
#include <vector>

#include "core/network/products.h"

namespace ligar {

/// The neurons of one stage whose coefficients a back-substitution has written. Behind a
/// convolution they are a small receptive field, and all work on the others can be skipped.
class ReachedNeurons {
 public:
  /// Adds the columns that these rows of a sparse table have, and zeroes each new one.
  void addColumnsOf(const WeightTable& weights, std::span<const NeuronIndex> rows,
                    std::size_t lanes, Lanes* coefficients) {
    marks_.resize(weights.columns());
    const Patches::Side side = weights.columnSide();
    weights.patches().forEachHolding(
        weights.rowSide(), rows, [&](const Patches::Patch& patch, auto) {
          for (const Patches::Line line : weights.patches().lines(patch.kernel, side)) {
            const NeuronIndex column = patch.first[side] + line.neuron;
            if (marks_[column] != 0) continue;
            marks_[column] = 1;
            list_.push_back(column);
            std::fill_n(coefficients[column].data(), lanes, 0.0);
          }
        });
  }

  /// Those of the neurons that have been reached, in `storage`.
  std::span<const NeuronIndex> among(std::span<const NeuronIndex> neurons,
                                     std::vector<NeuronIndex>& storage) const {
    storage.clear();
    std::ranges::copy_if(neurons, std::back_inserter(storage),
                         [&](NeuronIndex neuron) { return marks_[neuron] != 0; });
    return storage;
  }

  void clear() {
    for (const NeuronIndex neuron : list_) marks_[neuron] = 0;
    list_.clear();
  }

 private:
  std::vector<char> marks_;
  std::vector<NeuronIndex> list_;
};

}  // namespace ligar
