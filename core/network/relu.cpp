#include "core/network/activation.h"
#include "core/numeric/rounding.h"

namespace ligar {
namespace {

class Relu final : public Activation {
 public:
  std::string_view name() const override { return "relu"; }
  double value(double potential) const override { return std::max(potential, 0.0); }
  Interval image(Interval range) const override { return {value(range.lower), value(range.upper)}; }
  bool isPiecewiseLinear() const override { return true; }
  bool isLinearOn(Interval range) const override { return range.lower >= 0 || range.upper <= 0; }

  Interval derivative(Interval range) const override {
    if (range.upper <= 0) return {0, 0};
    return {range.lower >= 0 ? 1.0 : 0.0, 1};
  }

  BoundingLines parallelLines(Interval range) const override {
    if (isLinearOn(range)) {
      const Line piece{derivative(range).upper, 0};
      return {piece, piece};
    }
    // Rounding moves the slope off the chord's, so the intercept must clear both ends.
    const double slope = range.upper / range.width();
    const double gap = std::max(-slope * range.lower, (1 - slope) * range.upper);
    return {{slope, 0}, {slope, roundUp(gap) + kUnderflowSlack}};
  }

  BoundingLines adaptiveLines(Interval range) const override {
    BoundingLines lines = parallelLines(range);
    if (!isLinearOn(range)) lines.lower.slope = range.upper >= -range.lower ? 1 : 0;
    return lines;
  }

  double cost(Interval range) const override {
    return isLinearOn(range) ? 0 : -range.lower * (range.upper / range.width()) / 2;
  }
};

}  // namespace

ActivationPtr relu() {
  static const ActivationPtr instance = std::make_shared<Relu>();
  return instance;
}

}  // namespace ligar
