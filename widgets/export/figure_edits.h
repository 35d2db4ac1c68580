#pragma once

#include "widgets/export/figure_export.h"

namespace ligar {

/// A figure before the author's edits.
struct ExportSource {
  std::string name;  ///< That of its FigureEdits.
  Figure english;
  Figure translated;  ///< With the same series.

  const Figure& figureFor(const ExportChoices& choices) const {
    return choices.translated ? translated : english;
  }
};

struct EditedFigure {
  Figure figure;
  ExportOptions options;
};

/// The name of the edits that hold the size of one figure, or of a pair.
std::string sheetName(std::span<const ExportSource> sources);

/// One figure, or two as an (a)/(b) pair. Throws InputError if some limits do not suit their axis.
EditedFigure applyEdits(std::span<const ExportSource> sources, const ExportChoices& choices);

}  // namespace ligar
