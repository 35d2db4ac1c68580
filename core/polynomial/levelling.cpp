#include "core/polynomial/levelling.h"

#include <algorithm>

#include "core/polynomial/chebyshev.h"

namespace ligar {
namespace {

struct Node {
  double point = 0;
  double value = 0;
  double weight = 0;  ///< Barycentric: 1/Π(point − other point), times any common factor.
};

bool isLighter(const Node& a, const Node& b) {
  return std::abs(a.weight) < std::abs(b.weight);
}

/// The factors of 2 keep the weights near 1, but partial products need long double's exponent.
double barycentricWeight(std::span<const double> points, std::size_t index) {
  long double product = 1;
  for (std::size_t other = 0; other < points.size(); ++other)
    if (other != index) product *= 2 * (points[index] - points[other]);
  return static_cast<double>(1 / product);
}

double interpolate(std::span<const Node> nodes, double point) {
  double numerator = 0;
  double denominator = 0;
  for (const Node& node : nodes) {
    // Any closer and the quotient could overflow, while the value is the node's to the last bit.
    if (std::abs(point - node.point) < 1e-100) return node.value;
    const double share = node.weight / (point - node.point);
    numerator += share * node.value;
    denominator += share;
  }
  return numerator / denominator;
}

/// One node is redundant. Without the heaviest, interpolation stays well conditioned even where
/// two points nearly meet, as a kink beside an end does.
void dropHeaviest(std::vector<Node>& nodes) {
  const auto heaviest = std::max_element(nodes.begin(), nodes.end(), isLighter);
  const double point = heaviest->point;
  nodes.erase(heaviest);
  for (Node& node : nodes) node.weight *= node.point - point;
}

}  // namespace

LevelledPolynomial levelOnReference(std::span<const double> reference,
                                    std::span<const double> values) {
  const auto sign = [](std::size_t index) { return index % 2 == 0 ? 1.0 : -1.0; };
  // The weights annihilate every polynomial of degree d, which leaves one equation for the error.
  std::vector<Node> nodes;
  double weightedValues = 0;
  double weightedSigns = 0;
  for (std::size_t i = 0; i < reference.size(); ++i) {
    nodes.push_back({reference[i], values[i], barycentricWeight(reference, i)});
    weightedValues += nodes[i].weight * values[i];
    weightedSigns += nodes[i].weight * sign(i);
  }
  const double error = -weightedValues / weightedSigns;
  for (std::size_t i = 0; i < nodes.size(); ++i) nodes[i].value += sign(i) * error;
  dropHeaviest(nodes);

  std::vector<double> samples = chebyshevExtrema(nodes.size() - 1);
  for (double& sample : samples) sample = interpolate(nodes, sample);
  return {interpolateAtExtrema(samples), error};
}

}  // namespace ligar
