#pragma once

#include <vector>

namespace ligar {

/// One polynomial that a layer could use.
struct DepthOption {
  int depth;
  double error;
};

/// Choose an option for each layer. Constraint r then bounds the output's error by
/// constants[r] + Σₖ weights[r][k]·errorₖ.
struct DepthProblem {
  std::vector<std::vector<DepthOption>> options;  ///< At least one for each layer.
  std::vector<std::vector<double>> weights;
  std::vector<double> constants;
};

struct DepthChoice {
  std::vector<std::size_t> options;  ///< The index chosen in each layer.
  int depth = 0;                     ///< Summed over the layers.
  double error = 0;                  ///< Under the worst constraint.
};

/// The choices that no other found beats in both depth and error, by ascending depth.
std::vector<DepthChoice> tradeDepthForError(const DepthProblem& problem);

}  // namespace ligar
