#pragma once

#include <optional>
#include <stop_token>

#include "core/network/network.h"
#include "core/network/samples.h"

namespace ligar::training {

/// The tuned network's outputs against the original's, on the test set.
struct Agreement {
  std::optional<double> sameClass;  ///< The fraction of samples. Empty unless there are classes.
  double typicalDifference = 0;     ///< The root mean square.
  double largestDifference = 0;
  /// For each output, 1 − (mean squared difference)/(the original's variance).
  std::vector<double> rSquared;
  /// The classes of which the tuned network keeps under half of the original's correct samples.
  std::vector<int> lostClasses;
  /// The classes with too few such samples to tell, in the test and training sets together.
  std::vector<int> rareClasses;

  /// Whether an output's R² is too low for the tuned network to stand in for the original.
  bool hasPoorOutput() const;
};

struct EvaluatedNetwork {
  const Network& network;
  Matrix testOutputs;
};

enum class OutputKind {
  Regression,
  Classes,
  Unknown,  ///< Judged as a regression, which must also lose no class.
};

/// The training samples also judge a class that is rare in `test`. The result is undefined after a
/// stop.
Agreement measureAgreement(const EvaluatedNetwork& original, const EvaluatedNetwork& tuned,
                           const Samples& test, const Samples& training, OutputKind kind,
                           const std::stop_token& stop);

}  // namespace ligar::training
