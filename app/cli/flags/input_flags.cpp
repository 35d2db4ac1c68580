#include "app/cli/flags/input_flags.h"

#include <fmt/format.h>

#include "core/numeric/rounding.h"
#include "core/study/examples.h"
#include "core/support/prose.h"
#include "core/support/refusal.h"

namespace ligar::cli {
namespace {

std::string describeWarning(const SampleWarning& warning) {
  using enum SampleWarning::Kind;
  if (warning.kind == LooksUnscaled) {
    return fmt::format(
        "the values are whole numbers up to {}, like unscaled pixels. If the network takes 0 to 1, "
        "add --scale {}.",
        warning.value, 1 / warning.reference);
  }
  if (warning.kind == AccuracyAtChance) {
    return fmt::format(
        "the accuracy is {:.1f}%, and guessing gives {:.1f}%. Check --scale, --mean, --std and the "
        "labels.{}",
        100 * warning.value, 100 * warning.reference,
        warning.mayBeChannelsLast ? " If the images are stored pixel by pixel, add --channels-last."
                                  : "");
  }
  if (warning.kind == OutsideLimits) {
    constexpr std::size_t kMostListed = 10;
    std::vector<std::size_t> listed = warning.inputs;
    listed.resize(std::min(listed.size(), kMostListed));
    for (std::size_t& input : listed) ++input;
    return fmt::format(
        "the network clamps {} to the limits in its file: {}{}, counted from 1. Results hold for "
        "the clamped values.{}",
        counted(warning.inputs.size(), "input"), fmt::join(listed, ", "),
        warning.inputs.size() > kMostListed ? ", …" : "",
        warning.mayBeNormalised
            ? " If the values are in the file's normalised units, add --normalised-units."
            : "");
  }
  return fmt::format("the labels reach {}, but the network has {} classes, counted from 0.",
                     warning.value, warning.reference);
}

Inputs readAndRemark(Inputs inputs, Console& console) {
  inputs = readInputs(std::move(inputs));
  console.showNotes(inputs.network->source);
  showSampleWarnings(*inputs.samples, inputs.warnings, console);
  return inputs;
}

template <typename Value>
void takeRecorded(Value& given, const Value& recorded, std::string_view flag) {
  if (given != Value{} && given != recorded)
    refuse("The design records how to read its inputs; leave out {}.", flag);
  given = recorded;
}

}  // namespace

void showSampleWarnings(const Samples& samples, const std::vector<SampleWarning>& warnings,
                        Console& console) {
  console.showNotes(samples.source);
  for (const SampleWarning& warning : warnings)
    console.remark(fmt::format("Warning: {}: {}", samples.source.name, describeWarning(warning)));
}

void printClamping(const Inputs& inputs, Console& console) {
  for (const SampleWarning& warning : inputs.warnings) {
    if (warning.kind == SampleWarning::Kind::OutsideLimits)
      console.print("But " + describeWarning(warning));
  }
}

void declareSampleOptions(Flags& flags, SampleOptions& options) {
  Flags group = flags.under("Samples");
  group.custom("--labels", "FILE", "A class for each sample",
               [&options](const std::string& text) { options.labels = text; });
  group.custom("--label-column", "first|last|none|NAME",
               "The column of a table that holds the classes",
               [&options](const std::string& text) { options.labelColumn = text; });
  group.custom("--limit", "N", "Use only the first N samples", [&options](const std::string& text) {
    options.limit = parseInteger(text, 1, std::numeric_limits<std::size_t>::max());
  });
  group.custom(
      "--scale", "X", "Multiply the samples by X; without it, bytes are divided by 255",
      [&options](const std::string& text) { options.scale = parseNumber(text, Sign::Positive); });
  group.toggle("--channels-last", options.channelsLast,
               "Flat images hold all channels of one pixel after another");
}

void declareNormalisation(Flags& flags, Normalisation& normalisation) {
  Flags group = flags.under("Normalisation that the model leaves to its caller");
  group.numbers("--mean", normalisation.mean, Sign::Any,
                "Subtract this: one value, or one a channel or input");
  group.numbers("--std", normalisation.deviation, Sign::Positive,
                "Then divide by this; δx stays in the samples' units");
  group.toggle("--normalised-units", normalisation.normalisedUnits,
               "The inputs are in a .nnet file's normalised units");
}

void declareBox(Flags& flags, std::optional<std::string>& box) {
  flags.under("Samples").custom("--box", "LO:HI[,...]",
                                "In place of samples: limits for all inputs, or for each",
                                [&box](const std::string& text) { box = text; });
}

void InputFlags::declareNetwork(Flags& flags) {
  flags.path("NETWORK", network_, "The network (ONNX or .nnet)");
  flags.choice("--example", example_, exampleNames(), "A built-in example in place of the files");
  declareNormalisation(flags, normalisation_);
}

void InputFlags::declareNetworkAndSamples(Flags& flags) {
  declareNetwork(flags);
  flags.path("SAMPLES", samples_, "Its inputs: NPY, NPZ, IDX, a table, images or VNN-LIB boxes");
  declareSampleOptions(flags, options_);
  declareBox(flags, box_);
}

void InputFlags::declareNetworkAndImages(Flags& flags) {
  declareNetwork(flags);
  flags.path("--images", samples_, "The training samples");
  declareSampleOptions(flags, options_);
}

void InputFlags::declareEveryInput(Flags& flags) {
  flags.under("Samples").toggle(
      "--every-input", everyInput_,
      "Certify the whole range that the data allow, not only the samples");
}

void InputFlags::readLike(const InputReading& recorded) {
  takeRecorded(normalisation_.mean, recorded.normalisation.mean, "--mean");
  takeRecorded(normalisation_.deviation, recorded.normalisation.deviation, "--std");
  takeRecorded(normalisation_.normalisedUnits, recorded.normalisation.normalisedUnits,
               "--normalised-units");
  if (samples_.empty() && example_.empty() && !box_) box_ = recorded.box;
  if (samples_.empty()) return;
  if (!options_.scale) options_.scale = recorded.scale;
  if (!options_.labelColumn) options_.labelColumn = recorded.labelColumn;
  options_.channelsLast = options_.channelsLast || recorded.channelsLast;
}

void InputFlags::readAsRecorded(std::size_t limit, const InputReading& recorded) {
  if (recorded.everyInput || recorded.boxOrigin) {
    // The samples only chose the box, which the design records.
    samples_.clear();
    options_ = {};
    return readAsRecorded(limit, {.normalisation = recorded.normalisation, .box = recorded.box});
  }
  if (recorded.box && !samples_.empty())
    refuse("The design was made for the box {}; leave out SAMPLES.", *recorded.box);
  readLike(recorded);
  takeRecorded(options_.limit, {limit}, "--limit");
  takeRecorded(options_.scale, recorded.scale, "--scale");
  takeRecorded(options_.labelColumn, recorded.labelColumn, "--label-column");
  takeRecorded(options_.channelsLast, recorded.channelsLast, "--channels-last");
  takeRecorded(box_, recorded.box, "--box");
}

Inputs InputFlags::load(Console& console, const std::optional<Interval>& clip) const {
  if (everyInput_ && box_) refuse("--every-input chooses the box, so give it or --box, not both.");
  const bool networkOnly = everyInput_ && example_.empty() && samples_.empty();
  Inputs inputs =
      networkOnly ? readInputs({networkSources()}) : readAndRemark({sources()}, console);
  if (networkOnly) console.showNotes(inputs.network->source);
  // Limits beyond any bound leave the inputs as good as unlimited.
  const bool clipIsBox = clip && clip->magnitude() < kLargestBound;
  if (clipIsBox || networkOnly) {
    inputs.wholeBox = std::make_shared<const WholeBox>(
        clipIsBox ? wholeBoxOf(*inputs.network, *clip) : wholeBoxOf(*inputs.network, nullptr));
  }
  if (!everyInput_) return inputs;
  if (!inputs.wholeBox)
    refuse("{}: its values are too large for layer 1 to be bounded. Try --scale.",
           inputs.samples->source.name);
  console.remark(inputs.wholeBox->samples.source.notes.back());
  return inputs.withWholeBox();
}

Inputs InputFlags::loadEitherKind(Console& console) const {
  Inputs inputs{sources()};
  readEitherKind(inputs);
  return readAndRemark(std::move(inputs), console);
}

InputSources InputFlags::networkSources() const {
  if (example_.empty() && network_.empty())
    refuse("NETWORK is missing. Name a file, or try --example spirals.");
  if (!example_.empty() && !network_.empty())
    refuse("--example stands in for the files, so give one or the other.");
  auto sources =
      example_.empty() ? InputSources() : InputSources::ofExample(example_, options_.limit);
  sources.parts[InputRole::Network] = {.path = network_, .normalisation = normalisation_};
  return sources;
}

InputSources InputFlags::sources() const {
  InputSources sources = networkSources();
  if (example_.empty() && !givesSamples())
    refuse("SAMPLES is missing. Name a file after the network's, or give --box LO:HI.");
  if (box_ && !samples_.empty()) refuse("--box stands in for SAMPLES, so give one or the other.");
  if (samples_.empty() &&
      (options_.labels || options_.scale || options_.labelColumn || options_.channelsLast)) {
    refuse(
        "--labels, --label-column, --channels-last and --scale apply to a file of samples, not to "
        "{}.",
        box_ ? "--box" : "--example");
  }
  if (box_) sources.setBox(*box_);
  if (!samples_.empty()) sources.setFile(InputRole::Samples, samples_, options_);
  return sources;
}

void HoldoutFlags::declare(Flags& flags, const std::string& help, const std::string& name,
                           const std::string& labelsName) {
  name_ = flags.path(name, samples_, help).name();
  labelsName_ = flags.path(labelsName, labels_, "A class for each of its samples").name();
}

bool HoldoutFlags::addTo(Inputs& inputs, Console& console) const {
  if (samples_.empty() && !labels_.empty()) refuse("{} needs {}.", labelsName_, name_);
  if (samples_.empty()) return false;
  SampleOptions options = inputs.sources.holdoutOptions();
  if (!labels_.empty()) options.labels = labels_;
  inputs.sources.setFile(InputRole::Holdout, samples_, options);
  readInput(inputs, InputRole::Holdout);
  showSampleWarnings(*inputs.holdout, checkSamples(*inputs.network, *inputs.holdout), console);
  return true;
}

}  // namespace ligar::cli
