#pragma once

#include <QWidget>

#include "app/explorer/pages/what_if/listed_run.h"

class QComboBox;
class QLabel;
class QTreeWidget;

namespace ligar {

class TableWidget;

/// Any two runs, as a list of what changed between them.
class ChangesPane : public QWidget {
  Q_OBJECT

 public:
  /// The table becomes part of it.
  explicit ChangesPane(TableWidget* neurons);

  /// The inputs are the open ones, which must be complete.
  void showRuns(const std::vector<ListedRun>& runs, const Inputs& inputs);

 signals:
  void choiceChanged();

 private:
  void offerChoices(const std::vector<ListedRun>& runs);

  QComboBox* from_ = nullptr;
  QComboBox* to_ = nullptr;
  QLabel* hint_ = nullptr;
  QTreeWidget* changes_ = nullptr;
  TableWidget* neurons_;
};

}  // namespace ligar
