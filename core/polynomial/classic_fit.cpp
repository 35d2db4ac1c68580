#include <cmath>

#include "core/polynomial/relu_shape.h"
#include "core/polynomial/sign_stage.h"

namespace ligar {
namespace {

constexpr int kGapSteps = 40;

struct Chain {
  Stages stages;
  Extended farError = 0;   ///< Beyond the gap, where it peaks at z = 1.
  Extended nearError = 0;  ///< Within the gap, where s is still rising.
};

Extended nearError(const EarlyStages& early, const SignStage& last, Extended gap) {
  const auto errorAt = [&](Extended argument) {
    return argument * (1 - sumExtended(last.coefficients, early(argument))) / 2;
  };
  Extended left = 0;
  Extended right = gap;
  for (int step = 0; step < 24; ++step) {
    const Extended third = (right - left) / 3;
    if (errorAt(left + third) < errorAt(right - third)) {
      left += third;
    } else {
      right -= third;
    }
  }
  return errorAt((left + right) / 2);
}

Chain buildChain(std::span<const int> degrees, Extended firstGap) {
  const EarlyStages early = fitEarlyStages(degrees.first(degrees.size() - 1), firstGap);
  const SignStage last = fitSignStage(degrees.back(), early.gap);
  Chain chain{early.rounded(), std::max(1 - last.lowest, last.highest - 1) / 2,
              nearError(early, last, firstGap)};
  chain.stages.emplace_back(last.coefficients.begin(), last.coefficients.end());
  return chain;
}

}  // namespace

// A wider gap lowers the far error and raises the near one, so the best is where they meet.
Composite compositeOfDegrees(std::span<const int> degrees) {
  if (degrees.empty()) return {{}, proveComposite({}, {})};
  struct Trial {
    Extended logGap;
    Extended imbalance;
  };
  Chain chain;
  const auto attempt = [&](Extended logGap) {
    chain = buildChain(degrees, std::exp2(logGap));
    return Trial{logGap, std::log(chain.nearError / chain.farError)};
  };
  // From below, since too wide a gap leaves the last stage nothing but rounding to level.
  Trial narrow = attempt(-gainedBits(degrees) - 4);
  Trial wide = narrow;
  for (int step = 0; step < kGapSteps && wide.imbalance < 0; ++step) {
    narrow = wide;
    const Extended stride = wide.imbalance < -12 ? 2 : 1;
    wide = attempt(std::min(wide.logGap + stride, wide.logGap / 2));
  }
  Trial latest = wide;
  for (int step = 0; step < kGapSteps && !(std::abs(latest.imbalance) < 2e-4L); ++step) {
    Extended share = narrow.imbalance / (narrow.imbalance - wide.imbalance);
    if (!(share > 0 && share < 1)) share = 0.5L;
    const bool wasNarrow = latest.imbalance < 0;
    latest = attempt(std::lerp(narrow.logGap, wide.logGap, share));
    const bool isNarrow = latest.imbalance < 0;
    (isNarrow ? narrow : wide) = latest;
    // The Illinois rule keeps one end from standing still.
    if (isNarrow == wasNarrow) (isNarrow ? wide : narrow).imbalance /= 2;
  }
  const double error = proveComposite(chain.stages, {});
  return {std::move(chain.stages), error};
}

}  // namespace ligar
