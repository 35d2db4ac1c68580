#pragma once

#include <QImage>
#include <filesystem>

#include "widgets/export/export_options.h"
#include "widgets/plot/figure.h"

// These need a QApplication, and its thread. They throw InputError if the page is too small.
namespace ligar {

enum class FigureFormat { Pdf, Svg, Png, Pgfplots, Csv };

/// By the extension, in any case. Throws InputError.
FigureFormat figureFormatOf(const std::filesystem::path& path);

/// The file's content, in print colours.
std::string exportFigure(const Figure& figure, FigureFormat format, const ExportOptions& options);

/// Rich text for the author to copy: the title, and what the picture leaves unsaid.
QString captionOf(const Figure& figure, const ExportOptions& options);

QImage figureImage(const Figure& figure, const ExportOptions& options, double dotsPerInch);

/// Puts the figure on the clipboard as an image, SVG and PDF.
void copyFigure(const Figure& figure, const ExportOptions& options);

}  // namespace ligar
