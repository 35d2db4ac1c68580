#pragma once

// Pins outlast a change of network or samples: they wait with the inputs that they were made on.

#include "core/study/inputs.h"
#include "core/study/run.h"

namespace ligar {

/// Of the original network, on the test set if that has labels, and else on the samples.
struct Accuracy {
  double share = 0;
  std::size_t count = 0;
};

/// Empty without labels, or if stopped.
std::optional<Accuracy> measureAccuracy(const Inputs& inputs, const std::stop_token& stop);

/// A network and samples that are not open, and the pins that were made on them.
struct PinnedInputs {
  InputSources sources;
  std::string networkName;
  std::string samplesName;
  std::optional<Accuracy> accuracy;
  std::vector<Run> pins;    ///< At least one.
  std::vector<Run> others;  ///< Further results, such as their sweeps.
};

/// All pins of a study. An index counts those of the open inputs first.
struct Pins {
  struct Listed {
    const Run* run;
    const PinnedInputs* inputs;  ///< Null for the open ones.
  };

  std::vector<Run> pins;  ///< On the open inputs. A pin may lack any of its results.
  std::vector<PinnedInputs> otherInputs;

  std::vector<Listed> listedPins() const;
  Run& pinAt(std::size_t index);
  void removePin(std::size_t index);

  /// Puts the pins of the inputs that were open aside, with their further results.
  void putPinsAside(const Inputs& open, const std::optional<Accuracy>& accuracy,
                    std::vector<Run> others);
  /// Takes up the pins that wait for these inputs, and returns their further results.
  std::vector<Run> takePinsUp(const Inputs& open);
  /// Adds the other's pins that are on further requests, under unused names. Its open inputs are
  /// `theirs`, which must be the same network and samples as `own`.
  void mergePins(const InputSources& own, const Pins& other, const InputSources& theirs);
};

/// Their file's name, or the box that the user gave. There must be samples.
std::string samplesNameOf(const Inputs& inputs);

/// Whether both give the same network and samples, wherever their files are.
bool sameNetworkAndSamples(const InputSources& a, const InputSources& b);

}  // namespace ligar
