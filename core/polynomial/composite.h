#pragma once

#include <span>
#include <vector>

#include "core/polynomial/backend.h"

// ReLU(z) = (z + |z|)/2 on [−1, 1]. The classic form takes z·s(z) for |z|, where s is a chain of
// odd polynomials (Lee et al. 2021). The other forms have a Closing.
namespace ligar {

inline constexpr int kMaxCompositeDepth = 35;
inline constexpr int kMaxStageDegree = 127;
/// Of a Closing without stages.
inline constexpr int kMaxSingleDegree = 2047;

/// Chebyshev coefficients on [−1, 1], the first applied first. With no stages, s(z) = z.
using Stages = std::vector<std::vector<double>>;

enum class Form {
  Classic,  ///< Never a Closing.
  Best,     ///< Whichever form is cheapest.
};

/// What stands for |z|, in place of the product z·s(z).
///
/// After stages it is a refitted last stage, z·q(w) + r(w) with w = s(z), where q is the odd part
/// of the series and r its even part. Its degree is 2ᵏ − 1, and it takes k levels, z included.
/// Without stages it is a single polynomial: the series itself, on [lowerEnd, 1].
struct Closing {
  std::vector<double> series;  ///< Chebyshev coefficients. Empty in the classic form.
  double lowerEnd = -1;        ///< Only a single polynomial may have another.

  bool operator==(const Closing&) const = default;
};

struct CompositeOptions {
  Backend backend = Backend::Lattigo;
  int maxDegree = 31;  ///< Of a stage. It does not limit a single polynomial.
  Form form = Form::Best;

  /// Throws InputError unless the degree is 3 to kMaxStageDegree.
  void validate() const;
  bool operator==(const CompositeOptions&) const = default;
};

struct Composite {
  Stages stages;
  double errorUpper = 0;  ///< proveComposite()
  Closing closing;
};

/// The composite with the least error found within 1 to kMaxCompositeDepth levels. Results are
/// remembered, so asking again is free. Throws InputError.
const Composite& bestComposite(int depth, const CompositeOptions& options = {});

/// The best classic composite with stages of these odd degrees.
Composite compositeOfDegrees(std::span<const int> degrees);

/// An upper bound on the error against ReLU on [closing.lowerEnd, 1], from the coefficients alone.
/// It is infinite unless isWellFormed(), and if a stage is not odd, is above kMaxStageDegree, or
/// passes a value outside [−1, 1] to the next.
double proveComposite(const Stages& stages, const Closing& closing);

/// Whether the closing has a degree and a lower end that its form allows.
bool isWellFormed(const Stages& stages, const Closing& closing);

/// Levels and ciphertext products, those with z included.
int compositeDepth(const Stages& stages, const Closing& closing, Backend backend);
int compositeMultiplications(const Stages& stages, const Closing& closing, Backend backend);

/// s at each point.
std::vector<double> applyStages(std::span<const std::vector<double>> stages,
                                std::vector<double> points);
/// What stands for |z| at each point.
std::vector<double> approximateMagnitude(const Stages& stages, const Closing& closing,
                                         std::span<const double> points);

}  // namespace ligar
