#pragma once

#include "app/explorer/pages/page.h"

class QComboBox;

namespace ligar {

class TableWidget;

/// A page that shows cached runs, and has those that it lacks computed while it is in view.
class RunPage : public Page {
  Q_OBJECT

 public:
  void setLayerStyle(LayerStyle style) override;

 protected:
  RunPage(Workspace& workspace, const char* objectName, const QString& title,
          const QString& hint = {});

  /// Asks the queue for these runs, and returns them with what is known so far.
  /// Once all have their first parts, it asks for all parts. It asks for no proof of a
  /// design that looks out of reach.
  std::vector<Run> request(std::vector<Run> runs, RunParts first, RunParts all);
  /// Lets the user choose the style.
  QWidget* addStyleBox();
  /// A table in which a row with a layer and a neuron selects that neuron.
  TableWidget* addTable(const QString& objectName);
  /// Adds the selection and the runs' parameters.
  void present(PlotWidget& plot, Figure figure, const std::vector<Run>& runs) const;

  void hideEvent(QHideEvent* event) override;

 private:
  QComboBox* styleBox_ = nullptr;
};

}  // namespace ligar
