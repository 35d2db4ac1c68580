#pragma once

class QWidget;

namespace ligar {

/// A window for the manual, which is compiled in. It deletes itself when it is closed.
QWidget* newManual(QWidget& window);

}  // namespace ligar
