#pragma once

#include <QFont>
#include <QHash>
#include <QSize>
#include <QTimer>

class QAction;
class QHeaderView;
class QMainWindow;
class QTabWidget;

namespace ligar {

class LessonPanel;
class SidePanel;

/// Full screen without menus, in the largest type at which the page in view fits.
class PresentationMode : public QObject {
  Q_OBJECT

 public:
  PresentationMode(QMainWindow& window, QTabWidget& pages, SidePanel& sidePanel,
                   const LessonPanel& lesson);

  /// Checked while presenting.
  QAction* action() const { return action_; }
  /// To be called when what is in view has changed.
  void fitSoon() { fitTimer_.start(); }

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void present(bool presenting);
  void fit();
  void setFont(const QFont& font);
  bool nothingIsClipped() const;
  bool plotsHaveRoom() const;

  QMainWindow& window_;
  QTabWidget& pages_;
  SidePanel& sidePanel_;
  const LessonPanel& lesson_;
  QAction* action_;
  QTimer fitTimer_;
  Qt::WindowStates stateBefore_;
  QSize sizeBefore_;
  QHash<QHeaderView*, int> rowHeights_;  ///< Those of the tables before presenting.
};

}  // namespace ligar
