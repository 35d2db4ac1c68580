#pragma once

#include "app/cli/commands/command.h"
#include "app/cli/flags/input_flags.h"
#include "app/cli/flags/parameter_flags.h"
#include "core/study/study_file.h"

namespace ligar::cli {

/// The series of a figure or the rows of a table, with the inputs that they are on.
struct RunSet {
  Inputs inputs;
  std::vector<Run> runs;
  bool levelsSuffice = false;  ///< A run with a design then has numbers even without a budget.

  /// Computes what the runs lack and remarks on each that is not certified. The status is
  /// NotCertified if none is, since then there is nothing to export.
  ExitStatus complete(RunParts parts, Console& console);
};

/// The flags with which `plot` and `table` choose their runs.
class RunFlags {
 public:
  void declare(Flags& flags);
  void declareHoldout(Flags& flags);
  /// `usual` applies unless the flags give a series, a study or the value that it sweeps. For one
  /// of Figure 5's pair, a series counts only if it is of that figure's kind.
  RunSet load(Console& console, const std::optional<Sweep>& usual, RunParts parts,
              bool ofPair = false) const;
  /// The study's, if one is named.
  ExportChoices exportChoices() const;
  /// The runs of the cost against δx or δy, which --series overrules, with their levels. They are
  /// empty if interrupted.
  std::pair<RunSet, SweptParameter> loadCostCurve(Console& console, SweptParameter against) const;

 private:
  /// The study that is named, or one that the files and flags make.
  OpenedStudy open(Console& console) const;
  RunSet runsOfFlags(const OpenedStudy& opened, const std::optional<Sweep>& usual) const;
  RunSet runsOfStudy(OpenedStudy&& opened, const std::optional<Sweep>& usual, RunParts parts) const;

  InputFlags inputs_;
  Overrides given_;
  std::optional<double> margin_;
  std::optional<Form> form_;
  std::optional<Sweep> series_;
  std::filesystem::path study_;
  HoldoutFlags holdout_;
};

}  // namespace ligar::cli
