#pragma once

#include "app/explorer/pages/page.h"
#include "widgets/figures/layer_figures.h"

class QTableView;

namespace ligar {

class SampleModel;

/// What was read, and who pays: the samples ranked by cost, the layers that the chosen one drives,
/// and the cost against the coverage.
class SamplesPage : public Page {
  Q_OBJECT

 public:
  explicit SamplesPage(Workspace& workspace);

 private:
  void redraw() override;
  /// Starts on the chosen sample, or else the costliest, unless its needs are known.
  void followSample(const std::shared_ptr<const Budget>& budget);
  void present(PlotWidget& plot, Figure figure) const;

  SampleModel* model_;
  QTableView* table_;
  PlotWidget* layers_;
  PlotWidget* coverage_;
  std::optional<std::size_t> chosen_;
  std::pair<std::shared_ptr<const Budget>, std::size_t> asked_;
  std::optional<SampleNeeds> needs_;
  JobRunner runner_;
};

}  // namespace ligar
