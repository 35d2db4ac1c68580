#pragma once

#include "core/study/study_file.h"

// Turns what the user asks to open into inputs. The readers throw InputError.
namespace ligar {

/// What the explorer opens on.
struct LaunchRequest {
  std::vector<std::filesystem::path> files;  ///< A study, or a network, samples and labels.
  std::string example = "fashion";           ///< Opened if there are no files.
  SampleOptions sampleOptions;
  Normalisation normalisation;
  std::optional<std::string> box;
  Overrides overrides;
  std::optional<std::size_t> lessonStep;  ///< The step of the guided lesson that it is for.
};

/// A study together with its file, whose content it may no longer equal.
struct StudyAt {
  Study study;
  std::filesystem::path file;
  bool modified = false;
};

/// What a request has read.
struct Loaded {
  LaunchRequest request;
  Inputs inputs;
  bool amends = false;                   ///< Only labels or the test set are new.
  std::optional<BudgetOptions> options;  ///< An example brings its own.
  std::optional<StudyAt> study;
  bool edited = false;  ///< The user has typed how to read them, which is work to keep.
  bool startsAfresh = false;
  std::optional<Run> restores;  ///< A pin, whose inputs these are.
  bool everyInput = false;      ///< An example that is made for it.
  bool isTuned = false;

  /// Otherwise they go on in the open study, if that has pins.
  bool endsStudy() const { return study || request.lessonStep || startsAfresh; }
};

/// The request's files, with those of the open inputs that still fit.
Loaded readFiles(const LaunchRequest& request, const Inputs& open);
/// With no files, the test set is closed.
Loaded readHoldout(const std::vector<std::filesystem::path>& paths, Inputs inputs);
Loaded readExample(const LaunchRequest& request);
/// Empty if no file of the request is a study.
std::optional<StudyAt> readAnyStudy(const LaunchRequest& request);

}  // namespace ligar
