#pragma once

#include "app/explorer/pages/page.h"

namespace ligar {

/// Plots the depths, stages and errors of the design.
class StagesPage : public Page {
  Q_OBJECT

 public:
  explicit StagesPage(Workspace& workspace);

  PlotWidget& stagePlot() const { return *stages_; }

 private:
  void redraw() override;
  /// `proven` tells whether a certified design makes the figure certified too.
  void present(PlotWidget& plot, Figure figure, bool proven, const QString& whyEmpty);

  const DesignJob& job_;
  PlotWidget* depths_;
  QWidget* exports_;
  PlotWidget* holdout_;
  PlotWidget* stages_;
  PlotWidget* error_;
};

}  // namespace ligar
