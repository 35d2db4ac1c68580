#pragma once

#include <map>

#include "core/export/reports/reports.h"
#include "core/import/sample_file.h"
#include "core/import/samples/sample_checks.h"
#include "core/import/staged_network.h"
#include "core/import/whole_box.h"

// Where a network and its samples come from, and how the commands and the window read them. The
// readers throw InputError.
namespace ligar {

enum class InputRole { Network, Samples, Labels, Holdout, HoldoutLabels };

inline InputRole labelsOf(InputRole samples) {
  return samples == InputRole::Holdout ? InputRole::HoldoutLabels : InputRole::Labels;
}

/// How to read one input again, and to tell whether it is still the same.
struct InputSource {
  /// Empty for a box or a part of the example. In a study it is absolute, with a closing slash for
  /// a folder.
  std::filesystem::path path;
  std::string sha256;
  /// Of a network's numbers, some of which may be in further files.
  std::optional<std::string> weightsSha256;
  std::optional<std::size_t> limit;  ///< As in SampleOptions.
  std::optional<double> scale;
  std::optional<std::string> labelColumn;
  Normalisation normalisation;  ///< Of the network.
  std::optional<std::string> box;
  bool channelsLast = false;  ///< As in SampleOptions.
  int readingRevision = 0;    ///< As in Provenance.

  bool isFromExample() const { return path.empty() && !box; }

  bool operator==(const InputSource&) const = default;
};

struct InputSources {
  std::string example;  ///< The built-in example that the parts without a file are from, or empty.
  std::map<InputRole, InputSource> parts;

  /// All parts of a built-in example.
  static InputSources ofExample(std::string name, std::optional<std::size_t> sampleLimit = {});

  /// Names the file of the samples or of the test set, and any labels that go with it.
  void setFile(InputRole role, const std::filesystem::path& path, const SampleOptions& options);
  /// In place of the samples.
  void setBox(const std::string& box);
  /// Forgets the samples or the test set, with their labels.
  void remove(InputRole role);
  InputReading reading() const;
  /// Those that read a test set as the samples were read.
  SampleOptions holdoutOptions() const;
  bool operator==(const InputSources&) const = default;
};

/// What is open. Any part may be missing; those that are there match.
struct Inputs {
  InputSources sources;
  std::shared_ptr<const Network> network;
  std::shared_ptr<const Samples> samples;
  std::shared_ptr<const Samples> holdout;  ///< A test set, on which nothing is certified.
  /// Only from readEitherKind(). The network is then its outline.
  std::shared_ptr<const PolynomialModel> polynomial;
  Interval valueRange;                  ///< Of the samples.
  std::vector<SampleWarning> warnings;  ///< Likewise.
  /// Null unless they are complete, and the samples are neither the user's box nor beyond any
  /// bound.
  std::shared_ptr<const WholeBox> wholeBox;
  bool everyInput = false;  ///< The samples are that box.

  bool complete() const { return network && samples; }
  InputReading reading() const;
  /// They must be complete.
  ReportInputs forReport() const { return {*network, *samples, reading()}; }
  /// With the whole box in place of the samples, which become the test set if there is none.
  Inputs withWholeBox() const;
  /// Whether the samples stand in for a test set. The network may have learnt from them.
  bool testsOnItsSamples() const {
    return everyInput && !sources.parts.contains(InputRole::Holdout);
  }
  /// Whether there is a test set that is neither the samples nor what the network was tuned on.
  bool isHoldoutUnseen() const;
  /// If so, what is measured on the test set says nothing of other inputs.
  bool testSetChoseTheBox() const { return testsOnItsSamples() && wholeBox->isExtremes(); }
};

/// Reads the network, or the samples or test set with their labels, from where `inputs.sources`
/// says they are, and notes their digests there.
void readInput(Inputs& inputs, InputRole role);
/// Reads the network, which may also be a model that is polynomial already.
void readEitherKind(Inputs& inputs);
/// Reads the open network's file again, for the weights that tuning trains.
StagedNetwork readStages(const Inputs& inputs);
/// Reads every part that has a source and is not there yet.
Inputs readInputs(Inputs inputs);
/// Reads the same inputs in another way. A box replaces the samples.
Inputs readAgain(InputSources sources, const InputReading& reading);

}  // namespace ligar
