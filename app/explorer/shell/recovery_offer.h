#pragma once

class QWidget;

namespace ligar {

class Recovery;

/// Asks about each abandoned recovery copy in turn, until one is recovered. Returns at once.
void offerRecovery(Recovery& recovery, QWidget* window);

}  // namespace ligar
