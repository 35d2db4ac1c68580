#include "core/study/pins.h"

#include <algorithm>
#include <fmt/core.h>
#include <utility>

#include "core/network/evaluation.h"
#include "core/study/study.h"

namespace ligar {
namespace {

/// Whether the same is read for a role, wherever its file is.
bool sameContent(const InputSources& a, const InputSources& b, InputRole role) {
  const auto contentOf = [role](const InputSources& sources) -> std::optional<InputSource> {
    const auto part = sources.parts.find(role);
    if (part == sources.parts.end()) return std::nullopt;
    InputSource content = part->second;
    content.path.clear();
    return content;
  };
  return contentOf(a) == contentOf(b);
}

/// Trials measure accuracy, so they do not carry over to other labels or another test set.
Run carriedOver(Run pin, const InputSources& from, const InputSources& to) {
  if (!sameContent(from, to, InputRole::Labels)) pin.onSamples.reset();
  if (!sameContent(from, to, InputRole::Holdout) ||
      !sameContent(from, to, InputRole::HoldoutLabels))
    pin.onHoldout.reset();
  return pin;
}

void appendNewPins(std::vector<Run>& pins, const InputSources& own, std::span<const Run> offered,
                   const InputSources& theirs) {
  for (const Run& other : offered) {
    if (holdsRequest(pins, other)) continue;
    Run pin = carriedOver(other, theirs, own);
    for (int number = 2; std::ranges::count(pins, pin.name, &Run::name) > 0; ++number)
      pin.name = fmt::format("{} ({})", other.name, number);
    pins.push_back(std::move(pin));
  }
}

auto findInputs(std::vector<PinnedInputs>& all, const InputSources& sources) {
  return std::ranges::find_if(
      all, [&](const PinnedInputs& one) { return sameNetworkAndSamples(one.sources, sources); });
}

/// The list that holds a pin, and its place there.
std::pair<std::vector<Run>*, std::size_t> locatePin(Pins& all, std::size_t index) {
  std::vector<Run>* list = &all.pins;
  for (auto other = all.otherInputs.begin(); index >= list->size(); list = &(other++)->pins)
    index -= list->size();
  return {list, index};
}

}  // namespace

std::optional<Accuracy> measureAccuracy(const Inputs& inputs, const std::stop_token& stop) {
  const bool tests = inputs.holdout && !inputs.holdout->labels.empty();
  const Samples& samples = tests ? *inputs.holdout : *inputs.samples;
  if (samples.labels.empty()) return std::nullopt;
  const Matrix outputs = evaluate(*inputs.network, samples.values, {}, stop);
  if (stop.stop_requested()) return std::nullopt;
  return Accuracy{accuracy(outputs, samples.labels, decisionThreshold(*inputs.network)),
                  samples.size()};
}

std::string samplesNameOf(const Inputs& inputs) {
  return inputs.sources.reading().box.value_or(inputs.samples->source.name);
}

bool sameNetworkAndSamples(const InputSources& a, const InputSources& b) {
  return sameContent(a, b, InputRole::Network) && sameContent(a, b, InputRole::Samples);
}

std::vector<Pins::Listed> Pins::listedPins() const {
  std::vector<Listed> listed;
  listed.reserve(pins.size());
  for (const Run& pin : pins) listed.push_back({&pin, nullptr});
  for (const PinnedInputs& other : otherInputs)
    for (const Run& pin : other.pins) listed.push_back({&pin, &other});
  return listed;
}

Run& Pins::pinAt(std::size_t index) {
  const auto [list, place] = locatePin(*this, index);
  return (*list)[place];
}

void Pins::removePin(std::size_t index) {
  const auto [list, place] = locatePin(*this, index);
  list->erase(list->begin() + static_cast<std::ptrdiff_t>(place));
  std::erase_if(otherInputs, [](const PinnedInputs& other) { return other.pins.empty(); });
}

void Pins::putPinsAside(const Inputs& open, const std::optional<Accuracy>& accuracy,
                        std::vector<Run> others) {
  if (pins.empty()) return;
  otherInputs.push_back({open.sources, open.network->source.name, samplesNameOf(open), accuracy,
                         std::exchange(pins, {}), std::move(others)});
}

std::vector<Run> Pins::takePinsUp(const Inputs& open) {
  const auto found = findInputs(otherInputs, open.sources);
  if (found == otherInputs.end() || !open.complete()) return {};
  PinnedInputs waiting = std::move(*found);
  otherInputs.erase(found);
  for (std::vector<Run>* runs : {&waiting.pins, &waiting.others}) {
    for (Run& run : *runs) {
      run = carriedOver(std::move(run), waiting.sources, open.sources);
      try {
        // A study's file could not be checked against inputs that were not open.
        requireFitting(run, *open.network, *open.samples);
      } catch (const InputError&) {
        run = withoutResults(run, open.samples->size());
      }
    }
  }
  pins = std::move(waiting.pins);
  return std::move(waiting.others);
}

void Pins::mergePins(const InputSources& own, const Pins& other, const InputSources& theirs) {
  appendNewPins(pins, own, other.pins, theirs);
  for (const PinnedInputs& offered : other.otherInputs) {
    const auto known = findInputs(otherInputs, offered.sources);
    if (known == otherInputs.end()) {
      otherInputs.push_back(offered);
    } else {
      appendNewPins(known->pins, known->sources, offered.pins, offered.sources);
    }
  }
}

}  // namespace ligar
