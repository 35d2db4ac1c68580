#pragma once

#include "core/design/verification.h"
#include "core/ligar/binding_rows.h"
#include "core/ligar/failure.h"

namespace ligar {

/// verifyDesign() but for δε, with the rows that the search plans from.
struct DesignPass {
  Verdict verdict;
  std::vector<std::vector<double>> rows;
};

/// A verdict with each layer's and each neuron's error, and a reason if one has no proof.
Verdict provePolynomials(const Network& network, const Design& design);

std::optional<DesignPass> runDesignPass(const Network& network, const Samples& samples,
                                        const Design& design, const JobControl& control);

/// Makes a layer's polynomial and scales for these ranges.
using LayerFitter = std::function<LayerDesign(std::size_t layer, std::span<const Interval> ranges)>;

/// The same for a design with one covered sample, whose layers it sets as it reaches them. A
/// layer's ranges depend only on earlier errors, so its intervals fit without a second try.
std::optional<DesignPass> runFittingPass(const Network& network, const Samples& samples,
                                         Design& design, const LayerFitter& fit,
                                         const JobControl& control);

/// Makes the verdict not hold, for this reason.
void failVerdict(Verdict& verdict, Failure failure);

/// Fails a verdict in which some ε is above δε, and then returns the largest.
std::optional<double> enforceErrorLimit(const DesignOptions& options, Verdict& verdict);

/// What multiplies a layer's error on [−1, 1] to give each neuron's: |B·(b − a)|, or 0 if replaced.
/// A smooth activation's error is absolute already.
std::vector<double> errorScales(const Activation& activation, const LayerDesign& layer);

}  // namespace ligar
