#include "core/import/samples/labels.h"

#include <map>

#include "core/import/file_kind.h"
#include "core/import/text/text_content.h"
#include "core/network/network.h"
#include "core/support/refusal.h"

namespace ligar {
namespace {

int labelOf(std::span<const double> row, std::size_t index) {
  if (row.size() == 1) {
    if (!isClassNumber(row[0])) refuse("label {} is {}, not a whole number from 0", index, row[0]);
    return static_cast<int>(row[0]);
  }
  const auto hot = std::ranges::find(row, 1.0);
  if (hot == row.end() || std::ranges::count(row, 0.0) != std::ssize(row) - 1) {
    refuse("does not hold labels: row {} has {} values and is not one-hot", index, row.size());
  }
  return static_cast<int>(hot - row.begin());
}

/// The corner pixel of an image is a class number too, but always the same one.
enum class Likeness { None, Constant, Varied };

Likeness likenessToLabels(const std::vector<double>& values, std::size_t outputs) {
  // Classes counted from 1 pass here, and get a warning later.
  const bool fits = std::ranges::all_of(values, [&](double value) {
    return isClassNumber(value) && value <= static_cast<double>(outputs);
  });
  if (!fits) return Likeness::None;
  return std::ranges::count(values, values[0]) == std::ssize(values) ? Likeness::Constant
                                                                     : Likeness::Varied;
}

using ClassList = std::vector<std::string>;

bool areNumbers(const ClassList& classes) {
  return !classes.empty() && std::ranges::all_of(classes, [](const std::string& name) {
    return parseNumber(name).has_value();
  });
}

void matchClassNames(StoredSamples& stored, const ClassList& listed, std::string_view owner) {
  std::map<std::string_view, int> numbers;
  for (const std::string& name : listed) numbers.emplace(name, numbers.size());
  for (int& label : stored.samples.labels) {
    const std::string& name = stored.samples.classes.at(label);
    const auto found = numbers.find(name);
    if (found == numbers.end()) {
      refuse("the class {} is not among the {} classes of {}, which start with {}", cited(name),
             listed.size(), owner, cited(listed.front()));
    }
    if (label != found->second) stored.markRevised();
    label = found->second;
  }
  stored.samples.classes = listed;
  stored.note(fmt::format("The class names are numbered like those of {}.", owner));
}

/// Numbers as classes. False, with nothing changed, if a label is not among them.
bool matchClassNumbers(StoredSamples& stored, const ClassList& listed) {
  std::map<double, int> positions;
  for (const std::string& name : listed)
    positions.emplace(parseNumber(name).value_or(0), positions.size());
  std::vector<int>& labels = stored.samples.labels;
  if (!std::ranges::all_of(labels, [&](int label) { return positions.contains(label); }))
    return false;
  for (int& label : labels) {
    if (label != positions[label]) stored.markRevised();
    label = positions[label];
  }
  stored.samples.classes = listed;
  return true;
}

/// The labels are the network's classes, such as 1, 2, 3, or else already its outputs' positions.
/// Held-out samples follow the choice that was made for the others.
void numberByNetwork(StoredSamples& stored, const ClassList& listed, const ClassList& ofOthers) {
  const bool othersCount = !ofOthers.empty() && ofOthers != listed;
  if (!othersCount && matchClassNumbers(stored, listed)) {
    return stored.note(fmt::format(
        "The labels are numbered by the network's classes, from {} as 0.", listed.front()));
  }
  if (ofOthers == listed)
    refuse("not all labels are among the network's classes, as those of the other samples are");
  stored.guess(
      fmt::format("The labels are taken to count the network's outputs from 0, though its classes "
                  "start with {}.",
                  listed.front()));
  for (std::size_t position = 0; position < listed.size(); ++position)
    stored.samples.classes.push_back(std::to_string(position));
}

}  // namespace

std::vector<int> labelsOf(const Matrix& rows) {
  std::vector<int> labels(rows.rows());
  for (std::size_t row = 0; row < rows.rows(); ++row) labels[row] = labelOf(rows.row(row), row);
  return labels;
}

std::optional<std::size_t> findLabelColumn(std::size_t width, const ColumnReader& read,
                                           const SampleRequest& request) {
  if (request.options.labelColumn) {
    const std::string choice = lowerCase(*request.options.labelColumn);
    if (choice == "none") return std::nullopt;
    if (choice != "first" && choice != "last") {
      refuse("no column is named {}", cited(*request.options.labelColumn));
    }
    if (width < 2) refuse("has no column of values beside the labels");
    return choice == "first" ? 0 : width - 1;
  }
  if (request.network == nullptr || width != request.network->inputSize() + 1) return std::nullopt;
  const std::size_t outputs = request.network->outputSize();
  const Likeness first = likenessToLabels(read(0), outputs);
  const Likeness last = likenessToLabels(read(width - 1), outputs);
  if (last > first) return width - 1;
  // With one output, the first column may be a yes-or-no input and the last a regression's target.
  if (first > last && outputs > 1) return 0;
  refuse(
      "a sample has {} values and the network takes {}, but the values do not show which column "
      "holds labels; give --label-column first or last",
      width, width - 1);
}

void adoptLabels(StoredSamples& stored, std::span<const double> values, const std::string& column,
                 bool isSettled) {
  if (!std::ranges::all_of(values, isClassNumber)) {
    stored.note(fmt::format("{} is left out; its values are not class numbers from 0.", column),
                isSettled);
    return;
  }
  stored.samples.labels.assign(values.begin(), values.end());
  stored.note(isSettled ? fmt::format("{} holds the labels.", column)
                        : fmt::format("{} holds the labels, to judge by its values.", column),
              isSettled);
}

void matchClasses(StoredSamples& stored, const SampleRequest& request) {
  const Samples& samples = stored.samples;
  if (samples.labels.empty()) return;
  const ClassList listed = request.network != nullptr ? request.network->classes : ClassList();
  if (samples.classes.empty()) {
    if (areNumbers(listed)) numberByNetwork(stored, listed, request.options.classes);
  } else if (samples.classes == listed) {
    stored.note("The labels are numbered by the network's classes.");
  } else if (!listed.empty() && !areNumbers(listed)) {
    matchClassNames(stored, listed, "the network");
  } else if (!request.options.classes.empty()) {
    matchClassNames(stored, request.options.classes, "the other samples");
  } else {
    // Only a network can have been trained with another numbering.
    stored.note(fmt::format("The {} class names are numbered in sorted order, from {} as 0.",
                            samples.classes.size(), cited(samples.classes.front())),
                request.network == nullptr);
  }
}

}  // namespace ligar
