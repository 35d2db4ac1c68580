#include "core/encryption/ckks_parameters.h"

#include <algorithm>
#include <cmath>

namespace ligar::encryption {
namespace {

constexpr int kLeastLogScale = 30;
constexpr int kMostLogScale = 50;
constexpr int kMostSpecialPrimes = 12;
/// Primes lie beside their powers of two.
constexpr int kSpareBits = 1;
/// P exceeds each digit of Q by this, so that a key switch is no noisier than a rescaling.
constexpr int kQuietBits = 4;
/// A stage stays 2⁻¹⁶ short of ±1. Its own noise is some ten roundings', with heavy tails.
constexpr double kMostRoundingBetweenStages = 0x1p-16 / 160;

/// False if no primes are large enough.
bool chooseSpecialPrimes(CkksParameters& parameters, int count) {
  const int digitBits = parameters.firstBits + (count - 1) * parameters.logScale;
  parameters.specialPrimes = count;
  parameters.specialBits = (digitBits + kQuietBits + count - 1) / count;
  return parameters.specialBits <= BootstrapParameters::kSpecialBits;
}

bool isUsable(const CkksParameters& parameters, ParameterNeeds needs) {
  return parameters.logModulus() + kSpareBits <= parameters.ring.modulusBits &&
         (!needs.hasStages || parameters.roundingNoise() <= kMostRoundingBetweenStages);
}

}  // namespace

const std::vector<Ring>& secureRings() {
  // From the Security Guidelines for Implementing Homomorphic Encryption (2024).
  static const std::vector<Ring> kRings{{12, 106}, {13, 214}, {14, 430}, {15, 868}, {16, 1747}};
  return kRings;
}

bool Ring::isSecure() const {
  return std::ranges::any_of(secureRings(), [&](Ring secure) {
    return secure.logDegree == logDegree && secure.modulusBits >= modulusBits;
  });
}

int CkksParameters::logModulus() const {
  using B = BootstrapParameters;
  return firstBits + levels * logScale +
         (bootstrapping ? B::kCircuitBits + B::kSpecialPrimes * B::kSpecialBits
                        : specialPrimes * specialBits);
}

double CkksParameters::capacity() const {
  return std::ldexp(1, firstBits - logScale - 2);
}

// Each of N coefficients is off by a rounding error times the secret, two thirds of which is ±1.
double CkksParameters::roundingNoise() const {
  return std::ldexp(1.0 / 6, ring.logDegree - logScale);
}

// A slot's noise is a product of two Gaussians, and exceeds this many deviations once in 10¹².
double CkksParameters::potentialFactor() const {
  return 1 - 24 * roundingNoise();
}

double CkksParameters::bootstrapNoise() const {
  if (!bootstrapping) return 0;
  // Fitted to runs in rings of 2¹² to 2¹⁶, at this message ratio.
  const double circuit = 3.4e-14 * std::exp2(ring.logDegree + bootstrapping->logSlots / 2.0);
  return std::hypot(roundingNoise(), circuit);
}

std::vector<CkksParameters> levelledParameters(Ring ring, int levels, ParameterNeeds needs) {
  const int headroom = needs.boundedOutput ? 2 : 14;
  std::vector<CkksParameters> found;
  for (int count = 1; count <= std::min(kMostSpecialPrimes, levels + 1); ++count) {
    for (int scale = std::min(kMostLogScale, 60 - headroom); scale >= kLeastLogScale; --scale) {
      CkksParameters parameters{ring, levels, scale, scale + headroom};
      if (!chooseSpecialPrimes(parameters, count) || !isUsable(parameters, needs)) continue;
      found.push_back(parameters);
      break;
    }
  }
  return found;
}

std::vector<CkksParameters> bootstrappingParameters(Ring ring, ParameterNeeds needs) {
  std::vector<CkksParameters> found;
  for (int scale = 60 - BootstrapParameters::kLogMessageRatio - 2; scale >= kLeastLogScale;
       --scale) {
    CkksParameters parameters{ring, 0, scale, 60, 0, 0, BootstrapParameters()};
    parameters.levels = (ring.modulusBits - kSpareBits - parameters.logModulus()) / scale;
    chooseSpecialPrimes(parameters, 4);
    if (parameters.levels > (found.empty() ? 1 : found.back().levels) &&
        isUsable(parameters, needs))
      found.push_back(parameters);
  }
  return found;
}

}  // namespace ligar::encryption
