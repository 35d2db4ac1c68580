#include "core/study/inputs.h"

#include "core/import/input_normalisation.h"
#include "core/import/network_file.h"
#include "core/network/batch_entry.h"
#include "core/network/weights_digest.h"
#include "core/numeric/rounding.h"
#include "core/study/examples.h"
#include "core/support/digest.h"
#include "core/support/files.h"
#include "core/support/refusal.h"

namespace ligar {
namespace {

template <typename Model>
std::shared_ptr<const Model> normalised(Model model, const InputSource& source) {
  return std::make_shared<const Model>(withNormalisedInput(
      std::move(model), source.normalisation.mean, source.normalisation.deviation));
}

Samples readFromSource(const Network* network, const InputSources& sources, InputRole role,
                       const Samples* others) {
  const InputSource& source = sources.parts.at(role);
  Samples samples;
  if (source.box) {
    if (network == nullptr) refuse("A box needs a network, so open one first.");
    samples = boxSamples(*network, *source.box);
  } else if (source.path.empty()) {
    samples = exampleSamples(sources.example, role == InputRole::Samples ? "samples" : "holdout");
    if (source.limit) samples = samples.first(*source.limit);
  } else {
    SampleOptions options{.limit = source.limit,
                          .scale = source.scale,
                          .labelColumn = source.labelColumn,
                          .channelsLast = source.channelsLast};
    if (others != nullptr) options.classes = others->classes;
    if (const auto labels = sources.parts.find(labelsOf(role)); labels != sources.parts.end())
      options.labels = labels->second.path;
    samples = network != nullptr ? readSamplesFor(*network, source.path, options)
                                 : readSamples(source.path, options);
  }
  if (network != nullptr) requireMatching(*network, samples);
  return samples;
}

std::optional<Samples> readIfFitting(const Network& network, const InputSources& sources) {
  try {
    return readFromSource(&network, sources, InputRole::Samples, nullptr);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

std::shared_ptr<const Samples> readSampleSet(Inputs& inputs, InputRole role) {
  const Samples* others = role == InputRole::Holdout ? inputs.samples.get() : nullptr;
  Samples samples;
  try {
    samples = readFromSource(inputs.network.get(), inputs.sources, role, others);
  } catch (const InputError&) {
    // Samples that do not fill a fixed batch may each be one entry of it.
    const bool mayChange = inputs.network && role == InputRole::Samples;
    auto entry = mayChange ? batchEntry(*inputs.network) : std::nullopt;
    auto entries = entry ? readIfFitting(*entry, inputs.sources) : std::nullopt;
    if (!entry || !entries) throw;
    samples = std::move(*entries);
    inputs.network = std::make_shared<const Network>(std::move(*entry));
  }
  auto& parts = inputs.sources.parts;
  parts.at(role).sha256 = samples.source.sha256;
  parts.at(role).readingRevision = samples.source.readingRevision;
  if (const auto labels = parts.find(labelsOf(role)); labels != parts.end())
    labels->second.sha256 = digest(readBytes(labels->second.path));
  return std::make_shared<const Samples>(std::move(samples));
}

void readHoldout(Inputs& inputs) {
  inputs.holdout = readSampleSet(inputs, InputRole::Holdout);
  // Accuracy and errors are measured on points.
  if (!inputs.holdout->radii.empty())
    refuse("{}: holds boxes, but a test set must be single samples", inputs.holdout->source.name);
}

Network readNetworkFrom(const InputSource& source, const std::string& example) {
  if (!source.normalisation.normalisedUnits)
    return source.path.empty() ? exampleNetwork(example) : readNetwork(source.path);
  if (source.path.empty()) refuse("Only a .nnet file defines normalised units.");
  return readInNormalisedUnits(source.path);
}

void inspectSamples(Inputs& inputs) {
  const Samples& samples = *inputs.samples;
  const auto values = samples.values.values();
  const auto radii = samples.radii.values();
  if (values.empty()) refuse("{}: there are no samples", samples.source.name);
  inputs.valueRange = {values.front(), values.front()};
  for (std::size_t at = 0; at < values.size(); ++at) {
    const double radius = radii.empty() ? 0 : radii[at];
    inputs.valueRange = hull(inputs.valueRange, {values[at] - radius, values[at] + radius});
  }
  inputs.warnings.clear();
  inputs.wholeBox.reset();
  if (const InputReading reading = inputs.sources.reading();
      inputs.network && !reading.box && inputs.valueRange.magnitude() < kLargestBound) {
    inputs.wholeBox = std::make_shared<const WholeBox>(
        wholeBoxOf(*inputs.network, &samples, reading.scale.value_or(1)));
  }
  if (inputs.network) {
    inputs.warnings = inputs.polynomial ? checkSamples(*inputs.polynomial, samples)
                                        : checkSamples(*inputs.network, samples);
  }
}

}  // namespace

InputSources InputSources::ofExample(std::string name, std::optional<std::size_t> sampleLimit) {
  using enum InputRole;
  return {std::move(name), {{Network, {}}, {Samples, {.limit = sampleLimit}}, {Holdout, {}}}};
}

void InputSources::setFile(InputRole role, const std::filesystem::path& path,
                           const SampleOptions& options) {
  remove(role);
  parts[role] = {.path = path,
                 .limit = options.limit,
                 .scale = options.scale,
                 .labelColumn = options.labelColumn,
                 .channelsLast = options.channelsLast};
  if (options.labels) parts[labelsOf(role)].path = *options.labels;
}

void InputSources::setBox(const std::string& box) {
  remove(InputRole::Samples);
  parts[InputRole::Samples].box = box;
}

void InputSources::remove(InputRole role) {
  parts.erase(role);
  parts.erase(labelsOf(role));
}

InputReading InputSources::reading() const {
  InputReading how;
  if (const auto samples = parts.find(InputRole::Samples); samples != parts.end())
    how = {samples->second.scale,
           samples->second.labelColumn,
           {},
           samples->second.box,
           samples->second.channelsLast};
  if (const auto network = parts.find(InputRole::Network); network != parts.end())
    how.normalisation = network->second.normalisation;
  return how;
}

SampleOptions InputSources::holdoutOptions() const {
  const InputReading how = reading();
  return {.scale = how.scale, .labelColumn = how.labelColumn, .channelsLast = how.channelsLast};
}

InputReading Inputs::reading() const {
  return everyInput ? wholeBox->applyTo(sources.reading()) : sources.reading();
}

bool Inputs::isHoldoutUnseen() const {
  if (!holdout || !sources.parts.contains(InputRole::Holdout)) return false;
  const std::string& sha256 = holdout->source.sha256;
  const auto samplesSource = sources.parts.find(InputRole::Samples);
  return (samplesSource == sources.parts.end() || samplesSource->second.sha256 != sha256) &&
         !(network && network->tuning && network->tuning->samplesSha256 == sha256);
}

Inputs Inputs::withWholeBox() const {
  Inputs inputs = *this;
  if (everyInput) return inputs;
  inputs.everyInput = true;
  inputs.samples = {wholeBox, &wholeBox->samples};
  if (!holdout && samples && samples->radii.empty()) inputs.holdout = samples;
  return inputs;
}

void readInput(Inputs& inputs, InputRole role) {
  if (role == InputRole::Network) {
    InputSource& source = inputs.sources.parts.at(role);
    inputs.network = normalised(readNetworkFrom(source, inputs.sources.example), source);
    source.sha256 = inputs.network->source.sha256;
    source.weightsSha256 = weightsDigest(*inputs.network);
  } else if (role == InputRole::Holdout) {
    readHoldout(inputs);
  } else {
    inputs.samples = readSampleSet(inputs, role);
    inspectSamples(inputs);
    // The test set's class names are numbered like the samples'.
    if (inputs.holdout && !inputs.holdout->classes.empty() &&
        inputs.holdout->classes != inputs.samples->classes)
      readHoldout(inputs);
  }
}

void readEitherKind(Inputs& inputs) {
  const InputSource& source = inputs.sources.parts.at(InputRole::Network);
  if (source.path.empty() || source.normalisation.normalisedUnits)
    return readInput(inputs, InputRole::Network);
  NetworkOrPolynomial model = readModel(source.path);
  if (auto* polynomial = std::get_if<PolynomialModel>(&model)) {
    inputs.polynomial = normalised(std::move(*polynomial), source);
    inputs.network = std::make_shared<const Network>(inputs.polynomial->outline());
  } else {
    inputs.network = normalised(std::get<Network>(std::move(model)), source);
  }
}

StagedNetwork readStages(const Inputs& inputs) {
  const InputSource& source = inputs.sources.parts.at(InputRole::Network);
  if (source.path.empty()) {
    return parseStages(exampleModel(inputs.sources.example), std::nullopt, *inputs.network,
                       source.normalisation);
  }
  return parseStages(readBytes(source.path), std::filesystem::absolute(source.path).parent_path(),
                     *inputs.network, source.normalisation);
}

Inputs readInputs(Inputs inputs) {
  const auto& parts = inputs.sources.parts;
  if (!inputs.network && parts.contains(InputRole::Network)) readInput(inputs, InputRole::Network);
  if (!inputs.samples && parts.contains(InputRole::Samples)) readInput(inputs, InputRole::Samples);
  if (!inputs.holdout && parts.contains(InputRole::Holdout)) readInput(inputs, InputRole::Holdout);
  return inputs;
}

Inputs readAgain(InputSources sources, const InputReading& reading) {
  if (sources.reading().box) sources.remove(InputRole::Samples);
  if (reading.box) sources.setBox(*reading.box);
  for (auto& [role, part] : sources.parts) {
    if (role == InputRole::Network) part.normalisation = reading.normalisation;
    if ((role != InputRole::Samples && role != InputRole::Holdout) || part.path.empty()) continue;
    part.scale = reading.scale;
    part.labelColumn = reading.labelColumn;
    part.channelsLast = reading.channelsLast;
  }
  return readInputs({std::move(sources)});
}

}  // namespace ligar
