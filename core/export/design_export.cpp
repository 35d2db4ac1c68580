#include "core/export/design_export.h"

#include <cmath>
#include <fmt/core.h>

#include "core/export/export_statement.h"
#include "core/export/fhe/fhe_source.h"
#include "core/export/fhe/source_text.h"
#include "core/export/onnx/polynomial_onnx.h"
#include "core/polynomial/chebyshev.h"
#include "core/support/prose.h"
#include "core/support/refusal.h"

namespace ligar {
namespace {

constexpr const char* kOutputFactorsNotice =
    "\nSOME LAYERS HAVE OUTPUT FACTORS. Multiply every weight that reads such a layer by the "
    "factor of\n"
    "the neuron that it reads.\n";

bool isOddSeries(const std::vector<double>& series) {
  if (series.empty() || series.size() % 2 != 0 || series.size() > kMaxStageDegree + 1) return false;
  for (std::size_t k = 0; k < series.size(); k += 2) {
    if (series[k] != 0 || !std::isfinite(2 * series[k + 1])) return false;
  }
  return true;
}

void requireExportable(const LayerDesign& layer, const std::string& place) {
  if (!std::ranges::all_of(layer.stages, isOddSeries))
    refuse("its {} has a stage that is not an odd series of degree 1 to {}", place,
           kMaxStageDegree);
  const auto doubles = [](double coefficient) { return std::isfinite(2 * coefficient); };
  if (layer.series.size() == 1 || !std::ranges::all_of(layer.series, doubles))
    refuse("its {} has a series that is constant or overflows", place);
  if (!std::ranges::all_of(inDoublings(layer.closing.series), doubles))
    refuse("its {} has a closing that overflows", place);
  for (std::size_t i = 0; i < layer.scales.size(); ++i) {
    const double scale = layer.scales[i];
    const bool divides = layer.roles[i] == NeuronRole::Polynomial;
    if (!divides && !layer.series.empty())
      refuse("its {} is smooth, but replaces neuron {} by a linear piece", place, i + 1);
    if (!std::isfinite(scale) ||
        (divides && !(layer.intervalOf(i).width() > 0 && std::isfinite(1 / scale))))
      refuse("its {} gives neuron {} the unusable scale {}", place, i + 1, scale);
  }
}

/// Such as "0-4, 7".
std::string indexRuns(const std::vector<std::size_t>& indices) {
  std::vector<std::string> runs;
  for (std::size_t first = 0, last = 0; first < indices.size(); first = ++last) {
    while (last + 1 < indices.size() && indices[last + 1] == indices[last] + 1) ++last;
    runs.push_back(first == last ? std::to_string(indices[first])
                                 : fmt::format("{}-{}", indices[first], indices[last]));
  }
  return wrappedList(runs, "  ");
}

std::string limitsText(const Network& network) {
  if (network.inputLimits.empty()) return {};
  std::vector<std::string> limits;
  for (const Interval& limit : network.inputLimits)
    limits.push_back(fmt::format("[{}, {}]", limit.lower, limit.upper));
  return fmt::format(
      "CLAMP THE INPUTS FIRST, in the clear: the {} does, and no polynomial can.\n"
      "Their limits, in order:\n{}\n\n",
      describeReferenceNetwork(network), wrappedList(limits, "  "));
}

std::string certificateText(const Network& network, const Design& design,
                            const ExportCertificate& certificate) {
  if (!certificate.error && certificate.measuredError) {
    return fmt::format(
        "MEASURED, NOT CERTIFIED: no bound on this network's error is proven, for any input.\n"
        "In double precision and without noise, the largest error of an output was {}\n"
        "on the samples of {}, by which the polynomials were chosen.\n"
        "Other inputs can err by more, or leave a polynomial's interval and give garbage.\n",
        *certificate.measuredError,
        certificate.samplesName.empty() ? "a file" : stringLiteral(certificate.samplesName));
  }
  if (!certificate.error) return "NOT CERTIFIED: no bound on this network's error is proven.\n";
  const InputRegion& region = design.options.region;
  const std::string clip =
      region.clip ? fmt::format(" and inside [{}, {}]", region.clip->lower, region.clip->upper)
                  : "";
  const bool onlyBox = certificate.wholeBox && region.radius == 0 && design.covered.size() == 1;
  const std::string name = stringLiteral(certificate.samplesName);
  const std::string inputs =
      onlyBox ? "in " + name
              : fmt::format("within {} (maximum norm) of a covered sample", region.radius);
  const std::string covered = fmt::format(
      "It covers {} of {}, counted from 0:\n{}\n", counted(design.covered.size(), "sample"),
      certificate.samplesName.empty() ? "the samples' file" : name, indexRuns(design.covered));
  return fmt::format(
      "Certificate, as the design records it (`ligar verify` proves it again):\n"
      "no output differs from the {}'s by more than {}\n"
      "for any input {}{}.\n"
      "It assumes exact arithmetic, but for an error of {} in each polynomial activation.\n"
      "Other inputs can leave a polynomial's interval, and then the outputs are garbage.\n{}",
      describeReferenceNetwork(network), *certificate.error, inputs, clip,
      design.options.noiseReserve, onlyBox ? "" : covered);
}

}  // namespace

void requireExportable(const Network& network, const Design& design) {
  network.validate();
  requireMatching(network, design);
  for (std::size_t index = 0; index < design.layers.size(); ++index) {
    withContext("the design cannot be exported",
                [&] { requireExportable(design.layers[index], layerName(index)); });
  }
}

std::string_view describeReferenceNetwork(const Network& network) {
  return network.tuning ? "tuned network" : "original network";
}

std::string exportDescription(const Network& network, const Design& design, const DesignCost& cost,
                              const ExportCertificate& certificate, std::string_view preface) {
  return fmt::format(
      "Polynomial activations from LiGAR Explorer for the network {},\nSHA-256 {}.\n"
      "The longest path takes {} levels in activations, and {} with the linear layers.\n\n{}{}{}{}",
      stringLiteral(network.source.name), stringLiteral(network.source.sha256), cost.depth,
      cost.depthWithLinear, preface, certificateText(network, design, certificate),
      certificate.remarks,
      noteList(
          fmt::format("\nThe {} is that file, read as follows:", describeReferenceNetwork(network)),
          network.source.notes));
}

std::string exportDesign(const Network& network, const Design& design, ExportFormat format,
                         const ExportCertificate& certificate) {
  requireExportable(network, design);
  const std::string description = exportDescription(
      network, design, exportCost(network, design, format), certificate, limitsText(network));
  if (format == ExportFormat::Onnx) return toPolynomialOnnx(network, design, description);

  const FheSource& source = format == ExportFormat::OpenFhe ? kOpenFheSource : kLattigoSource;
  const bool hasFactors = std::ranges::any_of(design.layers, &LayerDesign::isSingle);
  std::string text =
      lineComments(description + (hasFactors ? kOutputFactorsNotice : "")).append(source.opening);
  for (std::size_t index = 0; index < network.layers.size(); ++index)
    text += source.entry(network.layers[index], design.layers[index]);
  return text.append(source.closing);
}

DesignCost exportCost(const Network& network, Design design, ExportFormat format) {
  if (format == ExportFormat::OpenFhe) design.options.composite.backend = Backend::OpenFhe;
  if (format == ExportFormat::Lattigo) design.options.composite.backend = Backend::Lattigo;
  return designCost(network, design);
}

}  // namespace ligar
