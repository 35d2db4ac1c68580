#include <numbers>

#include "core/network/smooth_activation.h"

namespace ligar {
namespace {

constexpr double kPi = std::numbers::pi;
constexpr double kSqrt2 = std::numbers::sqrt2;
constexpr double kNormalPeak = std::numbers::inv_sqrtpi / kSqrt2;
constexpr double kCubicShare = 0.044715;

double logistic(double z) {
  return 1 / (1 + std::exp(-z));
}

double logisticSlope(double z) {
  return logistic(z) * logistic(-z);
}

double logOnePlusExp(double z) {
  return std::max(z, 0.0) + std::log1p(std::exp(-std::abs(z)));
}

double normalCdf(double z) {
  return std::erfc(-z / kSqrt2) / 2;
}

// GELU's tanh form is z·logistic(w), with this w.
double geluArgument(double z) {
  return 4 * kNormalPeak * z * (1 + kCubicShare * z * z);
}

// The logistic function has its poles at ±iπ, and |1 + e⁻ᶻ| ≥ sin b for |Im z| ≤ b, where π/2 ≤ b <
// π.
template <typename Make>
std::vector<AnalyticStrip> logisticStrips(const Make& make) {
  std::vector<AnalyticStrip> strips;
  for (const double share : {0.7, 0.9, 0.97})
    strips.push_back(make(share * kPi, 1.001 / std::sin(share * kPi)));
  return strips;
}

// |Φ(x + iy)| ≤ 1 + |y|·exp(y²/2)/√(2π), by integrating the density from x.
std::vector<AnalyticStrip> geluStrips() {
  std::vector<AnalyticStrip> strips;
  for (const double height : {8.0, 6.0, 2.0, 3.0, 4.0})
    strips.push_back({height, 0, 1 + 0.4 * height * std::exp(height * height / 2)});
  return strips;
}

// Mish's gate is 1 − 2/((eᶻ − p)(eᶻ − p̄)), with p = −1 + i at the angle 3π/4. For 0 ≤ Im z ≤ b,
// where π/4 ≤ b < 3π/4, eᶻ is at least 1 from p̄ and √2·sin(3π/4 − b) from p. Below the real axis
// they change places.
std::vector<AnalyticStrip> mishStrips() {
  constexpr double kPole = 3 * kPi / 4;
  std::vector<AnalyticStrip> strips;
  for (const double share : {0.7, 0.9, 0.97})
    strips.push_back({share * kPole, 0, 1.001 * (1 + kSqrt2 / std::sin((1 - share) * kPole))});
  return strips;
}

}  // namespace

ActivationPtr sigmoid() {
  static const ActivationPtr instance = smoothActivation(
      {"sigmoid", logistic, logisticSlope, {0}, {}, logisticStrips([](double height, double bound) {
         return AnalyticStrip{height, bound, 0};
       })});
  return instance;
}

// tanh z = 2·logistic(2z) − 1.
ActivationPtr hyperbolicTangent() {
  static const ActivationPtr instance =
      smoothActivation({"tanh",
                        [](double z) { return std::tanh(z); },
                        [](double z) { return 4 * logisticSlope(2 * z); },
                        {0},
                        {},
                        logisticStrips([](double height, double bound) {
                          return AnalyticStrip{height / 2, 2 * bound + 1, 0};
                        })});
  return instance;
}

ActivationPtr silu() {
  static const ActivationPtr instance =
      smoothActivation({"silu",
                        [](double z) { return z * logistic(z); },
                        [](double z) { return logistic(z) + z * logisticSlope(z); },
                        {-2.3993572805154675, 2.3993572805154675},
                        {-1.2784645427610737},
                        logisticStrips([](double height, double bound) {
                          return AnalyticStrip{height, 0, bound};
                        })});
  return instance;
}

ActivationPtr gelu() {
  static const ActivationPtr instance = smoothActivation(
      {"gelu",
       [](double z) { return z * normalCdf(z); },
       [](double z) { return normalCdf(z) + z * kNormalPeak * std::exp(-z * z / 2); },
       {-kSqrt2, kSqrt2},
       {-0.7517915246935645},
       geluStrips()});
  return instance;
}

// For |Im z| ≤ 0.8, either |Re z| ≤ 3 and |Im w| < 2.82, or |Re w| > 6. So |1 + e⁻ʷ| > 0.3.
ActivationPtr geluTanh() {
  const auto slope = [](double z) {
    const double w = geluArgument(z);
    return logistic(w) + logisticSlope(w) * 4 * kNormalPeak * z * (1 + 3 * kCubicShare * z * z);
  };
  static const ActivationPtr instance =
      smoothActivation({"gelu-tanh",
                        [](double z) { return z * logistic(geluArgument(z)); },
                        slope,
                        {-1.4185040087908283, 1.4185040087908283},
                        {-0.7524614220710163},
                        {{0.8, 0, 3.4}}});
  return instance;
}

// It is log 2 plus the integral of the logistic function from 0.
ActivationPtr softplus() {
  static const ActivationPtr instance = smoothActivation(
      {"softplus", logOnePlusExp, logistic, {}, {}, logisticStrips([](double height, double bound) {
         return AnalyticStrip{height, 0.7, bound};
       })});
  return instance;
}

// With the gate g, σ″ = g′·(2 + z·g″/g′). There g′ > 0, and g″/g′ falls from 1 to −2 and is
// negative at 0. So σ″ has one zero on each side.
ActivationPtr mish() {
  const auto slope = [](double z) {
    const double soft = logOnePlusExp(z);
    return std::tanh(soft) + z * 4 * logisticSlope(2 * soft) * logistic(z);
  };
  static const ActivationPtr instance =
      smoothActivation({"mish",
                        [](double z) { return z * std::tanh(logOnePlusExp(z)); },
                        slope,
                        {-2.256376396360793, 1.4905711794854284},
                        {-1.1924312145154952},
                        mishStrips()});
  return instance;
}

}  // namespace ligar
