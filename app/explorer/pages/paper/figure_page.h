#pragma once

#include "app/explorer/pages/run_page.h"
#include "widgets/figures/paper_figures.h"

namespace ligar {

class SweepControls;

/// One of the paper's Figures 3 to 5.
class FigurePage : public RunPage {
  Q_OBJECT

 public:
  enum Kind { Fits, Bounds, Allocation };

  FigurePage(Workspace& workspace, Kind kind);

 private:
  struct Panel {
    PaperFigure figure;
    SweepControls* sweep;
    PlotWidget* plot;
  };

  /// The controls of a sweep, and below them the figures that show it.
  QWidget* addSweep(const QString& objectName, const std::vector<SweptParameter>& offered,
                    const std::vector<PaperFigure>& figures);
  void redraw() override;

  std::vector<Panel> panels_;
};

}  // namespace ligar
