#include "core/network/activation.h"
#include "core/numeric/rounding.h"

namespace ligar {
namespace {

class LeakyRelu final : public Activation {
 public:
  explicit LeakyRelu(double slope) : slope_(slope) {}

  std::string_view name() const override { return "leaky-relu"; }
  std::vector<ActivationParameter> parameters() const override { return {{"slope", slope_}}; }
  double value(double potential) const override {
    return potential > 0 ? potential : slope_ * potential;
  }
  // One product, doubled since this bound is rounded too.
  double valueError(Interval range) const override {
    return 2 * kUnitRoundoff * std::abs(slope_ * std::min(range.lower, 0.0));
  }
  bool isPiecewiseLinear() const override { return true; }
  bool isLinearOn(Interval range) const override { return range.lower >= 0 || range.upper <= 0; }
  Interval image(Interval range) const override { return above(range, 0); }

  Interval derivative(Interval range) const override {
    if (range.upper <= 0) return {slope_, slope_};
    return range.lower >= 0 ? Interval{1, 1} : hull({slope_, slope_}, {1, 1});
  }

  BoundingLines parallelLines(Interval range) const override {
    if (isLinearOn(range)) {
      const Line piece{derivative(range).upper, 0};
      return {piece, piece};
    }
    const double chord = (range.upper - slope_ * range.lower) / range.width();
    const Interval intercepts = above(range, chord);
    return {{chord, intercepts.lower}, {chord, intercepts.upper}};
  }

  BoundingLines adaptiveLines(Interval range) const override {
    BoundingLines lines = parallelLines(range);
    if (!isLinearOn(range) && slope_ < 1)
      lines.lower = {range.upper >= -range.lower ? 1 : slope_, 0};
    return lines;
  }

  // It is αz + (1 − α)·ReLU(z), and the linear part is free.
  double cost(Interval range) const override { return std::abs(1 - slope_) * relu()->cost(range); }

 private:
  // Encloses σ(z) − slope·z, whose extremes lie at the ends or at the kink.
  Interval above(Interval range, double slope) const {
    Interval values = range.contains(0) ? Interval{} : Interval{kInfinity, -kInfinity};
    for (const double end : {range.lower, range.upper}) {
      const double factor = (end > 0 ? 1 : slope_) - slope;
      const double slack = factor == 0 || end == 0 ? 0 : kUnderflowSlack;
      values = hull(values, {roundDown(factor * end) - slack, roundUp(factor * end) + slack});
    }
    return values;
  }

  double slope_;
};

}  // namespace

ActivationPtr leakyRelu(double slope) {
  return slope == 0 ? relu() : std::make_shared<LeakyRelu>(slope);
}

}  // namespace ligar
