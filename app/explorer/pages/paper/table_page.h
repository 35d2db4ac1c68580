#pragma once

#include "app/explorer/pages/run_page.h"

class QLabel;
class QPushButton;

namespace ligar {

class SweepControls;

/// The paper's Table 1 or 2 or the cost, for a sweep, or else the current run's budget.
class TablePage : public RunPage {
  Q_OBJECT

 public:
  enum Kind { Stable, Accuracy, Cost, Layers, Neurons };

  TablePage(Workspace& workspace, Kind kind);

 private:
  QString explanation() const;
  void redraw() override;

  Kind kind_;
  SweepControls* sweep_;
  QLabel* explanation_;
  TableWidget* table_;
  QPushButton* export_;
  /// What the table was built from, since building a row for each neuron takes time.
  std::optional<std::vector<Run>> shownRuns_;
};

}  // namespace ligar
