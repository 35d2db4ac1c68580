#pragma once

class QMenu;

namespace ligar {

/// Adds the choice between the system's, a light and a dark palette to the View menu, and applies
/// the one that was chosen last.
void addPaletteMenu(QMenu& viewMenu);

}  // namespace ligar
