#include "core/encryption/admission.h"

#include "core/design/polynomial_network.h"
#include "core/encryption/simulation.h"

namespace ligar::encryption {

std::optional<Inadmissible> checkInputs(const Circuit& circuit, const Matrix& inputs) {
  Inadmissible found;
  for (std::size_t row = 0; row < inputs.rows(); ++row) {
    for (std::size_t i = 0; i < circuit.box.size(); ++i) {
      if (circuit.box[i].contains(circuit.limited(i, inputs(row, i)))) continue;
      found.samples.push_back(row);
      if (!found.outsideAt) found.outsideAt = i;
      break;
    }
  }
  if (found.samples.empty()) found.samples = escapingInputs(circuit, inputs);
  if (found.samples.empty()) return std::nullopt;
  return found;
}

double largestDifference(const Matrix& left, const Matrix& right) {
  return compareOutputs(left, right, kInfinity).largest;
}

}  // namespace ligar::encryption
