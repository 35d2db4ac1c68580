#pragma once

#include <QWidget>

class QAction;
class QLabel;
class QProgressBar;

namespace ligar {

class Workspace;

/// What the explorer is doing, with the actions that stop and restart it.
class ProgressStrip : public QWidget {
  Q_OBJECT

 public:
  explicit ProgressStrip(Workspace& workspace, QWidget* parent = nullptr);

 private:
  void refresh();
  QString activity() const;
  void showProgress(int done, int total);

  const Workspace& workspace_;
  QLabel* label_;
  QProgressBar* bar_;
  QAction* stop_;
  QAction* restart_;
};

}  // namespace ligar
