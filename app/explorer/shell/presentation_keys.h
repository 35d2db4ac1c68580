#pragma once

#include <QObject>

class QAction;
class QMainWindow;
class QShortcut;
class QTabWidget;

namespace ligar {

class LessonPanel;

/// The keys that turn the lesson's steps, or the pages of a presentation without a lesson. A
/// focused control keeps the arrows; the page keys, which remotes send, always turn.
class PresentationKeys : public QObject {
  Q_OBJECT

 public:
  PresentationKeys(QMainWindow& window, QTabWidget& pages, LessonPanel& lesson,
                   const QAction& presenting);

 private:
  void press(Qt::Key key, int direction);
  void enable();

  QMainWindow& window_;
  QTabWidget& pages_;
  LessonPanel& lesson_;
  const QAction& presenting_;
  QList<QShortcut*> arrows_;
  QList<QShortcut*> pageKeys_;
};

}  // namespace ligar
