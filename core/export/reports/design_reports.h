#pragma once

#include "core/encryption/schedule.h"
#include "core/export/design_export.h"
#include "core/export/design_file.h"

// The JSON text of the commands around a design. docs/commands.md lists the keys.
namespace ligar {

/// `depthLimit` is the depth that was asked for.
std::string compositeReport(int depthLimit, const CompositeOptions& options,
                            const Composite& composite);
std::string verifyReport(const ReportInputs& inputs, const StoredDesign& stored,
                         const Verdict& verdict);

/// How the outputs of a design or of an encrypted run compare with the network's.
struct EvaluationCheck {
  const StoredDesign* design = nullptr;  ///< Null for a polynomial or linear model.
  double tolerance = 0;                  ///< δy
  std::vector<std::size_t> escaped;      ///< The samples that are out of range.
  OutputErrors errors;
};

std::string evalReport(const ReportInputs& inputs, const Matrix& outputs,
                       const EvaluationCheck& check);
/// `byteCount` is the size of the ciphertexts' file.
std::string formatEncryptReport(const Samples& samples, std::uintmax_t byteCount);
/// Only a program has a schedule.
std::string exportReport(const StoredDesign& stored, std::string_view format,
                         const ExportCertificate& certificate, const DesignCost& cost,
                         const encryption::Schedule* schedule = nullptr);

}  // namespace ligar
