#include "core/study/examples.h"

#include <algorithm>
#include <array>
#include <fmt/format.h>

#include "core/import/network_file.h"
#include "core/import/sample_file.h"
#include "core/study/embedded_files.h"
#include "core/support/refusal.h"

namespace ligar {
namespace {

struct ExampleEntry {
  std::string_view name;
  std::string_view data = name;  ///< The example whose samples it has.
  std::string_view sampleExtension;
  std::string_view credit;  ///< Empty where the data are the project's own.
  double outputTolerance;
  bool forEveryInput = false;
};

constexpr std::string_view kFashionCredit =
    "The images are from Fashion-MNIST, © 2017 Zalando SE, MIT licence.";

constexpr std::array kExamples{
    ExampleEntry{.name = "fashion",
                 .sampleExtension = "idx",
                 .credit = kFashionCredit,
                 .outputTolerance = 0.01},
    ExampleEntry{.name = "fashion-tuned",
                 .data = "fashion",
                 .sampleExtension = "idx",
                 .credit = kFashionCredit,
                 .outputTolerance = 0.01,
                 .forEveryInput = true},
    ExampleEntry{.name = "spirals", .sampleExtension = "npy", .outputTolerance = 0.5},
};

const ExampleEntry& exampleEntry(std::string_view name) {
  const auto* entry = std::ranges::find(kExamples, name, &ExampleEntry::name);
  if (entry == kExamples.end())
    refuse("There is no example \"{}\". The examples are: {}.", name,
           fmt::join(exampleNames(), ", "));
  return *entry;
}

}  // namespace

std::string_view exampleModel(std::string_view name) {
  return embeddedFile(fmt::format("{}.onnx", exampleEntry(name).name));
}

Network exampleNetwork(std::string_view name) {
  return parseNetwork(exampleModel(name), std::string(name));
}

Samples exampleSamples(std::string_view name, std::string_view part) {
  const ExampleEntry& entry = exampleEntry(name);
  const std::string file = fmt::format("{}-{}.{}", entry.data, part, entry.sampleExtension);
  const std::string labelFile = fmt::format("{}-{}-labels.idx", entry.data, part);
  Samples samples = parseSamples(embeddedFile(file), fmt::format("{} {}", entry.data, part));
  samples.labels = parseLabels(embeddedFile(labelFile), labelFile);
  if (!entry.credit.empty()) samples.source.notes.emplace_back(entry.credit);
  return samples;
}

BudgetOptions exampleOptions(std::string_view name) {
  return {.region = {.radius = 0.001}, .outputTolerance = exampleEntry(name).outputTolerance};
}

bool exampleIsForEveryInput(std::string_view name) {
  return exampleEntry(name).forEveryInput;
}

Example loadExample(std::string_view name) {
  return {exampleNetwork(name), exampleSamples(name, "samples"), exampleSamples(name, "holdout"),
          exampleOptions(name)};
}

std::vector<std::string> exampleNames() {
  std::vector<std::string> names;
  names.reserve(kExamples.size());
  for (const ExampleEntry& entry : kExamples) names.emplace_back(entry.name);
  return names;
}

}  // namespace ligar
