#include "core/encryption/bootstrap_placement.h"

#include <numeric>
#include <set>
#include <utility>

namespace ligar::encryption {
namespace {

constexpr std::size_t kBeamWidth = 64;

struct Placement {
  std::size_t bootstraps = 0;
  std::vector<int> levelsLeft;  ///< Of each node so far; 0 once nothing more reads it.
  std::set<std::pair<std::size_t, std::size_t>> refreshed;  ///< Before which node, and which one.

  bool isNoWorseThan(const Placement& other) const {
    return bootstraps <= other.bootstraps &&
           std::ranges::equal(levelsLeft, other.levelsLeft, std::greater_equal());
  }
  std::pair<std::size_t, int> rank() const {
    return {bootstraps, -std::reduce(levelsLeft.begin(), levelsLeft.end())};
  }
};

/// Adds each way to compute a node. Only a bootstrap of the operand that limits it can gain a
/// level.
void extend(Placement placement, const Circuit& circuit, std::size_t index, int levels,
            std::size_t capacity, std::vector<Placement>& ways) {
  const Node& node = circuit.nodes[index];
  for (int reached = -1;;) {
    std::pair<int, std::size_t> limit{levels + 1, 0};
    for (std::size_t i = 0; i < node.operands.size(); ++i) {
      const std::size_t operand = node.operands[i];
      limit = std::min(limit, {placement.levelsLeft[operand] - node.levelsTaken(i), operand});
    }
    const auto [left, operand] = limit;
    if (left > reached) {
      reached = left;
      ways.emplace_back(placement).levelsLeft.push_back(left);
    }
    if (!circuit.nodes[operand].bounded || placement.levelsLeft[operand] == levels) return;
    placement.levelsLeft[operand] = levels;
    placement.bootstraps += (circuit.nodes[operand].size + capacity - 1) / capacity;
    placement.refreshed.emplace(index, operand);
  }
}

std::vector<Placement> mostPromising(std::vector<Placement> ways) {
  std::ranges::stable_sort(ways, {}, &Placement::rank);
  std::vector<Placement> kept;
  for (Placement& way : ways) {
    const auto isBetter = [&](const Placement& other) { return other.isNoWorseThan(way); };
    if (kept.size() < kBeamWidth && std::ranges::none_of(kept, isBetter))
      kept.push_back(std::move(way));
  }
  return kept;
}

Circuit withPlacement(Circuit circuit, const Placement& placement) {
  std::vector<Node> nodes = std::exchange(circuit.nodes, {});
  std::vector<std::size_t> newest(nodes.size());
  for (std::size_t index = 0; index < nodes.size(); ++index) {
    const std::vector<std::size_t> operands = nodes[index].operands;
    for (const std::size_t operand : std::set(operands.begin(), operands.end())) {
      if (!placement.refreshed.contains({index, operand})) continue;
      newest[operand] = circuit.add({Operation::Bootstrap,
                                     circuit.nodes[newest[operand]].size,
                                     nodes[index].layer,
                                     {newest[operand]},
                                     true});
    }
    for (std::size_t& operand : nodes[index].operands) operand = newest[operand];
    newest[index] = circuit.add(std::move(nodes[index]));
  }
  return circuit;
}

}  // namespace

std::optional<Circuit> withBootstraps(const Circuit& circuit, int levels, std::size_t capacity) {
  const std::vector<std::size_t> lastReader = lastReaders(circuit);
  std::vector<Placement> beam{{.levelsLeft = {levels}}};
  for (std::size_t index = 1; index < circuit.nodes.size(); ++index) {
    std::vector<Placement> ways;
    for (Placement& way : beam) extend(std::move(way), circuit, index, levels, capacity, ways);
    for (const std::size_t operand : circuit.nodes[index].operands) {
      if (lastReader[operand] != index) continue;
      for (Placement& way : ways) way.levelsLeft[operand] = 0;
    }
    beam = mostPromising(std::move(ways));
    if (beam.empty()) return std::nullopt;
  }
  return withPlacement(circuit, beam.front());
}

std::vector<std::size_t> lastReaders(const Circuit& circuit) {
  std::vector<std::size_t> readers(circuit.nodes.size());
  for (std::size_t index = 0; index < circuit.nodes.size(); ++index) {
    for (const std::size_t operand : circuit.nodes[index].operands) readers[operand] = index;
  }
  return readers;
}

std::vector<int> lowestLevels(const Circuit& circuit) {
  std::vector<int> levels(circuit.nodes.size());
  for (std::size_t index = levels.size(); index-- > 0;) {
    const Node& node = circuit.nodes[index];
    if (node.operation == Operation::Bootstrap) continue;
    for (std::size_t i = 0; i < node.operands.size(); ++i) {
      int& needed = levels[node.operands[i]];
      needed = std::max(needed, levels[index] + node.levelsTaken(i));
    }
  }
  return levels;
}

}  // namespace ligar::encryption
