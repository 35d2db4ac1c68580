#include "app/explorer/shell/presentation_keys.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QMainWindow>
#include <QShortcut>
#include <QTabBar>
#include <QTabWidget>

#include "app/explorer/lesson/lesson_panel.h"

namespace ligar {

PresentationKeys::PresentationKeys(QMainWindow& window, QTabWidget& pages, LessonPanel& lesson,
                                   const QAction& presenting)
    : QObject(&window), window_(window), pages_(pages), lesson_(lesson), presenting_(presenting) {
  const auto add = [&](Qt::Key key, int direction) {
    return new QShortcut(key, window.centralWidget(), this, [=, this] { press(key, direction); });
  };
  arrows_ = {add(Qt::Key_Left, -1), add(Qt::Key_Right, 1), add(Qt::Key_Up, -1),
             add(Qt::Key_Down, 1)};
  pageKeys_ = {add(Qt::Key_PageUp, -1), add(Qt::Key_PageDown, 1)};
  // A click on the background takes the focus from a control, and so frees the arrows.
  window.centralWidget()->setFocusPolicy(Qt::ClickFocus);
  connect(qApp, &QApplication::focusChanged, this, &PresentationKeys::enable);
  connect(&lesson, &LessonPanel::changed, this, &PresentationKeys::enable);
  connect(&presenting, &QAction::toggled, this, &PresentationKeys::enable);
  enable();
}

void PresentationKeys::press(Qt::Key key, int direction) {
  if (lesson_.isHidden()) {
    int index = pages_.currentIndex() + direction;
    while (pages_.widget(index) != nullptr &&
           !(pages_.isTabVisible(index) && pages_.isTabEnabled(index)))
      index += direction;
    if (pages_.widget(index) != nullptr) pages_.setCurrentIndex(index);
    window_.centralWidget()->setFocus();
  } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
    lesson_.walk(direction);
  } else {
    lesson_.turn(direction);
  }
}

void PresentationKeys::enable() {
  const bool active = presenting_.isChecked() || !lesson_.isHidden();
  const QWidget* focus = window_.focusWidget();
  const bool free = focus == nullptr || focus == window_.centralWidget() ||
                    qobject_cast<const QAbstractButton*>(focus) ||
                    qobject_cast<const QTabBar*>(focus);
  for (QShortcut* key : arrows_) key->setEnabled(active && free);
  for (QShortcut* key : pageKeys_) key->setEnabled(active);
}

}  // namespace ligar
