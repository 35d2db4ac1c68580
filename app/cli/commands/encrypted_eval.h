#pragma once

#include "app/cli/commands/command.h"
#include "core/encryption/engine.h"
#include "core/export/design_file.h"
#include "core/study/inputs.h"

namespace ligar::cli {

/// The part of `eval` that --encrypted adds. Its errors are InputErrors.
class EncryptedEval {
 public:
  /// `stored` is null for a polynomial or linear model. A given tolerance replaces the design's δy.
  EncryptedEval(Console& console, const Inputs& inputs, const StoredDesign* stored,
                std::optional<double> tolerance);

  /// Takes the outputs in the clear, and gives the decrypted ones. Empty if interrupted.
  std::optional<Matrix> run(const Matrix& clear);
  /// After a run: the δy that it was planned for.
  double tolerance() const { return schedule_.budget.tolerance; }
  /// After a run: prints what was measured, and writes `report` with it. `error` is the largest
  /// difference from the network's outputs.
  void writeResults(const std::string& report, double error) const;

 private:
  /// Empty if interrupted.
  std::optional<encryption::Circuit> buildCircuit();
  /// Whether the certificate is known to speak of every sample that is run.
  bool isCovered() const;
  void requireAdmissible(const encryption::Circuit& circuit) const;
  std::string describeCertificate() const;

  Console& console_;
  const Inputs& inputs_;
  const StoredDesign* stored_;
  std::optional<double> tolerance_;
  std::optional<double> certifiedError_;
  encryption::Schedule schedule_;
  encryption::RunCost estimate_;
  encryption::EncryptedRun run_;
  double noise_ = 0;
};

}  // namespace ligar::cli
