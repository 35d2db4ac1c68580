#pragma once

#include <QList>
#include <QPointF>

namespace ligar {

/// Those positions, in ascending x, at which markers keep a distance. The last one always stays.
QList<QPointF> spacedApart(const QList<QPointF>& positions, double distance);

}  // namespace ligar
