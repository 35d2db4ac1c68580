#pragma once

#include <QMainWindow>
#include <filesystem>
#include <memory>

#include "app/explorer/model/workspace.h"
#include "app/explorer/shell/language.h"
#include "app/explorer/shell/study_dialogs.h"

namespace ligar {

class Recovery;
class WindowContent;

/// Owns the workspace, and asks before its work is lost.
class MainWindow : public QMainWindow {
  Q_OBJECT

 public:
  /// It keeps the translation until the user chooses another language.
  explicit MainWindow(std::unique_ptr<Translation> translation = {});
  ~MainWindow() override;

  void open(const LaunchRequest& request);
  /// Restores the last session's geometry and page, and stores them again on closing.
  void rememberLayout();
  /// Keeps a copy of unsaved work in this folder, and offers those that a crash has left there.
  void keepRecoveryCopies(const std::filesystem::path& folder);
  Workspace& workspace() { return workspace_; }
  const Workspace& workspace() const { return workspace_; }

 protected:
  void closeEvent(QCloseEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;

 private:
  void fill();
  void changeLanguage();
  void showMessage(const QString& message);
  void showTitle();
  /// Returns false if there is nothing to ask. Otherwise closing starts again after the answer.
  bool askBeforeClosing();

  std::unique_ptr<Translation> translation_;
  Workspace workspace_;
  StudyDialogs dialogs_{workspace_, this};
  std::unique_ptr<Recovery> recovery_;
  std::unique_ptr<WindowContent> content_;  ///< It refers to the others, so it goes first.
  bool remembersLayout_ = false;
  // The answers so far to the questions that closing asks.
  bool mayLoseModel_ = false;
  bool mayLoseStudy_ = false;
};

}  // namespace ligar
