// Activations that are analytic only piece by piece: ELU, SELU and HardSwish.
// core/polynomial/README.md derives their degree bounds.
#include <numbers>
#include <span>

#include "core/network/activation.h"
#include "core/numeric/rounding.h"
#include "core/support/refusal.h"

namespace ligar {
namespace {

constexpr double kLargestParameter = 1e6;

/// linear·z + quadratic·z² for |z| ≤ 3, or exponential·(eᶻ − 1) for z ≤ 0, or linear·z anywhere.
/// So σ′ and σ″ are monotone on it. Each factor may carry one rounding, unless it is straight.
struct FunctionPiece {
  Interval domain;
  double linear = 0;
  double quadratic = 0;
  double exponential = 0;

  bool isStraight() const { return quadratic == 0 && exponential == 0; }
  Interval within(Interval range) const {
    return {std::max(range.lower, domain.lower), std::min(range.upper, domain.upper)};
  }

  double value(double z) const {
    if (exponential != 0) return exponential * std::expm1(z);
    if (quadratic != 0) return z * (linear + quadratic * z);
    return linear == 0 ? 0 : linear * z;
  }
  double slope(double z) const {
    if (exponential != 0) return exponential * std::exp(z);
    return quadratic != 0 ? linear + 2 * quadratic * z : linear;
  }
  double curvature(double z) const { return exponential != 0 ? slope(z) : 2 * quadratic; }

  /// Where a curved piece, continued beyond its domain, has this slope; −∞ if nowhere.
  double pointOfSlope(double wanted) const {
    if (quadratic != 0) return (wanted - linear) / (2 * quadratic);
    return std::log(std::max(wanted / exponential, 0.0));
  }

  /// At least the sum of the magnitudes of the terms of σ′.
  double steepness() const {
    return std::abs(linear) + 6 * std::abs(quadratic) + std::abs(exponential);
  }
};

class JointedActivation final : public Activation {
 public:
  /// The pieces must cover the real line in order, and meet without a jump.
  JointedActivation(std::string_view name, std::vector<FunctionPiece> pieces,
                    std::vector<ActivationParameter> parameters = {})
      : name_(name), pieces_(std::move(pieces)), parameters_(std::move(parameters)) {
    double steepest = 1;
    for (const FunctionPiece& piece : pieces_) steepest = std::max(steepest, piece.steepness());
    // With S for `steepest`, a slope errs by a few u·S and a value by a few u·S·|z|. This is ten
    // times that, if the C library's exp and expm1 are within four units in the last place.
    slopeError_ = 128 * kUnitRoundoff * steepest;
  }

  std::string_view name() const override { return name_; }
  std::vector<ActivationParameter> parameters() const override { return parameters_; }
  bool isPiecewiseLinear() const override { return false; }

  std::vector<double> joints() const override {
    std::vector<double> points(pieces_.size() - 1);
    for (std::size_t i = 0; i < points.size(); ++i) points[i] = pieces_[i].domain.upper;
    return points;
  }

  double value(double potential) const override {
    return piecesOn({potential, potential}).front().value(potential);
  }
  double valueError(Interval range) const override { return slopeError_ * (1 + range.magnitude()); }

  bool isLinearOn(Interval range) const override {
    const Pieces pieces = piecesOn(range);
    return pieces.size() == 1 && pieces.front().isStraight();
  }

  Interval image(Interval range) const override {
    const bool dead = isLinearOn(range) && piecesOn(range).front().linear == 0;
    return dead ? Interval() : above(range, 0);
  }

  // σ is continuous, so a difference quotient is a mean of its pieces' slopes.
  Interval derivative(Interval range) const override {
    Interval slopes{kInfinity, -kInfinity};
    for (const FunctionPiece& piece : piecesOn(range)) {
      const auto [from, to] = piece.within(range);
      for (const double slope : {piece.slope(from), piece.slope(to)})
        slopes = hull(slopes, widened({slope, slope}, piece.isStraight() ? 0 : slopeError_));
    }
    return slopes;
  }

  BoundingLines parallelLines(Interval range) const override {
    const Interval slopes = derivative(range);
    if (isLinearOn(range)) return {{slopes.lower, 0}, {slopes.lower, 0}};
    // Any slope within Δ is sound. On a narrow range, rounding could take the chord's beyond it.
    const double rise = value(range.upper) - value(range.lower);
    const double slope = range.width() > 0
                             ? std::clamp(rise / range.width(), slopes.lower, slopes.upper)
                             : slopes.midpoint();
    const Interval intercepts = above(range, slope);
    return {{slope, intercepts.lower}, {slope, intercepts.upper}};
  }

  double cost(Interval range) const override { return marginalCost(range, 1); }

  // It only steers the allocation.
  double marginalCost(Interval range, double error) const override {
    if (isLinearOn(range)) return 0;
    if (piecesOn(range).size() == 1) return error * std::sqrt(halfWidth(range)) / 4;
    const JointError joint = jointError(range);
    const double n = joint.excessDegree(error);
    return error * n * (error * n) / (joint.kinks + 2 * joint.bends / n);
  }

