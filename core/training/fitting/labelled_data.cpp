#include "core/training/fitting/labelled_data.h"

#include <algorithm>
#include <cmath>

#include "core/support/digest.h"
#include "core/support/refusal.h"

namespace ligar::training {
namespace {

constexpr int kMaxClasses = 10'000;

void requireLabelledSamples(const Samples& samples) {
  const std::string& name = samples.source.name;
  if (samples.values.empty()) refuse("{}: there are no samples.", name);
  if (samples.labels.size() != samples.size()) {
    refuse("{}: there are {} samples but {} labels, and each sample needs one.", name,
           samples.size(), samples.labels.size());
  }
  for (std::size_t sample = 0; sample < samples.size(); ++sample) {
    if (!std::ranges::all_of(samples.values.row(sample), [](double x) { return std::isfinite(x); }))
      refuse("{}: sample {} has a value that is not finite.", name, sample);
  }
}

void requireLabelsBelow(const Samples& samples, int classes, std::string_view rule) {
  for (std::size_t sample = 0; sample < samples.size(); ++sample) {
    const int label = samples.labels[sample];
    if (label >= 0 && label < classes) continue;
    refuse("{}: sample {} has label {}, but {} from 0 to {}.", samples.source.name, sample, label,
           rule, classes - 1);
  }
}

}  // namespace

std::size_t countClasses(const Samples& training, const Samples& test) {
  requireLabelledSamples(training);
  requireLabelledSamples(test);
  if (test.values.columns() != training.values.columns()) {
    refuse("{}: a sample has {} values, but one of {} has {}.", test.source.name,
           test.values.columns(), training.source.name, training.values.columns());
  }
  requireLabelsBelow(training, kMaxClasses, "labels must be class numbers");
  const auto [least, largest] = std::ranges::minmax(training.labels);
  if (least == largest)
    refuse("{}: every label is {}, and training needs two classes.", training.source.name, least);
  requireLabelsBelow(test, largest + 1, "the training labels run");
  return largest + 1;
}

std::string dataDigest(const Samples& samples) {
  const auto digestOf = [](auto values) {
    return digest({reinterpret_cast<const char*>(values.data()), values.size_bytes()});
  };
  return digest(
      digestOf(std::span(samples.values.data(), samples.size() * samples.values.columns())) +
      digestOf(std::span(samples.labels)));
}

}  // namespace ligar::training
