#include "core/polynomial/remez.h"

#include "core/polynomial/error_proof.h"
#include "core/polynomial/exchange.h"
#include "core/support/refusal.h"

namespace ligar {
namespace {

/// Within these magnitudes nothing overflows, and the interval map loses nothing to underflow.
constexpr Interval kUsableMagnitudes{1e-290, 1e290};

void requireUsable(Interval range, int degree) {
  if (degree < 0 || degree > kMaxRemezDegree)
    refuse("The degree must be 0 to {}, not {}.", kMaxRemezDegree, degree);
  if (!(range.lower <= range.upper))
    refuse("The range [{}, {}] is not in order.", range.lower, range.upper);
  if (range.magnitude() != 0 && !kUsableMagnitudes.contains(range.magnitude()))
    refuse("The range [{}, {}] must have a magnitude from {} to {}.", range.lower, range.upper,
           kUsableMagnitudes.lower, kUsableMagnitudes.upper);
}

/// The activation itself, where it is linear; its middle value for degree 0.
ChebyshevSeries linearSeries(const Activation& activation, Interval range, int degree) {
  const double first = activation.value(range.lower);
  const double last = activation.value(range.upper);
  ChebyshevSeries series{{(first + last) / 2, (last - first) / 2}, range};
  series.coefficients.resize(degree + 1);
  return series;
}

/// σ with its range mapped onto [−1, 1], and its values divided by the range's magnitude.
ExchangeTarget unitTarget(const Activation& activation, Interval range) {
  return {[&activation, range](double unit) {
            return activation.value(fromUnit(range, unit)) / range.magnitude();
          },
          unitJoints(activation, range)};
}

/// Undoes unitTarget's scaling.
RemezStep onRange(RemezStep step, Interval range) {
  step.series.range = range;
  for (double& coefficient : step.series.coefficients) coefficient *= range.magnitude();
  for (double& point : step.reference) point = fromUnit(range, point);
  step.referenceError *= range.magnitude();
  step.sampledError *= range.magnitude();
  return step;
}

}  // namespace

MinimaxFit fitMinimax(const Activation& activation, Interval range, int degree,
                      const JobControl& control, const RemezObserver& observer) {
  requireUsable(range, degree);
  MinimaxFit fit;
  if (activation.isLinearOn(range) && (degree > 0 || activation.image(range).width() == 0)) {
    fit.series = linearSeries(activation, range, degree);
  } else {
    const RemezStep unitStep =
        runExchange(unitTarget(activation, range), degree, control, [&](const RemezStep& step) {
          ++fit.exchanges;
          if (observer) observer(onRange(step, range));
        });
    RemezStep step = onRange(unitStep, range);
    fit.series = std::move(step.series);
    fit.alternationPoints = std::move(step.reference);
    fit.errorLower = proveErrorLower(activation, fit.series, unitStep.reference);
  }
  fit.errorUpper = proveErrorUpper(activation, fit.series, control);
  fit.stopped = std::isinf(fit.errorUpper) && control.stopRequested();
  return fit;
}

}  // namespace ligar
