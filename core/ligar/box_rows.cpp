#include "core/ligar/box_rows.h"

#include "core/bounds/ellipsoid_bound.h"
#include "core/ligar/allocation.h"
#include "core/numeric/parallel.h"

namespace ligar {
namespace {

constexpr int kAscentSteps = 24;
// A proof is this much above the search's value, so a smaller gain is none.
constexpr double kProofRoom = 1.002;
// If the first output's Jacobian bound is this many times its ellipsoid's, the others are not
// tightened.
constexpr double kOutclassed = 1.5;
// Each holds a matrix of the neurons squared.
constexpr std::size_t kMostProvers = 4;
constexpr std::size_t kMostBoxRows = 32;

struct OutputBound {
  std::size_t output = 0;
  double proven = kInfinity;
  std::vector<double> row;
  EllipsoidOptimum optimum{.value = kInfinity};

  /// What it should come to.
  double expected() const { return std::min(proven, kProofRoom * optimum.value); }
};

}  // namespace

void BoxRows::visit(const SampleVisit& visit) {
  std::vector<OutputBound> bounds(network_.outputSize());
  std::optional<DifferenceNetwork> difference;
  // With one layer the Jacobian is exact.
  if (network_.layers.size() > 1 && EllipsoidBound::isAffordable(network_))
    difference.emplace(network_, visit.ranges, epsilon_);
  parallelFor(difference && difference->isFinite() ? bounds.size() : 0,
              [&](std::size_t output, std::size_t) {
                bounds[output].optimum = searchEllipsoid(*difference, output, kAscentSteps, stop_);
              });

  // No output gains from a bound below that of another.
  double expected = 0;
  bool outclassed = false;
  std::vector<double> floor;
  for (const double error : epsilon_) floor.push_back(error > 0 ? 0 : kInfinity);
  const RowDemand demand{floor, [&](JacobianRow row) {
                           return outclassed || ligar::provenError(row, epsilon_) <= expected;
                         }};
  for (std::size_t output = 0; output < bounds.size(); ++output) {
    const JacobianRow row = visit.jacobian.bound(output, demand);
    OutputBound& bound = bounds[output];
    bound.output = output;
    bound.proven = ligar::provenError(row, epsilon_);
    bound.row.assign(row.begin(), row.end());
    expected = std::max(expected, bound.expected());
    if (output == 0) outclassed = bound.proven > kOutclassed * bound.optimum.value;
  }

  std::optional<EllipsoidBound> ellipsoid;
  std::vector<OutputBound*> improvable;
  for (OutputBound& bound : bounds) {
    if (bound.proven > expected) improvable.push_back(&bound);
  }
  if (!improvable.empty()) ellipsoid.emplace(difference.value());
  parallelFor(
      improvable.size(),
      [&](std::size_t index, std::size_t) {
        OutputBound& bound = *improvable[index];
        const double proven = ellipsoid->prove(bound.output, bound.optimum, stop_);
        if (!(proven < bound.proven)) return;
        bound.proven = proven;
        bound.row = bound.optimum.gradients;
        for (double& entry : bound.row) entry *= proven / bound.optimum.value;
      },
      std::min(threadCount(), kMostProvers));

  std::ranges::stable_sort(bounds, std::greater{}, &OutputBound::proven);
  provenError_ = bounds.front().proven;
  bounds.resize(std::min(bounds.size(), kMostBoxRows));
  for (OutputBound& bound : bounds) rows_.push_back(std::move(bound.row));
}

}  // namespace ligar
