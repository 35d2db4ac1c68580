#pragma once

#include "app/explorer/pages/page.h"
#include "app/explorer/pages/parts/fit_pane.h"
#include "app/explorer/pages/parts/iteration_bar.h"

class QSplitter;

namespace ligar {

/// The network and its live plots: ranges, Lipschitz constants, allocation, convergence and one
/// neuron's fit.
class OverviewPage : public Page {
  Q_OBJECT

 public:
  enum class Part { Ranges, Lipschitz, Allocation, Convergence, Fit };

  explicit OverviewPage(Workspace& workspace);

  FitPane& fit() const { return *fit_; }
  IterationBar& iterations() const { return *iterations_; }
  QWidget& part(Part which) const;

  /// Gives the whole page to these parts, side by side. With none, all show.
  void showOnly(const std::vector<Part>& parts);
  /// Gives it to the plot that has the focus, or else to the fit, or takes that back.
  void toggleEnlarged();

 private:
  static constexpr std::array kParts{Part::Ranges, Part::Lipschitz, Part::Allocation,
                                     Part::Convergence, Part::Fit};

  void redraw() override;
  void changeEvent(QEvent* event) override;
  struct ShownRun {
    const Iteration& iteration;
    BudgetOptions options;
    QString method;  ///< Empty while there is only one.
    std::size_t style;
    bool faded;
  };
  std::vector<ShownRun> shownRuns(const Analysis::View& view) const;
  /// One quantity from the pass at δε and from the refined budgets.
  std::vector<LayerSeries> boundsSeries(LayerValues (*quantity)(const Estimate&)) const;
  std::vector<LayerSeries> allocationSeries() const;
  void showConvergence();
  void arrange();
  void present(PlotWidget& plot, Figure figure, const Analysis::View& view) const;

  PlotWidget* ranges_;
  PlotWidget* lipschitz_;
  PlotWidget* allocation_;
  PlotWidget* convergence_;
  IterationBar* iterations_;
  FitPane* fit_;
  QWidget* map_;
  QWidget* cycle_;  ///< The convergence and its bar.
  QSplitter* rows_;
  std::vector<Part> enlarged_;
  bool hasIterations_ = false;
  std::optional<LayerStyle> drawnStyle_;  ///< Empty once the results have changed.
};

}  // namespace ligar