  double degreeFor(Interval range, double error) const override {
    const BoundingLines lines = parallelLines(range);
    if (roundUp(lines.upper.intercept - lines.lower.intercept) <= 2 * error) return 1;
    const Pieces pieces = piecesOn(range);
    const double factor = pieces.front().exponential;
    if (pieces.size() == 1 && factor == 0) return 2;
    const double degree = pieces.size() > 1 ? 2 + jointError(range).excessDegree(error)
                                            : exponentialDegree(factor, range, error);
    // The 1e-9 keeps rounding, some 1e-13, from lowering the ceiling.
    return std::max(std::ceil(degree * (1 + 1e-9) + 1e-9), 1.0);
  }

 private:
  using Pieces = std::span<const FunctionPiece>;

  /// Across joints, degree n + 2 errs by at most kinks/n + bends/n².
  struct JointError {
    double kinks;
    double bends;

    double excessDegree(double error) const {
      return (kinks + std::sqrt(kinks * kinks + 4 * bends * error)) / (2 * error);
    }
  };

  static double halfWidth(Interval range) { return std::max(range.width(), 1e-30) / 2; }

  /// Those that share more than a point with the range, or else one that holds it.
  Pieces piecesOn(Interval range) const {
    auto first = pieces_.begin();
    while (first + 1 != pieces_.end() && range.lower >= first->domain.upper) ++first;
    auto last = first;
    while (last + 1 != pieces_.end() && !(range.upper <= last->domain.upper)) ++last;
    return {first, last + 1};
  }

  // Encloses g = σ(z) − slope·z, for |slope| up to about S. On each piece its extremes lie at the
  // ends or where σ′ is that slope. With E = valueError(), a computed g errs by under 2E. That
  // point is found to within 16u·(1 + |z|), which at |g′| ≤ 2S costs under E. If its quotient
  // underflows, |g′| is below 1e-300·S all the way to the true point.
  Interval above(Interval range, double slope) const {
    Interval values{kInfinity, -kInfinity};
    for (const FunctionPiece& piece : piecesOn(range)) {
      const auto [from, to] = piece.within(range);
      const double turn =
          piece.isStraight() ? from : std::min(std::max(piece.pointOfSlope(slope), from), to);
      for (const double z : {from, turn, to}) {
        const double height = piece.value(z) - slope * z;
        if (std::isnan(height)) return {-kInfinity, kInfinity};
        values = hull(values, {height, height});
      }
    }
    return widened(values, 4 * valueError(range));
  }

  JointError jointError(Interval range) const {
    const Pieces pieces = piecesOn(range);
    // Both start with room for the rounding of every slope and curvature below.
    double jumps = 4 * slopeError_;      // Of σ′.
    double variation = 4 * slopeError_;  // Of σ″.
    for (auto piece = pieces.begin(); piece != pieces.end(); ++piece) {
      const auto [from, to] = piece->within(range);
      variation += std::abs(piece->curvature(to) - piece->curvature(from));
      if (piece == pieces.begin()) continue;
      jumps += std::abs(piece->slope(from) - piece[-1].slope(from));
      variation += std::abs(piece->curvature(from) - piece[-1].curvature(from));
    }
    const double half = halfWidth(range);
    return {2 * half * jumps / std::numbers::pi, half * half * variation / std::numbers::pi};
  }

  // Bernstein, for factor·eᶻ. The ellipse of ratio ρ = eʳ reaches h·(cosh r − 1) beyond the
  // range, which ends at or below 0.
  static double exponentialDegree(double factor, Interval range, double error) {
    double least = kInfinity;
    for (int halvings = 0; halvings < 24; ++halvings) {
      const double rate = std::ldexp(16.0, -halvings);
      const double reach = 2 * halfWidth(range) * std::pow(std::sinh(rate / 2), 2);
      const double logBound = std::log(2 * std::abs(factor)) + reach;
      least = std::min(least, (logBound - std::log(std::expm1(rate)) - std::log(error)) / rate);
    }
    return least;
  }

  std::string_view name_;
  std::vector<FunctionPiece> pieces_;
  std::vector<ActivationParameter> parameters_;
  double slopeError_;
};

ActivationPtr exponentialUnit(std::string_view name, double alpha, double gamma,
                              std::vector<ActivationParameter> parameters) {
  for (const auto& [key, value] : parameters) {
    if (!(std::abs(value) <= kLargestParameter))
      refuse("the {} of {} must be at most a million in magnitude, not {}", key, name, value);
  }
  return std::make_shared<JointedActivation>(
      name,
      std::vector<FunctionPiece>{{.domain = {-kInfinity, 0}, .exponential = gamma * alpha},
                                 {.domain = {0, kInfinity}, .linear = gamma}},
      std::move(parameters));
}

}  // namespace

ActivationPtr elu(double alpha) {
  return alpha == 0 ? relu() : exponentialUnit("elu", alpha, 1, {{"alpha", alpha}});
}

ActivationPtr selu(double alpha, double gamma) {
  return exponentialUnit("selu", alpha, gamma, {{"alpha", alpha}, {"gamma", gamma}});
}

ActivationPtr hardSwish() {
  static const ActivationPtr instance = std::make_shared<JointedActivation>(
      "hardswish",
      std::vector<FunctionPiece>{{.domain = {-kInfinity, -3}},
                                 {.domain = {-3, 3}, .linear = 0.5, .quadratic = 1.0 / 6},
                                 {.domain = {3, kInfinity}, .linear = 1}});
  return instance;
}

}  // namespace ligar
