#include "core/network/patches.h"

#include <algorithm>
#include <numeric>
#include <unordered_map>

#include "core/numeric/byte_key.h"

namespace ligar {
namespace {

/// Rows with equal `columns` read the same inputs.
struct PlacedRow {
  std::uint64_t columns;
  NeuronIndex row;
};

std::vector<PlacedRow> rowsByColumns(const ShiftedRows& matrix) {
  std::unordered_map<std::string, std::uint32_t> outlines;
  std::vector<std::uint32_t> outlineOf;
  for (std::size_t pattern = 0; pattern < matrix.patterns(); ++pattern) {
    outlineOf.push_back(
        outlines.try_emplace(keyOf(matrix.offsets(pattern)), outlines.size()).first->second);
  }
  std::vector<PlacedRow> placed;
  placed.reserve(matrix.rows().size());
  for (NeuronIndex row = 0; row < matrix.rows().size(); ++row) {
    const auto [pattern, first] = matrix.rows()[row];
    if (pattern != 0) placed.push_back({std::uint64_t{first} << 32U | outlineOf[pattern], row});
  }
  if (!std::ranges::is_sorted(placed, {}, &PlacedRow::columns))
    std::ranges::stable_sort(placed, {}, &PlacedRow::columns);
  return placed;
}

template <typename Item>
void growTo(std::vector<Item>& items, std::size_t size) {
  if (items.size() < size) items.resize(size);
}

}  // namespace

class Patches::KernelCollector {
 public:
  KernelCollector(const ShiftedRows& matrix, Patches& patches)
      : matrix_(matrix), patches_(patches) {}

  /// For rows that read the same inputs.
  std::uint32_t kernelOf(std::span<const PlacedRow> rows) {
    key_.clear();
    for (const PlacedRow& one : rows) appendToKey(key_, one.row - rows[0].row, patternOf(one));
    const auto [known, isNew] = kernels_.try_emplace(key_, kernels_.size());
    if (isNew) addKernel(rows);
    return known->second;
  }

 private:
  std::uint32_t patternOf(const PlacedRow& placed) const {
    return matrix_.rows()[placed.row].pattern;
  }

  void addKernel(std::span<const PlacedRow> rows) {
    for (std::uint32_t at = 0; at < rows.size(); ++at)
      patches_.lines_[Outputs].push_back({rows[at].row - rows[0].row, at});
    const std::span<const NeuronIndex> offsets = matrix_.offsets(patternOf(rows[0]));
    std::vector<double> weights(rows.size());
    for (std::size_t tap = 0; tap < offsets.size(); ++tap) {
      for (std::size_t at = 0; at < rows.size(); ++at)
        weights[at] = matrix_.values(patternOf(rows[at]))[tap];
      patches_.lines_[Inputs].push_back({offsets[tap], store(weights)});
    }
    for (const Side side : {Outputs, Inputs})
      patches_.starts_[side].push_back(static_cast<std::uint32_t>(patches_.lines_[side].size()));
  }

  std::uint32_t store(std::span<const double> weights) {
    std::vector<double>& values = patches_.values_;
    const auto end = static_cast<std::uint32_t>(values.size());
    // A single weight takes less room than the means to find it again.
    const std::uint32_t start =
        weights.size() == 1 ? end : stored_.try_emplace(keyOf(weights), end).first->second;
    if (start == end) values.insert(values.end(), weights.begin(), weights.end());
    return start;
  }

