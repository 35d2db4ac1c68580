#pragma once

#include "widgets/export/export_options.h"
#include "widgets/plot/figure.h"

namespace ligar {

/// A LaTeX file that draws the figure, at most as wide as the line. The caption is rich text.
std::string pgfplotsText(const Figure& figure, const QString& caption,
                         const ExportOptions& options);

}  // namespace ligar
