#pragma once

#include "core/design/polynomial_network.h"
#include "core/encryption/find_design.h"
#include "core/encryption/schedule.h"
#include "core/import/sample_file.h"
#include "tests/support/random_network.h"

namespace ligar::test {

/// Far too small to be secure, and so quick, but with the modulus of the largest secure one.
inline std::vector<encryption::Ring> toyRing(int logDegree) {
  return {{logDegree, encryption::secureRings().back().modulusBits}};
}

/// A network with its design for every input from −1 to 1.
struct BoxedDesign {
  BoxedDesign(Network original, DesignOptions options)
      : network(std::move(original)), box(boxSamples(network, "-1:1")) {
    found = findDesign(network, box, options).value();
  }

  encryption::Circuit circuit() const {
    return encryption::circuitOf(network, found.design, {box, &found.verdict});
  }
  encryption::Schedule plan(std::vector<encryption::Ring> rings, std::size_t samples) const {
    return planSchedule(circuit(), {encryption::budgetOf(found.design, found.verdict.provenError),
                                    samples, std::move(rings)})
        .value();
  }
  /// The first lies in a corner of the box.
  Matrix inputs(Random& random, std::size_t count) const {
    Matrix values = randomSamples(random, count, network.inputSize()).values;
    for (double& value : values.row(0)) value = std::copysign(1, value);
    return values;
  }
  Matrix outputs(const Matrix& values) const {
    return runPolynomials(network, found.design, values).outputs;
  }

  Network network;
  Samples box;
  DesignResult found;
};

}  // namespace ligar::test
