#pragma once

#include <stop_token>

#include "core/encryption/circuit.h"
#include "core/encryption/ckks_parameters.h"

// Runs a circuit in the clear, with or without the noise of CKKS.
namespace ligar::encryption {

/// The inputs that take a value which must lie in [−1, 1] outside it.
std::vector<std::size_t> escapingInputs(const Circuit& circuit, const Matrix& inputs);

/// For each element of each node, its largest magnitude over `inputs`.
std::vector<std::vector<double>> measureMagnitudes(const Circuit& circuit, const Matrix& inputs);

/// Rows of `inputs` for Circuit::probes, from the largest norm to the smallest. Neither this nor
/// selectNoisiestInput() depends on the order of the rows.
Matrix selectProbes(const Circuit& circuit, const Matrix& inputs);

/// The row of `inputs` whose outputs are most sensitive to noise. It simulates every row.
Matrix selectNoisiestInput(const Circuit& circuit, const Matrix& inputs,
                           const std::stop_token& stop = {});

/// An estimate of the most that noise moves an output; infinite if it makes a polynomial overflow.
/// It is from runs on the circuit's probes and noisiest input, with some potentials moved to where
/// they are frail. It is infinite too if stopped.
double estimateNoise(const Circuit& circuit, const CkksParameters& parameters,
                     const std::stop_token& stop = {});

}  // namespace ligar::encryption
