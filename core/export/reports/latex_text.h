#pragma once

#include "core/export/reports/table.h"

namespace ligar {

/// Plain UTF-8 text for pdflatex. A character that its fonts lack is shown by its code point.
std::string latexText(std::string_view text);

/// A file that compiles by itself, and that a document which loads the package can also \input.
/// Its comments offer the caption, which is LaTeX, and state the parameters.
std::string latexFile(const std::string& package, const std::string& caption,
                      const ExportParameters& parameters, const std::string& body);

/// Defines \LigarWidth as this width, or as the line's if that is less.
std::string latexWidth(double millimetres);

/// Valid UTF-8, with spaces in place of control characters.
std::string oneLine(std::string_view text);

}  // namespace ligar
