#pragma once

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace ligar {

class Workspace;

/// Says which wanted runs the queue still lacks, and stops or continues them.
class RunProgress : public QWidget {
  Q_OBJECT

 public:
  explicit RunProgress(Workspace& workspace, QWidget* parent = nullptr);

 private:
  void refresh();

  Workspace& workspace_;
  QLabel* text_;
  QProgressBar* bar_;
  QPushButton* button_;
};

}  // namespace ligar
