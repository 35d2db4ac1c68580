#include "core/encryption/circuit.h"

#include <bit>
#include <utility>

#include "core/network/weight_table.h"
#include "core/polynomial/chebyshev.h"
#include "core/support/refusal.h"

namespace ligar::encryption {

int Node::levelsTaken(std::size_t operand) const {
  switch (operation) {
    case Operation::Linear:
    case Operation::Product:
      return 1;
    case Operation::Series:
      return seriesLevels(Backend::Lattigo, degreeOf(coefficients)) + (squares ? 1 : 0);
    case Operation::Closing:
      // z takes the leading coefficient before it meets w.
      return static_cast<int>(std::bit_width(coefficients.size() - 1) + operand);
    case Operation::Sum:
      return static_cast<int>(operand);
    default:
      return 0;
  }
}

bool Node::isOddSeries() const {
  return operation == Operation::Series && oddPart(coefficients) == coefficients;
}

void Node::forEachWeight(std::size_t operand, std::size_t row,
                         const std::function<void(std::size_t, double)>& visit) const {
  if (rowFactors[row] == 0) return;
  thread_local std::vector<RowEntry> entries;
  weights[operand].map.byOutput().readRow(row, entries);
  for (const auto& [column, value] : entries) {
    const double weight = rowFactors[row] * value * weights[operand].columnFactors[column];
    if (weight != 0) visit(column, weight);
  }
}

std::size_t Circuit::add(Node node) {
  nodes.push_back(std::move(node));
  return nodes.size() - 1;
}

void Circuit::tidy() {
  std::vector<bool> isRead(nodes.size());
  isRead.front() = true;
  isRead.back() = true;
  for (std::size_t index = nodes.size(); index-- > 0;) {
    Node& node = nodes[index];
    if (node.operation == Operation::Linear && node.operands.empty()) {
      node.operands = {0};
      node.weights = {{LinearMap(node.size, nodes[0].size, {}), inputFactors}};
    }
    for (const std::size_t operand : node.operands) {
      if (isRead[index]) isRead[operand] = true;
    }
  }
  std::vector<Node> all = std::exchange(nodes, {});
  std::vector<std::size_t> newIndex(all.size());
  for (std::size_t index = 0; index < all.size(); ++index) {
    if (!isRead[index]) continue;
    for (std::size_t& operand : all[index].operands) operand = newIndex[operand];
    newIndex[index] = add(std::move(all[index]));
  }
}

int Circuit::depth() const {
  std::vector<int> depths;
  for (const Node& node : nodes) {
    int deepest = 0;
    for (std::size_t i = 0; i < node.operands.size(); ++i)
      deepest = std::max(deepest, depths[node.operands[i]] + node.levelsTaken(i));
    depths.push_back(deepest);
  }
  return depths.back();
}

std::size_t Circuit::widest() const {
  return std::ranges::max_element(nodes, {}, &Node::size)->size;
}

void requireFewEnoughWeights(std::size_t weights) {
  if (weights > kMostWeights)
    refuse(
        "It has more than {} million weights, with a convolution's counted at every position, "
        "which is too many to run encrypted.",
        kMostWeights / 1'000'000);
}

}  // namespace ligar::encryption
