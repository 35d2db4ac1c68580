#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "core/numeric/interval.h"

namespace ligar {

struct Line {
  double slope = 0;
  double intercept = 0;
};

/// lower(z) ≤ σ(z) ≤ upper(z) on some range, in real arithmetic.
struct BoundingLines {
  Line lower;
  Line upper;
};

struct ActivationParameter {
  std::string_view name;
  double value = 0;
};

/// A scalar function σ. Every enclosure that it returns is rounded outward.
class Activation {
 public:
  virtual ~Activation() = default;

  /// The name that `--activation` and the JSON files use.
  virtual std::string_view name() const = 0;
  virtual double value(double potential) const = 0;
  /// At least the rounding error of value() on this range.
  virtual double valueError(Interval /*range*/) const { return 0; }
  virtual Interval image(Interval range) const = 0;
  /// Δ: encloses every difference quotient of σ within the range.
  virtual Interval derivative(Interval range) const = 0;
  /// Two lines with the chord's slope, as FastLin takes them.
  virtual BoundingLines parallelLines(Interval range) const = 0;
  /// The two lines that leave the least area between them, as CROWN takes them.
  virtual BoundingLines adaptiveLines(Interval range) const { return parallelLines(range); }
  /// Whether a neuron with this range is stable, and so needs no polynomial.
  virtual bool isLinearOn(Interval range) const = 0;
  /// Whether σ is two linear pieces that meet at 0.
  virtual bool isPiecewiseLinear() const = 0;
  /// How hard the range is to approximate; 0 if it is stable. For two linear pieces, it is C of the
  /// paper's Equation 10.
  virtual double cost(Interval range) const = 0;
  /// The degree that an error needs: the estimate C/ε for two linear pieces, else a proven bound.
  virtual double degreeFor(Interval range, double error) const { return cost(range) / error; }
  /// The C for which C/ε changes with ε as degreeFor() does, near this error.
  virtual double marginalCost(Interval range, double /*error*/) const { return cost(range); }
  /// The potentials at which σ is not analytic, ascending. It is continuous there.
  virtual std::vector<double> joints() const {
    return isPiecewiseLinear() ? std::vector{0.0} : std::vector<double>();
  }
  /// What tells it from others of its name.
  virtual std::vector<ActivationParameter> parameters() const { return {}; }
};

using ActivationPtr = std::shared_ptr<const Activation>;

ActivationPtr relu();
/// z above 0, and slope·z below.
ActivationPtr leakyRelu(double slope = 0.01);
ActivationPtr sigmoid();
ActivationPtr hyperbolicTangent();
ActivationPtr gelu();
/// GELU in its tanh form, which is a slightly different function.
ActivationPtr geluTanh();
ActivationPtr silu();
/// log(1 + eᶻ)
ActivationPtr softplus();
/// z·tanh(softplus(z))
ActivationPtr mish();
/// z above 0, and α·(eᶻ − 1) below. Throws InputError if |α| is above a million.
ActivationPtr elu(double alpha = 1);
/// γ times that ELU, with the same limit on γ. The defaults are ONNX's.
ActivationPtr selu(double alpha = 1.67326319217681884765625,
                   double gamma = 1.05070102214813232421875);
/// 0 below −3, z above 3, and z·(z + 3)/6 between.
ActivationPtr hardSwish();

}  // namespace ligar
