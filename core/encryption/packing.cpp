#include "core/encryption/packing.h"

#include <bit>
#include <map>
#include <set>

namespace ligar::encryption {
namespace {

std::size_t periodOf(std::size_t size, std::size_t capacity) {
  return std::min(std::bit_ceil(size), capacity);
}

/// A block of a matrix has as many diagonals as its shorter side, each as long as its longer one.
struct BlockShape {
  std::size_t rows;
  std::size_t columns;

  std::size_t diagonals() const { return std::min(rows, columns); }
  std::size_t offset(std::size_t row, std::size_t column) const {
    return (column - row) & (diagonals() - 1);
  }
  std::size_t position(std::size_t row, std::size_t column) const {
    return rows >= columns ? row & (rows - 1) : (column - offset(row, column)) & (columns - 1);
  }
};

void addDiagonals(const Node& node, std::size_t operand, BlockShape shape, Packing& packing) {
  const std::size_t columns = node.weights[operand].map.inputs();
  const int blockBits = std::countr_zero(shape.columns);
  for (std::size_t to = 0; to < packing.blocks; ++to) {
    std::vector<char> isUsed((((columns - 1) >> blockBits) + 1) * shape.diagonals());
    for (std::size_t row = to * shape.rows; row < std::min((to + 1) * shape.rows, node.size);
         ++row) {
      node.forEachWeight(operand, row, [&](std::size_t column, double) {
        isUsed[(column >> blockBits) * shape.diagonals() + shape.offset(row, column)] = 1;
        ++packing.weightCount;
      });
    }
    for (std::size_t i = 0; i < isUsed.size(); ++i) {
      if (isUsed[i] != 0)
        packing.diagonals.push_back({operand, i / shape.diagonals(), to, i % shape.diagonals()});
    }
  }
}

/// A step takes one rotation from the step that lacks its lowest bit, so that one is needed too.
void addStep(std::size_t step, std::set<std::size_t>& steps) {
  while (step > 0 && steps.insert(step).second) step &= step - 1;
}

void countRotations(Packing& packing) {
  std::map<std::pair<std::size_t, std::size_t>, std::set<std::size_t>> babies;
  std::vector<std::set<std::size_t>> giants(packing.blocks);
  for (const Diagonal& diagonal : packing.diagonals) {
    const std::size_t baby = diagonal.offset % packing.babySteps;
    addStep(baby, babies[{diagonal.operand, diagonal.from}]);
    addStep(diagonal.offset - baby, giants[diagonal.to]);
  }
  packing.rotations = packing.blocks * std::popcount(packing.length - packing.period);
  const auto count = [&](const std::set<std::size_t>& steps) {
    packing.rotations += steps.size();
    return steps.size() + 1;
  };
  packing.heldCiphertexts = 0;
  for (const auto& [block, steps] : babies)
    packing.heldCiphertexts = std::max(packing.heldCiphertexts, count(steps));
  for (const auto& steps : giants) packing.heldCiphertexts += count(steps);
}

void chooseBabySteps(Packing& packing) {
  std::pair<std::size_t, std::size_t> best{SIZE_MAX, 1};
  for (packing.babySteps = 1; packing.babySteps <= packing.period; packing.babySteps *= 2) {
    countRotations(packing);
    best = std::min(best, {packing.rotations, packing.babySteps});
  }
  packing.babySteps = best.second;
  countRotations(packing);
}

}  // namespace

Packing pack(const Circuit& circuit, std::size_t node, std::size_t capacity) {
  const Node& packed = circuit.nodes[node];
  Packing packing{.period = periodOf(packed.size, capacity)};
  packing.blocks = (packed.size + packing.period - 1) / packing.period;
  if (packed.operation != Operation::Linear) return packing;
  packing.length = packing.period;
  for (std::size_t i = 0; i < packed.operands.size(); ++i) {
    const std::size_t period = periodOf(circuit.nodes[packed.operands[i]].size, capacity);
    packing.length = std::max(packing.length, period);
    addDiagonals(packed, i, {packing.period, period}, packing);
  }
  std::ranges::sort(packing.diagonals);
  chooseBabySteps(packing);
  return packing;
}

std::vector<std::vector<PlacedWeight>> diagonalWeights(const Circuit& circuit, std::size_t node,
                                                       const Packing& packing,
                                                       std::size_t capacity) {
  const Node& packed = circuit.nodes[node];
  std::vector<std::vector<PlacedWeight>> weights(packing.diagonals.size());
  for (std::size_t i = 0; i < packed.weights.size(); ++i) {
    const BlockShape shape{packing.period, periodOf(packed.weights[i].map.inputs(), capacity)};
    for (std::size_t row = 0; row < packed.size; ++row) {
      packed.forEachWeight(i, row, [&](std::size_t column, double weight) {
        const Diagonal diagonal{i, column / shape.columns, row / shape.rows,
                                shape.offset(row, column)};
        const auto found = std::ranges::lower_bound(packing.diagonals, diagonal);
        weights[found - packing.diagonals.begin()].push_back(
            {static_cast<std::uint32_t>(shape.position(row, column)), weight});
      });
    }
  }
  return weights;
}

}  // namespace ligar::encryption
