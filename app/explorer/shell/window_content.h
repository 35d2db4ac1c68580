#pragma once

#include <QObject>
#include <QPoint>
#include <QPointer>
#include <memory>

class QAction;
class QMainWindow;
class QWidget;

namespace ligar {

class FileMenu;
class LessonPanel;
class MessageBar;
class OverviewPage;
class PageTabs;
class PresentationKeys;
class PresentationMode;
class StudyDialogs;
class Workspace;

/// Fills the window with its panels, pages and menus, and takes them out again. They hold no work
/// of the user's, so a change of language can make them anew.
class WindowContent : public QObject {
  Q_OBJECT

 public:
  WindowContent(QMainWindow& window, Workspace& workspace, StudyDialogs& dialogs);
  ~WindowContent() override;

  MessageBar& messages() const { return *messages_; }
  FileMenu& fileMenu() const { return *fileMenu_; }
  LessonPanel& lesson() const { return *lesson_; }
  void stopPresenting();

  /// The index of the page, and of the view on it.
  QPoint pageInView() const;
  /// Ignores what does not exist or is not on offer.
  void showPage(QPoint place);
  void showUnsavedModel();

 signals:
  void languageChosen();

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void addEditMenu();
  void addViewMenu(OverviewPage* overview, QAction* boxes);
  void addHelpMenu();
  void showManual();
  void groupDragsForUndo();

  QMainWindow& window_;
  Workspace& workspace_;
  MessageBar* messages_;
  PageTabs* pages_;
  FileMenu* fileMenu_;
  std::unique_ptr<QObject> exportSettings_;
  QPointer<QWidget> manual_;
  QWidget* improve_ = nullptr;
  LessonPanel* lesson_ = nullptr;
  PresentationMode* presentation_ = nullptr;
  PresentationKeys* presentationKeys_ = nullptr;
};

}  // namespace ligar
