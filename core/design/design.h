#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/bounds/estimate.h"
#include "core/polynomial/composite.h"

namespace ligar {

/// The highest degree of a smooth activation's polynomial.
inline constexpr int kMaxSeriesDegree = 1023;

/// Whether the neurons of a ReLU layer share one range. Their own fit the samples more closely,
/// which takes fewer levels and lets more other inputs escape.
enum class Scales {
  Auto,  ///< Shared where the samples are too few to show each neuron's range, at a margin above 1.
  Neuron,  ///< Never shared.
  Layer,   ///< Always shared.
};

/// As DesignOptions::margin, it selects 1 on boxes and kSampleMargin on samples.
inline constexpr double kAutomaticMargin = 0;
inline constexpr double kSampleMargin = 2;

struct DesignOptions {
  InputRegion region;
  double errorLimit = 0.1;        ///< δε
  double outputTolerance = 0.01;  ///< δy
  double coverage = 1;
  /// Each range's half-width is multiplied by this, to leave room for inputs that no sample covers.
  /// A Design records the value that was used.
  double margin = kAutomaticMargin;
  /// The part of every neuron's ε that is set aside for encryption noise.
  double noiseReserve = 0;
  CompositeOptions composite;
  /// Asks the reverse question: the least error within this depth. δy is then a result.
  std::optional<int> depthLimit;
  Scales scales = Scales::Auto;
  /// In place of a proof, the search measures the error on the samples. Nothing is then certified.
  bool measured = false;

  /// The margin that applies to these samples or boxes.
  double resolveMargin(const Samples& samples) const;
  /// Throws InputError, naming the parameter, unless all are usable.
  void validate() const;
  bool operator==(const DesignOptions&) const = default;
};

enum class NeuronRole {
  Polynomial,
  LowerPiece,  ///< Stable with z ≤ 0, and replaced by that linear piece: zero, for a ReLU.
  UpperPiece,  ///< Stable with z ≥ 0: the identity, for a ReLU.
};

/// One layer's activation. With a and b the slopes of its two pieces, a neuron with scale B
/// computes a·z + (b − a)·z·(1 + s(z/B))/2, which for a ReLU is z·(1 + s(z/B))/2. With a closing c,
/// it computes (a + b)/2·z + (b − a)/2·|B|·c(z/B).
struct LayerDesign {
  Stages stages;  ///< s, which all neurons of the layer share.
  std::vector<NeuronRole> roles;
  /// B: the polynomial holds on [−B, B]. A replaced neuron's B bounds its potential likewise, but
  /// no proof rests on it. A single polynomial holds from B·lowerEnd to B, and there B is negative
  /// for a neuron that reaches further below 0 than above.
  std::vector<double> scales;

  /// A smooth activation has no stages. All its neurons share one B and compute p(z/B), where p has
  /// these Chebyshev coefficients on [−1, 1]. Empty for other activations.
  std::vector<double> series;

  Closing closing;  ///< Empty in the classic form, and for a smooth activation.

  bool hasPolynomials() const;
  bool isSingle() const { return stages.empty() && !closing.series.empty(); }
  /// Where the polynomial holds for a neuron, rounded inward. Out of order if its scale is
  /// unusable.
  Interval intervalOf(std::size_t neuron) const;
  bool operator==(const LayerDesign&) const = default;
};

/// How the errors are followed to the outputs.
enum class ErrorBound {
  Jacobian,
  Ellipsoid,  ///< With one covered sample, also an ellipsoid, where that is affordable and smaller.
};

/// A polynomial network: all that verifyDesign() needs besides the network and the samples.
struct Design {
  DesignOptions options;
  std::vector<LayerDesign> layers;
  std::vector<std::size_t> covered;  ///< The samples that the certificate speaks of, ascending.
  /// Hints that make the proof repeatable: the samples to bound first, and how many of those get
  /// tuned slopes. No value of theirs can make a false design pass.
  std::vector<std::size_t> costliestSamples;
  std::size_t tunedSamples = 0;
  ErrorBound errorBound = ErrorBound::Jacobian;
  bool takesShortcuts = false;  ///< Whether the proof skips work that can gain little.

  bool operator==(const Design&) const = default;
};

/// Throws InputError unless the design has the network's layers and neurons.
void requireMatching(const Network& network, const Design& design);

/// A layer's activation levels and ciphertext products; 0 if it has no polynomial.
int layerDepth(const LayerDesign& layer, Backend backend);
int layerMultiplications(const LayerDesign& layer, Backend backend);

struct DesignCost {
  int depth = 0;            ///< Activation levels on the longest path.
  int depthWithLinear = 0;  ///< With one more for each linear layer on it.
  int multiplications = 0;  ///< Ciphertext products, with a layer's neurons in one ciphertext.
};

/// The most that these, one for each layer, add up to on any path to an output.
int longestPath(const Network& network, std::span<const int> depths);
DesignCost designCost(const Network& network, const Design& design);

/// The bootstraps with which the exported code runs the whole network, if the input and each
/// bootstrap have this many levels, and a layer is one ciphertext. Without skip connections no
/// fewer will do. Empty below leastLevelsBetween().
std::optional<int> countBootstraps(const Network& network, const Design& design, int levelsBetween);
int leastLevelsBetween(const Design& design);

/// The slopes a and b of a piecewise-linear activation, left and right of 0.
struct PieceSlopes {
  double lower;
  double upper;

  /// The slope of a neuron that one piece replaces.
  double of(NeuronRole role) const { return role == NeuronRole::LowerPiece ? lower : upper; }
};

PieceSlopes pieceSlopes(const Activation& activation);

}  // namespace ligar
