#pragma once

#include "app/cli/flags/flags.h"
#include "app/cli/output/console.h"
#include "core/study/inputs.h"

namespace ligar::cli {

/// --labels, --label-column, --limit, --scale and --channels-last.
void declareSampleOptions(Flags& flags, SampleOptions& options);

/// --mean, --std and --normalised-units.
void declareNormalisation(Flags& flags, Normalisation& normalisation);
void declareBox(Flags& flags, std::optional<std::string>& box);

/// Prints what reading the samples changed, and the warnings.
void showSampleWarnings(const Samples& samples, const std::vector<SampleWarning>& warnings,
                        Console& console);
/// To follow a verdict: says which inputs the network clamps, if any.
void printClamping(const Inputs& inputs, Console& console);

/// The arguments NETWORK and SAMPLES, or the --example that stands in for them.
class InputFlags {
 public:
  void declareNetwork(Flags& flags);
  void declareNetworkAndSamples(Flags& flags);
  /// The samples are then given by --images, and cannot be a box.
  void declareNetworkAndImages(Flags& flags);
  /// With it, load() gives the whole box in place of the samples.
  void declareEveryInput(Flags& flags);

  bool givesSamples() const { return !samples_.empty() || box_; }
  bool givesExample() const { return !example_.empty(); }
  bool anyGiven() const {
    return !network_.empty() || !example_.empty() || options_.labels || options_.limit ||
           options_.scale || options_.labelColumn || options_.channelsLast || box_ ||
           !normalisation_.empty();
  }
  /// Where the network is, with all else of an example.
  InputSources networkSources() const;
  /// Has the network read as it was for a design, and any samples too unless flags say otherwise.
  void readLike(const InputReading& recorded);
  /// Has a design's own samples read as they were. Refuses flags that say otherwise.
  void readAsRecorded(std::size_t limit, const InputReading& recorded);
  /// Checks that they match, and shows what reading them changed and what looks wrong. Any clip
  /// limits are the whole box.
  Inputs load(Console& console, const std::optional<Interval>& clip = {}) const;
  /// The same, for a model that may be polynomial already.
  Inputs loadEitherKind(Console& console) const;

 private:
  InputSources sources() const;

  std::filesystem::path network_;
  std::filesystem::path samples_;
  std::string example_;
  SampleOptions options_;
  Normalisation normalisation_;
  std::optional<std::string> box_;
  bool everyInput_ = false;
};

/// The flags of a test set and its labels.
class HoldoutFlags {
 public:
  void declare(Flags& flags, const std::string& help, const std::string& name = "--holdout",
               const std::string& labelsName = "--holdout-labels");
  /// With --holdout, reads its whole file as the samples were, in place of any other test set.
  bool addTo(Inputs& inputs, Console& console) const;

 private:
  std::filesystem::path samples_;
  std::filesystem::path labels_;
  std::string name_;
  std::string labelsName_;
};

}  // namespace ligar::cli
