#pragma once

#include <QWidget>

#include "app/explorer/model/workspace.h"
#include "app/explorer/pages/parts/verdict_text.h"
#include "widgets/figures/budget_figures.h"
#include "widgets/plot/plot_widget.h"

namespace ligar {

/// A tab of the window, which knows it only through this. A page shows the workspace, owns none of
/// its results, and draws only while it is in view.
class Page : public QWidget {
  Q_OBJECT

 public:
  const QString& title() const { return title_; }
  /// The tab is disabled for inputs that it does not suit, and its hint says why.
  virtual bool suits(const Inputs&) const { return true; }
  const QString& hint() const { return hint_; }
  /// What the side panel says while this page is in view. By default that is of the budget.
  virtual VerdictText verdict() const;
  virtual void setLayerStyle(LayerStyle style);
  void resetPlots();

 signals:
  /// For a reason other than a change of the analysis or the design.
  void verdictChanged();

 protected:
  Page(Workspace& workspace, const char* objectName, QString title, QString hint = {});

  /// Called whenever the page is shown, and by refresh() while it is.
  virtual void redraw() = 0;
  void refresh();
  /// Has it refresh whenever the analysis, the fit or the runs have changed.
  void followResults();
  /// A plot in which a click selects the neuron.
  PlotWidget* addPlot(const QString& objectName);
  /// The map of the network, which follows the levels and the selection.
  QWidget* addNetworkMap();
  void showEvent(QShowEvent* event) override;
  void hideEvent(QHideEvent* event) override;
  /// A change of language has it refresh. See PlotWidget::exportSources().
  void changeEvent(QEvent* event) override;

  Workspace& workspace_;
  LayerStyle style_ = LayerStyle::Neurons;
  bool needsDesign_ = false;  ///< While such a page is in view, the design is urgent.

 private:
  QString title_;
  QString hint_;
};

}  // namespace ligar
