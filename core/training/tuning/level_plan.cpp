#include "core/training/tuning/level_plan.h"

#include <algorithm>
#include <cmath>

#include "core/numeric/rounding.h"
#include "core/polynomial/relu_shape.h"
#include "core/polynomial/remez.h"

namespace ligar::training {
namespace {

/// With a lower degree, a layer would have to be all but linear.
constexpr int kLeastDegree = 3;
// The ranges that are tried are 2^(step/8).
constexpr double kStepsPerDoubling = 8;
constexpr int kFirstStep = -32;
constexpr int kLastStep = 96;
/// Smaller errors cannot be proven in double precision.
constexpr double kLeastError = 1e-10;

}  // namespace

LevelPlan::LevelPlan(const Network& network, int levels, const CompositeOptions& options)
    : network_(network), options_(options) {
  std::vector<int> most;
  for (const Layer& layer : network.layers) {
    const bool kinked = layer.activation->isPiecewiseLinear();
    depths_.push_back(seriesLevels(options.backend, kLeastDegree));
    most.push_back(kinked ? kMaxCompositeDepth : seriesLevels(options.backend, kMaxSeriesDegree));
  }
  for (bool grew = true; grew;) {
    grew = false;
    for (std::size_t layer = 0; layer < depths_.size(); ++layer) {
      ++depths_[layer];
      const bool fits = depths_[layer] <= most[layer] && this->levels() <= levels;
      if (!fits) --depths_[layer];
      grew = grew || fits;
    }
  }
}

double LevelPlan::unitError(std::size_t layer) const {
  if (!network_.layers[layer].activation->isPiecewiseLinear()) return 0;
  double least = 1;
  for (const ReluShape& shape : shapesOfDepth(depths_[layer], options_))
    least = std::min(least, shape.expectedError());
  return least;
}

double LevelPlan::logError(std::size_t layer, int step) {
  const Activation& activation = *network_.layers[layer].activation;
  const auto [known, isNew] = logErrors_.try_emplace({&activation, depths_[layer], step});
  if (isNew) {
    const double reach = std::exp2(step / kStepsPerDoubling);
    const int degree = std::min(highestDegree(options_.backend, depths_[layer]), kMaxSeriesDegree);
    known->second = std::log(std::clamp(fitMinimax(activation, {-reach, reach}, degree).errorUpper,
                                        kLeastNormal, kLargestBound));
  }
  return known->second;
}

double LevelPlan::reachFor(std::size_t layer, double error) {
  if (const double unit = unitError(layer); unit > 0) return error / unit;
  const double wanted = std::log(std::max(error, kLeastError));
  int within = kFirstStep;
  int beyond = kLastStep;
  while (beyond - within > 1) {
    const int middle = within + (beyond - within) / 2;
    (logError(layer, middle) <= wanted ? within : beyond) = middle;
  }
  const double low = logError(layer, within);
  const double high = logError(layer, beyond);
  const double share = low < wanted && wanted < high ? (wanted - low) / (high - low) : 0;
  return std::exp2((within + share) / kStepsPerDoubling);
}

}  // namespace ligar::training
