#pragma once

#include "widgets/export/figure_edits.h"

class QWidget;

namespace ligar {

/// Opens a window-modal dialog that edits and previews a figure, and saves or copies it. With two
/// sources it also offers their pair, and starts with the one at `first`. Returns at once.
void showExportDialog(std::vector<ExportSource> sources, std::size_t first, QWidget* parent);

}  // namespace ligar
