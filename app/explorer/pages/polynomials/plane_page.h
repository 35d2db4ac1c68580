#pragma once

#include "app/explorer/pages/page.h"
#include "core/design/plane_map.h"

class QDoubleSpinBox;

namespace ligar {

/// For a network with two inputs: its decisions over their plane, the inputs that the
/// design is certified for, and how that design fares elsewhere.
class PlanePage : public Page {
  Q_OBJECT

 public:
  explicit PlanePage(Workspace& workspace);

  PlotWidget& errorPlot() const { return *errors_; }
  bool suits(const Inputs& inputs) const override;

 protected:
  void hideEvent(QHideEvent* event) override;

 private:
  /// All that a map depends on.
  struct Request {
    std::shared_ptr<const Network> network;
    std::shared_ptr<const FoundDesign> design;  ///< Null unless it was certified when it was found.
    PlaneGrid grid;

    bool operator==(const Request&) const = default;
  };

  /// Starts on the map if it is out of date, and shows the one at hand.
  void redraw() override;
  void showMap();
  void present(PlotWidget& plot, Figure figure, const QString& whyEmpty);

  QDoubleSpinBox* reach_;
  PlotWidget* decisions_;
  PlotWidget* errors_;
  Request wanted_;
  Request mapped_;
  std::optional<PlaneMap> map_;
  JobRunner runner_;
};

}  // namespace ligar
