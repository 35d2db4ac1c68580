#pragma once

#include "core/design/design.h"
#include "core/ligar/budget.h"
#include "core/support/option_name.h"

// The names that flags and JSON files use, in the order of each enum. The argument picks the enum.
namespace ligar {

inline std::vector<std::string> optionNames(Method) {
  return {"paper", "tight"};
}

inline std::vector<std::string> optionNames(RangeMethod) {
  return {"interval", "forward", "fastlin", "crown"};
}

inline std::vector<std::string> optionNames(LipschitzMethod) {
  return {"interval", "linear"};
}

inline std::vector<std::string> optionNames(StopReason) {
  return {"converged", "iteration_limit", "stopped"};
}

inline std::vector<std::string> optionNames(Backend) {
  return {"lattigo", "openfhe"};
}

inline std::vector<std::string> optionNames(Form) {
  return {"classic", "best"};
}

inline std::vector<std::string> optionNames(Scales) {
  return {"auto", "neuron", "layer"};
}

inline std::vector<std::string> optionNames(LayerKind) {
  return {"dense", "convolution", "average_pool", "max_pool", "maximum", "other"};
}

inline std::vector<std::string> optionNames(ChannelAxis) {
  return {"none", "first", "last"};
}

inline std::vector<std::string> optionNames(ErrorBound) {
  return {"jacobian", "ellipsoid"};
}

}  // namespace ligar
