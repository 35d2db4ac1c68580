#pragma once

#include <optional>
#include <string>

#include "core/design/design.h"

namespace ligar {

enum class ExportFormat { Onnx, OpenFhe, Lattigo };

/// As `--format` spells them.
inline std::vector<std::string> optionNames(ExportFormat) {
  return {"onnx", "openfhe", "lattigo"};
}

/// What the caller knows of a design's proof. The export repeats it, and proves nothing itself.
struct ExportCertificate {
  std::optional<double> error;  ///< Without it, the export says that it is not certified.
  std::string samplesName;
  /// Paragraphs that follow the certificate, such as how the samples' values were scaled. Without
  /// them, the export takes the values as they stand in `Samples`.
  std::string remarks;
  std::optional<double> measuredError;  ///< Of a measured design, in place of `error`.
  bool wholeBox = false;  ///< Whether the one sample is a box, which `samplesName` spells.
};

/// The bytes of an ONNX model, a C++ header or a Go file. Throws InputError.
std::string exportDesign(const Network& network, const Design& design, ExportFormat format,
                         const ExportCertificate& certificate = {});

/// The levels and products of the export: each library's own, and the design's for ONNX.
DesignCost exportCost(const Network& network, Design design, ExportFormat format);

}  // namespace ligar
