#pragma once

#include "app/explorer/pages/page.h"

class QSplitter;

namespace ligar {

/// The allocation rule, and the chosen layer's ranges and errors over its channels and positions.
class LayersPage : public Page {
  Q_OBJECT

 public:
  explicit LayersPage(Workspace& workspace);

  PlotWidget& byConstantPlot() const { return *byConstant_; }

 private:
  void redraw() override;
  void present(PlotWidget& plot, Figure figure, const Analysis::View& view) const;

  PlotWidget* byConstant_;
  PlotWidget* rule_;
  PlotWidget* widths_;
  PlotWidget* errors_;
  QWidget* maps_;
  QSplitter* rules_;
};

}  // namespace ligar
