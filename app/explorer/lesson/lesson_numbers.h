#pragma once

#include <QStringList>

namespace ligar {

class Workspace;

// The numbers that the lesson quotes. Each list is empty while its result is missing or stale.

/// The fit's degree and its proven error.
QStringList fitNumbers(const Workspace& workspace);
/// The number of its reference points.
QStringList referenceNumbers(const Workspace& workspace);
/// The widest range of the first and of the last layer in one pass at δε, and the last one's
/// refined.
QStringList widthNumbers(const Workspace& workspace);
/// δy, and the least and the largest ε of the unstable neurons.
QStringList allocationNumbers(const Workspace& workspace);
/// The number of the iteration shown and its total degree, and the best total.
QStringList iterationNumbers(const Workspace& workspace);
/// The degree that the shown neuron needs, its layer's levels and stages, and the network's levels.
QStringList levelNumbers(const Workspace& workspace);
/// The samples that are covered, the test inputs that escape, and all of those.
QStringList escapeNumbers(const Workspace& workspace);
/// The levels for every input.
QStringList everyInputNumbers(const Workspace& workspace);
/// The levels and accuracy before tuning, and after it.
QStringList tuningNumbers(const Workspace& workspace);
/// The design's levels, and the estimated time and memory of its encrypted run.
QStringList encryptionNumbers(const Workspace& workspace);

}  // namespace ligar
