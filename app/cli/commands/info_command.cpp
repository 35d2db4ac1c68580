#include <fmt/format.h>

#include "app/cli/commands/command.h"
#include "app/cli/flags/input_flags.h"
#include "app/cli/output/text_table.h"
#include "core/export/option_names.h"
#include "core/import/text/text_content.h"
#include "core/network/polynomial_model.h"
#include "core/network/weight_table.h"

namespace ligar::cli {
namespace {

TextRow affineRow(TextRow row, const Affine& affine, std::string_view activation) {
  std::vector<std::string> sources;
  std::size_t weights = 0;
  std::size_t stored = 0;
  for (const Term& term : affine.terms) {
    sources.push_back(term.source == 0 ? "input" : layerName(term.source - 1));
    weights += term.weights.nonZeros();
    stored += term.weights.byOutput().storedWeights();
  }
  row.insert(row.end(), {std::to_string(affine.size()), std::string(activation),
                         fmt::to_string(fmt::join(sources, " + ")), std::to_string(weights),
                         std::to_string(stored)});
  return row;
}

std::string layerTable(const Network& network) {
  std::vector<TextRow> rows{{"Layer", "Name", "Kind", "Shape", "Size", "Activation", "Reads",
                             "Non-zero weights", "Stored"}};
  for (const Layer& layer : network.layers) {
    const LayerOrigin& origin = layer.origin;
    std::string kind = optionName(origin.kind);
    if (origin.round > 0) kind += fmt::format(", round {}", origin.round);
    rows.push_back(
        affineRow({std::to_string(rows.size()), origin.name.empty() ? "" : cited(origin.name), kind,
                   fmt::to_string(fmt::join(origin.shape, "×"))},
                  layer.potential, layer.activation->name()));
  }
  rows.push_back(affineRow({"output", "", "", ""}, network.output, "none"));
  return formatTable(rows);
}

std::string layerTable(const PolynomialModel& model) {
  std::vector<TextRow> rows{{"Operator", "Depth", "Multiplications"}};
  for (const OperatorCost& cost : model.operators)
    rows.push_back({cost.name, std::to_string(cost.depth), std::to_string(cost.multiplications)});
  rows.push_back(
      {"whole model", std::to_string(model.depth), std::to_string(model.multiplications)});
  return formatTable(rows) +
         "\n\nBoth count products of two values that depend on the input, for one sample.\n"
         "Depth is their number on the longest path.";
}

std::string summary(const Network& network) {
  return fmt::format("{} in {}", counted(network.neuronCount(), "neuron"),
                     counted(network.layers.size(), "activation layer"));
}

std::string summary(const PolynomialModel& model) {
  return fmt::format("already polynomial, depth {}", model.depth);
}

template <typename Model>
void show(const Model& model, const Normalisation& normalisation, Console& console) {
  console.print(fmt::format("{}: input of shape {}, {}, {}", model.source.name,
                            fmt::join(model.inputShape, " × "), summary(model),
                            counted(model.outputSize(), "output")));
  console.print(fmt::format("SHA-256 {}\n", model.source.sha256));
  console.print(layerTable(model));
  if (!model.source.notes.empty())
    console.print(
        fmt::format("\nFolded or dropped on import:\n  {}", fmt::join(model.source.notes, "\n  ")));
  console.writeReport(infoReport(model, normalisation));
}

class InfoCommand final : public Command {
 public:
  void declare(Flags& flags) override { inputs_.declareNetwork(flags); }

  ExitStatus run(Console& console) override {
    Inputs inputs{inputs_.networkSources()};
    readEitherKind(inputs);
    if (console.interrupted()) return ExitStatus::Interrupted;
    const Normalisation normalisation = inputs.sources.reading().normalisation;
    inputs.polynomial ? show(*inputs.polynomial, normalisation, console)
                      : show(*inputs.network, normalisation, console);
    return ExitStatus::Done;
  }

 private:
  InputFlags inputs_;
};

}  // namespace

const CommandEntry kInfo = entryOf<InfoCommand>(
    "info", "Show a network's layers and what reading it changed", "network.onnx");

}  // namespace ligar::cli
