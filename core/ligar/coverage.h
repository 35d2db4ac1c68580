#pragma once

#include "core/ligar/budget.h"

namespace ligar {

/// The best certified iteration, or else the latest. There must be one.
const Iteration& reportedIteration(const Budget& budget);

/// The samples that the coverage leaves out of the certificate, ascending.
std::vector<std::size_t> leftOutSamples(const Budget& budget);

/// For each sample, an estimate of the total degree that its outputs ask for on the ranges of all.
/// These are the survey's loose costs, scaled so that no covered sample's exceeds the certified
/// total, which serves it too. Empty if the method does not rank samples.
std::vector<double> neededDegrees(const Budget& budget);

/// All samples, the costliest first. Empty if the method does not rank them.
std::vector<std::size_t> samplesByCost(const Budget& budget);

/// A lower coverage, in whole percent, that leaves out a few samples which carry nearly all the
/// cost. Empty if there are none such.
std::optional<double> suggestedCoverage(const Budget& budget);

}  // namespace ligar
