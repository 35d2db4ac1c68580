#include "core/network/smooth_activation.h"

#include "core/numeric/rounding.h"

namespace ligar {
namespace {

constexpr double kEvaluationError = 0x1p-46;
// Below this width a tangent and the bound on σ″ are as good as the chord.
constexpr double kNarrow = 1e-3;
constexpr int kTangentSteps = 10;

class SmoothActivation final : public Activation {
 public:
  explicit SmoothActivation(SmoothFunction function) : function_(std::move(function)) {}

  std::string_view name() const override { return function_.name; }
  double value(double potential) const override { return function_.value(potential); }
  double valueError(Interval range) const override {
    return kEvaluationError * (1 + range.magnitude());
  }
  bool isPiecewiseLinear() const override { return false; }
  bool isLinearOn(Interval /*range*/) const override { return false; }

  // Here and in derivative(), one error is that of the values, and the second is spare.
  Interval image(Interval range) const override {
    return widened(extremes(function_.value, range, function_.minima), 2 * valueError(range));
  }

  Interval derivative(Interval range) const override {
    range = {std::max(range.lower, -kLargestBound), std::min(range.upper, kLargestBound)};
    return widened(extremes(function_.slope, range, function_.inflections), 2 * kEvaluationError);
  }

  BoundingLines parallelLines(Interval range) const override {
    const bool narrow = range.width() < kNarrow;
    const double middle = range.midpoint();
    const double slope = narrow ? function_.slope(middle)
                                : (value(range.upper) - value(range.lower)) / range.width();
    Interval intercepts{kInfinity, -kInfinity};
    if (narrow) {
      const double radius = std::max(range.upper - middle, middle - range.lower);
      const double intercept = value(middle) - slope * middle;
      // Taylor's remainder, with |σ″| ≤ 1.
      intercepts = widened({intercept, intercept}, radius * radius / 2);
    } else {
      double start = range.lower;
      for (const double inflection : function_.inflections) {
        if (inflection <= start || inflection >= range.upper) continue;
        intercepts = hull(intercepts, above({start, inflection}, slope));
        start = inflection;
      }
      intercepts = hull(intercepts, above({start, range.upper}, slope));
    }
    // With E = valueError(), a computed height errs by under 3E. A slope errs by kEvaluationError,
    // which over the range's width is 2E: once where a comparison goes wrong, and once in a
    // tangent.
    intercepts = widened(intercepts, 8 * valueError(range));
    return {{slope, intercepts.lower}, {slope, intercepts.upper}};
  }

  // The error falls by a factor e for every `cost` degrees.
  double cost(Interval range) const override {
    return 1 / logRatio(range, function_.strips.back());
  }
  double marginalCost(Interval range, double error) const override { return cost(range) * error; }

  // Bernstein: if |σ| ≤ M in the ellipse of ratio ρ, degree d errs by at most 2Mρ⁻ᵈ/(ρ − 1).
  double degreeFor(Interval range, double error) const override {
    double least = kInfinity;
    for (const AnalyticStrip& strip : function_.strips) {
      const double rate = logRatio(range, strip);
      const double bound =
          strip.constant + strip.linear * (range.magnitude() + 2 * strip.halfHeight);
      const double degree = (std::log(2 * bound / std::expm1(rate)) - std::log(error)) / rate;
      // The 1e-9 keeps the logarithms' rounding, some 1e-13, from lowering the ceiling.
      least = std::min(least, std::ceil(degree * (1 + 1e-9) + 1e-9));
    }
    return std::max(least, 1.0);
  }

 private:
  static double logRatio(Interval range, const AnalyticStrip& strip) {
    return std::asinh(2 * strip.halfHeight / std::max(range.width(), 1e-30));
  }

  // At a turning point the function is flat, so the rounding of its position costs nothing.
  static Interval extremes(double (*function)(double), Interval range,
                           const std::vector<double>& turningPoints) {
    const double first = function(range.lower);
    Interval values{first, first};
    const auto include = [&](double point) {
      const double value = function(point);
      values = hull(values, {value, value});
    };
    if (range.width() > 0) include(range.upper);
    for (const double point : turningPoints) {
      if (range.contains(point)) include(point);
    }
    return values;
  }

  // Encloses g = σ(z) − slope·z on a piece where it is convex or concave. One extreme is then at an
  // end, and the tangent at any point bounds the other.
  Interval above(Interval piece, double slope) const {
    const auto height = [&](double z) { return value(z) - slope * z; };
    const double first = height(piece.lower);
    const double last = height(piece.upper);
    Interval values{std::min(first, last), std::max(first, last)};
    const bool falling = function_.slope(piece.lower) < slope;
    if (falling == (function_.slope(piece.upper) < slope)) return values;
    Interval bracket = piece;
    const int steps = kTangentSteps + std::max(0, std::ilogb(piece.width()));
    for (int step = 0; step < std::min(steps, 80); ++step) {
      const double middle = bracket.midpoint();
      ((function_.slope(middle) < slope) == falling ? bracket.lower : bracket.upper) = middle;
    }
    const double point = bracket.midpoint();
    const double reach = std::abs(function_.slope(point) - slope) * bracket.width();
    const double extreme = height(point) + (falling ? -reach : reach);
    return hull(values, {extreme, extreme});
  }

  SmoothFunction function_;
};

}  // namespace

ActivationPtr smoothActivation(SmoothFunction function) {
  return std::make_shared<SmoothActivation>(std::move(function));
}

}  // namespace ligar
