#pragma once

#include <QPointer>
#include <QWidget>

namespace ligar {

/// A thick frame that follows another widget and lets the mouse through.
class LessonHighlight : public QWidget {
  Q_OBJECT

 public:
  explicit LessonHighlight(QWidget* parent);

  /// A descendant of the parent, or null for none.
  void pointAt(QWidget* target);
  QWidget* target() const { return target_; }

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;

 private:
  void follow();

  QPointer<QWidget> target_;
};

}  // namespace ligar
