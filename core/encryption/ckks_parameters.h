#pragma once

#include <optional>
#include <vector>

namespace ligar::encryption {

struct Ring {
  int logDegree = 0;
  int modulusBits = 0;  ///< The most that QP may have.

  std::size_t slotCount() const { return std::size_t{1} << (logDegree - 1); }
  bool isSecure() const;
};

/// Those with 128 bits of security for a uniform ternary secret, ascending.
const std::vector<Ring>& secureRings();

struct BootstrapParameters {
  /// Lattigo's default circuit, and the special primes of its keys.
  static constexpr int kCircuitBits = 821;
  static constexpr int kCircuitPrimes = 15;
  static constexpr int kSpecialPrimes = 6;
  static constexpr int kSpecialBits = 61;
  /// A value m comes back short by (2π/ratio)²·m³/6, and the noise grows with the ratio.
  static constexpr int kLogMessageRatio = 10;
  static constexpr int kLeastLogSlots = 4;

  int logSlots = kLeastLogSlots;
};

/// Q is one first prime and `levels` primes of the scale's size. P serves to switch keys.
struct CkksParameters {
  Ring ring;
  int levels = 0;
  int logScale = 0;
  int firstBits = 0;
  int specialPrimes = 0;
  int specialBits = 0;
  std::optional<BootstrapParameters> bootstrapping;

  /// The bits of the largest QP that a key has.
  int logModulus() const;
  /// The largest value that the last level holds.
  double capacity() const;
  /// The standard deviations that a rescaling and a bootstrap add to a slot.
  double roundingNoise() const;
  double bootstrapNoise() const;
  /// The potentials are multiplied by this, so that noise carries none past its interval's end.
  double potentialFactor() const;
};

/// What a circuit asks of its parameters.
struct ParameterNeeds {
  bool boundedOutput = true;
  bool hasStages = false;
};

/// For each number of special primes, those with the largest scale that hold this many levels.
std::vector<CkksParameters> levelledParameters(Ring ring, int levels, ParameterNeeds needs);
/// Likewise for each number of levels between two bootstraps.
std::vector<CkksParameters> bootstrappingParameters(Ring ring, ParameterNeeds needs);

}  // namespace ligar::encryption