  const ShiftedRows& matrix_;
  Patches& patches_;
  std::string key_;
  std::unordered_map<std::string, std::uint32_t> kernels_;
  std::unordered_map<std::string, std::uint32_t> stored_;
};

Patches::Patches(const ShiftedRows& matrix)
    : sizes_{matrix.rows().size(), matrix.columns()}, patchOfOutput_(sizes_[Outputs], kNoPatch) {
  const std::vector<PlacedRow> placed = rowsByColumns(matrix);
  KernelCollector collector(matrix, *this);
  for (auto first = placed.begin(), end = first; first != placed.end(); first = end) {
    for (; end != placed.end() && end->columns == first->columns; ++end)
      patchOfOutput_[end->row] = static_cast<std::uint32_t>(patches_.size());
    patches_.push_back(
        {{first->row, matrix.rows()[first->row].firstColumn}, collector.kernelOf({first, end})});
  }
  patches_.shrink_to_fit();
  countWeights();
}

void Patches::countWeights() {
  std::vector<std::uint32_t> readers(sizes_[Inputs]);
  for (const Patch& patch : patches_) {
    const std::span<const Line> inputs = lines(patch.kernel, Inputs);
    const std::size_t outputs = lines(patch.kernel, Outputs).size();
    mostWeights_[Outputs] = std::max(mostWeights_[Outputs], inputs.size());
    for (const Line input : inputs) {
      mostWeights_[Inputs] = std::max<std::size_t>(
          mostWeights_[Inputs], readers[patch.first[Inputs] + input.neuron] += outputs);
    }
  }
}

void Patches::readRow(std::size_t output, std::vector<RowEntry>& entries) const {
  if (patchOfOutput_[output] == kNoPatch) return entries.clear();
  const Patch& patch = patches_[patchOfOutput_[output]];
  const Line row = *std::ranges::lower_bound(lines(patch.kernel, Outputs),
                                             output - patch.first[Outputs], {}, &Line::neuron);
  const std::span<const Line> inputs = lines(patch.kernel, Inputs);
  entries.resize(inputs.size());
  std::ranges::transform(inputs, entries.begin(), [&](Line input) {
    return RowEntry{patch.first[Inputs] + input.neuron, values_[input.weight + row.weight]};
  });
}

std::span<const std::uint32_t> Patches::readersOf(NeuronIndex input) const {
  std::call_once(indexed_, [this] {
    const auto forEachReading = [this](const auto& visit) {
      for (std::uint32_t index = 0; index < patches_.size(); ++index) {
        for (const Line line : lines(patches_[index].kernel, Inputs))
          visit(patches_[index].first[Inputs] + line.neuron, index);
      }
    };
    readerStarts_.assign(sizes_[Inputs] + 1, 0);
    forEachReading([this](NeuronIndex neuron, std::uint32_t) { ++readerStarts_[neuron]; });
    std::inclusive_scan(readerStarts_.begin(), readerStarts_.end(), readerStarts_.begin());
    readers_.resize(readerStarts_.back());
    forEachReading([this](NeuronIndex neuron, std::uint32_t patch) {
      readers_[--readerStarts_[neuron]] = patch;
    });
  });
  return std::span(readers_).subspan(readerStarts_[input],
                                     readerStarts_[input + 1] - readerStarts_[input]);
}

Patches::Selection& Patches::select(Side side, std::span<const NeuronIndex> neurons) const {
  thread_local Selection selection;
  growTo(selection.neuronMarks, sizes_[side]);
  growTo(selection.lines, mostWeights_[opposite(side)]);
  for (const NeuronIndex neuron : neurons) selection.neuronMarks[neuron] = 1;
  // Many inputs reach most patches anyway.
  constexpr std::size_t kInputsPerSelected = 8;
  if (neurons.size() * (side == Inputs ? kInputsPerSelected : 1) >= sizes_[side]) {
    selection.patches.resize(patches_.size());
    std::iota(selection.patches.begin(), selection.patches.end(), 0);
    return selection;
  }
  growTo(selection.patchMarks, patches_.size());
  selection.patches.clear();
  for (const NeuronIndex neuron : neurons) {
    for (const std::uint32_t patch :
         side == Inputs ? readersOf(neuron) : std::span(&patchOfOutput_[neuron], 1)) {
      if (patch == kNoPatch || selection.patchMarks[patch] != 0) continue;
      selection.patchMarks[patch] = 1;
      selection.patches.push_back(patch);
    }
  }
  // Neighbours share most of their window, which is then still in the cache.
  std::ranges::sort(selection.patches);
  for (const std::uint32_t patch : selection.patches) selection.patchMarks[patch] = 0;
  return selection;
}

}  // namespace ligar
