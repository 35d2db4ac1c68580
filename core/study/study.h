#pragma once

#include "core/numeric/input_error.h"
#include "core/study/export_choices.h"
#include "core/study/parameters.h"
#include "core/study/pins.h"

namespace ligar {

/// What the user has chosen for some inputs. Copies are cheap, since they share the pins' results.
struct StudyChoices : Pins {
  Parameters parameters;
  Sweep sweep = Sweep::usual(SweptParameter::InputRadius);
  /// Those over the other parameters, where the user has edited them.
  std::vector<Sweep> otherSweeps;
  DesignChoices design;
  ExportChoices exports;

  /// The run that they ask for, without results. The inputs need not be complete.
  Run request(const Inputs& inputs) const;
  /// Makes that this run, which is on inputs with so many samples.
  void goTo(const Run& run, std::size_t sampleCount);

  /// The latest sweep over a parameter, or else the usual one.
  Sweep sweepOver(SweptParameter parameter) const;
  /// Keeps the sweep before it among the others.
  void chooseSweep(const Sweep& chosen);
};

/// The file that a study was read from or saved to, as it was then.
struct StudyOrigin {
  std::filesystem::path file;  ///< Empty for an untitled study.
  std::string sha256;
};

struct Study : StudyChoices {
  InputSources sources;     ///< Has a network and samples.
  Run current;              ///< What was known for `parameters`.
  std::vector<Run> others;  ///< Further results on show, such as the paper's method for comparison.
  StudyOrigin origin;
  bool isRecovered = false;  ///< Read from a recovery copy, so it differs from its origin.

  /// The current run, the pins and the others: all that are on its inputs.
  std::vector<Run*> runs();
};

/// An input of a study is missing or has changed.
struct InputProblem : InputError {
  InputProblem(const std::string& message, InputRole which, bool isMissing)
      : InputError(message), role(which), missing(isMissing) {}

  InputRole role;
  bool missing;  ///< Otherwise it is there, but its digest differs.
};

/// Reads a study's inputs. Throws InputProblem, or InputError if the results do not fit them. An
/// input without a digest, or one that is now read otherwise, is taken as it is, and then the study
/// loses all its results.
Inputs loadStudyInputs(Study& study);

/// Throws InputError unless every size and index of the run's results fits these inputs.
void requireFitting(const Run& run, const Network& network, const Samples& samples);
/// The same as far as it can be told without the inputs.
void requireConsistent(const Run& run);

}  // namespace ligar
