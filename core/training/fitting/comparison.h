#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "core/training/tuning/tuner.h"

// The roads to a polynomial classifier: convert a network with LiGAR, tune it first, or train one.
namespace ligar::training {

/// A certified design of the ReLU network, and how it fares on the test set.
struct ComparedDesign {
  double tolerance = 0;  ///< δy, proven on the certified samples only.
  int levels = 0;
  double accuracy = 0;      ///< An escaped sample counts as what it really gives.
  std::size_t escaped = 0;  ///< Test samples that give some polynomial |z| > B.

  bool operator==(const ComparedDesign&) const = default;
};

/// A design that is certified on a whole box, and the accuracy with its polynomials.
struct BoxDesign {
  int levels = 0;
  double accuracy = 0;

  bool operator==(const BoxDesign&) const = default;
};

/// Accuracies are on the test set, from 0 to 1. Levels are without the linear layers.
struct Comparison {
  TrainingOptions options;  ///< Of the given model, with its width and depth.
  double accuracy = 0;
  std::optional<int> levels;  ///< Empty unless the given model is polynomial.

  ModelOptions reluModel;
  bool sameShape = false;              ///< Whether it has the given model's width and depth.
  std::optional<double> reluAccuracy;  ///< Empty until it is trained, and if that diverged.

  /// By ascending levels. Each has a smaller δy than those before it.
  std::vector<ComparedDesign> designs;
  std::vector<double> uncertified;   ///< The δy for which no design was certified.
  std::size_t certifiedSamples = 0;  ///< The first so many training samples.
  std::size_t testSamples = 0;       ///< 0 until a comparison has begun.
  bool finished = false;             ///< False while it runs, and if it was stopped.

  // Where the user's network stands in for the ReLU model, and is tuned.
  std::string networkName;
  std::size_t trainingSamples = 0;
  TuningOptions tuning;                ///< Of the latest attempt.
  bool coversEveryInput = false;       ///< Whether no input lies outside the box.
  std::optional<BoxDesign> converted;  ///< The network as it is.
  std::vector<BoxDesign> tuned;        ///< By ascending levels; each is another network.

  bool operator==(const Comparison&) const = default;
};

/// Trains a relu-mlp with the schedule and seed of `uld`, and measures certified designs of it at
/// several δy. `partial` gets each intermediate state, on the calling thread; if stopped, the last
/// one is returned. `control.progress` counts the whole work. Throws InputError, also unless `uld`
/// has finished.
Comparison compareWithLigar(const Samples& training, const Samples& test, const TrainingResult& uld,
                            const JobControl& control,
                            const std::function<void(const Comparison&)>& partial = {});

/// Adds a finished tuning to the earlier ones of the same task and design, if there are test
/// labels.
void addTuning(Comparison& comparison, const TuningTask& task, const TuningResult& result);

/// Adds what they still lack: given training labels, a uld-mlp that learns from those alone, and
/// the original's design on samples. `changed` is called between the two. Throws InputError.
void addOtherRoads(Comparison& comparison, const TuningTask& task, std::uint64_t seed,
                   const JobControl& control, const std::function<void()>& changed);

}  // namespace ligar::training
