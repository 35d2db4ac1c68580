#include "app/explorer/lesson/lesson_highlight.h"

#include <QEvent>
#include <QPainter>

namespace ligar {
namespace {

constexpr int kThickness = 4;
constexpr QRgb kColor = 0xcc3399;

}  // namespace

LessonHighlight::LessonHighlight(QWidget* parent) : QWidget(parent) {
  setObjectName("lessonHighlight");
  setAttribute(Qt::WA_TransparentForMouseEvents);
  hide();
}

void LessonHighlight::pointAt(QWidget* target) {
  for (QWidget* old = target_; old != nullptr; old = old->parentWidget())
    old->removeEventFilter(this);
  target_ = target;
  for (; target != nullptr; target = target->parentWidget()) target->installEventFilter(this);
  follow();
}

bool LessonHighlight::eventFilter(QObject*, QEvent* event) {
  const QEvent::Type type = event->type();
  if (type == QEvent::Move || type == QEvent::Resize || type == QEvent::Show ||
      type == QEvent::Hide)
    QMetaObject::invokeMethod(this, &LessonHighlight::follow, Qt::QueuedConnection);
  return false;
}

void LessonHighlight::follow() {
  setVisible(target_ && target_->isVisible());
  if (!target_) return;
  const QRect area(target_->mapTo(parentWidget(), QPoint()), target_->size());
  setGeometry(area.marginsAdded(QMargins() + kThickness + 1));
  raise();
}

void LessonHighlight::paintEvent(QPaintEvent*) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  const double inset = kThickness / 2.0;
  const QRectF frame = QRectF(rect()).adjusted(inset, inset, -inset, -inset);
  painter.setPen(QPen(QColor(kColor), kThickness));
  painter.drawRoundedRect(frame, kThickness, kThickness);
}

}  // namespace ligar
