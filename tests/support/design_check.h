#pragma once

#include <gtest/gtest.h>

#include "core/design/design_search.h"
#include "core/design/polynomial_network.h"
#include "core/network/evaluation.h"
#include "tests/support/perturbed_run.h"

namespace ligar::test {

/// Runs the real polynomial network on points around the covered samples, most of them corners.
inline void expectWithinCertificate(const Network& network, const Samples& samples,
                                    const DesignResult& result) {
  Random random(7);
  const Design& design = result.design;
  Matrix inputs(48, network.inputSize());
  for (std::size_t row = 0; row < inputs.rows(); ++row) {
    const std::size_t sample = design.covered[row % design.covered.size()];
    std::ranges::copy(randomInput(random, samples.values.row(sample), design.options.region),
                      inputs.row(row).begin());
    for (std::size_t i = 0; !samples.radii.empty() && i < inputs.columns(); ++i)
      inputs(row, i) += samples.radii(sample, i) * std::clamp(uniform(random, -2, 2), -1.0, 1.0);
  }
  const Matrix exact = evaluate(network, inputs);
  const PolynomialRun run = runPolynomials(network, design, inputs);
  EXPECT_EQ(std::ranges::count(run.escaped, 1), 0);
  for (std::size_t i = 0; i < exact.values().size(); ++i) {
    // Both runs round, which the certificate does not speak of.
    ASSERT_NEAR(run.outputs.data()[i], exact.data()[i],
                result.verdict.provenError.value() + 1e-12 * (1 + std::abs(exact.data()[i])));
  }
}

}  // namespace ligar::test
