#pragma once

#include <array>
#include <mutex>

#include "core/network/shifted_rows.h"

namespace ligar {

/// A sparse matrix as small dense kernels, each laid on it in many places. A convolution has a
/// patch for each position, which joins its window to all channels there. At a border the kernel
/// lacks some taps and shares the weights of the rest, so each weight is stored once.
///
/// No output lies in two patches. An irregular matrix has a patch and a kernel for each.
class Patches {
 public:
  enum Side : std::size_t { Outputs, Inputs };

  /// A row or a column of a kernel. Where two meet, the weight is values()[a.weight + b.weight].
  /// The outputs' `weight` counts up from 0, so one input's weights are adjacent.
  struct Line {
    NeuronIndex neuron = 0;  ///< From the patch's first on that side; ascending.
    std::uint32_t weight = 0;
  };

  struct Patch {
    std::array<NeuronIndex, 2> first{};  ///< By side.
    std::uint32_t kernel = 0;
  };

  explicit Patches(const ShiftedRows& matrix);

  std::span<const Patch> all() const { return patches_; }
  std::size_t kernels() const { return starts_[Outputs].size() - 1; }
  std::span<const double> values() const { return values_; }
  std::span<const Line> lines(std::size_t kernel, Side side) const {
    const std::vector<std::uint32_t>& starts = starts_[side];
    return std::span(lines_[side]).subspan(starts[kernel], starts[kernel + 1] - starts[kernel]);
  }

  /// Outputs with near numbers have near windows.
  std::uint32_t patchOf(std::size_t output) const { return patchOfOutput_[output]; }
  /// Replaces the entries by those of one output.
  void readRow(std::size_t output, std::vector<RowEntry>& entries) const;
  /// The most weights that one neuron of this side has.
  std::size_t mostWeights(Side side) const { return mostWeights_[side]; }

  /// Calls visit(patch, lines) for each patch that has any of these neurons on that side, with
  /// their lines. In those, `neuron` counts from 0. `visit` must not call this again.
  template <typename Visit>
  void forEachHolding(Side side, std::span<const NeuronIndex> neurons, const Visit& visit) const;

 private:
  class KernelCollector;
  static constexpr std::uint32_t kNoPatch = UINT32_MAX;

  /// Buffers that a thread keeps. All marks are 0 between calls.
  struct Selection {
    std::vector<char> neuronMarks;
    std::vector<char> patchMarks;
    std::vector<std::uint32_t> patches;
    std::vector<Line> lines;
  };

  /// Marks the neurons, and lists patches among which are all that hold one.
  Selection& select(Side side, std::span<const NeuronIndex> neurons) const;
  void countWeights();
  /// The patches that read an input. The index is made when it is first needed.
  std::span<const std::uint32_t> readersOf(NeuronIndex input) const;

  std::array<std::size_t, 2> sizes_;
  std::array<std::size_t, 2> mostWeights_{};
  std::vector<Patch> patches_;
  std::vector<std::uint32_t> patchOfOutput_;
  std::array<std::vector<std::uint32_t>, 2> starts_{{{0}, {0}}};
  std::array<std::vector<Line>, 2> lines_;
  std::vector<double> values_;
  mutable std::once_flag indexed_;
  mutable std::vector<std::size_t> readerStarts_;
  mutable std::vector<std::uint32_t> readers_;
};

constexpr Patches::Side opposite(Patches::Side side) {
  return side == Patches::Outputs ? Patches::Inputs : Patches::Outputs;
}

template <typename Visit>
void Patches::forEachHolding(Side side, std::span<const NeuronIndex> neurons,
                             const Visit& visit) const {
  Selection& selection = select(side, neurons);
  for (const std::uint32_t index : selection.patches) {
    const Patch& patch = patches_[index];
    std::size_t count = 0;
    for (const Line line : lines(patch.kernel, side)) {
      const NeuronIndex neuron = patch.first[side] + line.neuron;
      selection.lines[count] = {neuron, line.weight};
      count += selection.neuronMarks[neuron] != 0 ? 1 : 0;
    }
    if (count > 0) visit(patch, std::span<const Line>(selection.lines).first(count));
  }
  for (const NeuronIndex neuron : neurons) selection.neuronMarks[neuron] = 0;
}

}  // namespace ligar
