#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/ligar/budget.h"
#include "core/network/network.h"
#include "core/network/samples.h"

namespace ligar {

/// A network with its data, compiled into the program. scripts/make-examples makes the files.
struct Example {
  Network network;
  Samples samples;        ///< Labelled samples that the network was trained on.
  Samples holdout;        ///< Labelled samples that it never saw.
  BudgetOptions options;  ///< The parameters that the explorer opens it with.
};

/// Throws InputError, listing the examples, if there is none of this name.
Example loadExample(std::string_view name);
// Its parts by themselves. A `part` is "samples" or "holdout".
std::string_view exampleModel(std::string_view name);  ///< The network's ONNX file.
Network exampleNetwork(std::string_view name);
Samples exampleSamples(std::string_view name, std::string_view part);
BudgetOptions exampleOptions(std::string_view name);
bool exampleIsForEveryInput(std::string_view name);

/// The first is the one that the explorer opens by default.
std::vector<std::string> exampleNames();

}  // namespace ligar
