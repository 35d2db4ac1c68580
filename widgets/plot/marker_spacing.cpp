#include "widgets/plot/marker_spacing.h"

#include <QLineF>

namespace ligar {

QList<QPointF> spacedApart(const QList<QPointF>& positions, double distance) {
  QList<QPointF> kept;
  if (positions.empty()) return kept;
  const auto touch = [distance](QPointF a, QPointF b) { return QLineF(a, b).length() < distance; };
  for (const QPointF& position : positions) {
    bool isFree = !touch(position, positions.back());
    for (auto other = kept.rbegin();
         isFree && other != kept.rend() && position.x() - other->x() < distance; ++other)
      isFree = !touch(position, *other);
    if (isFree) kept << position;
  }
  kept << positions.back();
  return kept;
}

}  // namespace ligar
