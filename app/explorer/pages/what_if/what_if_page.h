#pragma once

#include "app/explorer/pages/run_page.h"
#include "app/explorer/pages/what_if/listed_run.h"

class QStackedWidget;
class QTabWidget;

namespace ligar {

class ChangesPane;
class PinList;

/// What other parameters and networks cost: as curves, and as pins beside the current run.
class WhatIfPage : public RunPage {
  Q_OBJECT

 public:
  explicit WhatIfPage(Workspace& workspace);

  PlotWidget& costByRadiusPlot() const { return *costByRadius_; }

 private:
  enum Tab { Cost, Overlays, Changes };

  PlotWidget* addCostPlot(SweptParameter against);
  /// Adds a tab that shows its content only once there are pins.
  void addPinsTab(QWidget* content, const QString& title);
  std::vector<Run> curveAgainst(SweptParameter against) const;
  void redraw() override;
  void drawCosts();
  void drawOverlays(const std::vector<ListedRun>& runs);

  PinList* pins_;
  QTabWidget* tabs_;
  std::vector<QStackedWidget*> pinsTabs_;
  PlotWidget* costByRadius_;
  PlotWidget* costByTolerance_;
  PlotWidget* ranges_;
  PlotWidget* lipschitz_;
  PlotWidget* allocation_;
  ChangesPane* changes_;
};

}  // namespace ligar
