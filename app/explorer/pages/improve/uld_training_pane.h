#pragma once

#include <QTimer>

#include "app/explorer/pages/page.h"

namespace ligar {

class UldControls;
class UldButtons;

/// Live plots of the training, which starts when this is first shown and goes on while it is
/// hidden.
class UldTrainingPane : public Page {
  Q_OBJECT

 public:
  explicit UldTrainingPane(Workspace& workspace);

  VerdictText verdict() const override;

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  void redraw() override;
  void present(PlotWidget& plot, Figure figure, const QString& whyEmpty);

  UldJob& job_;
  QTimer redrawTimer_;
  UldControls* controls_;
  UldButtons* buttons_;
  PlotWidget* loss_;
  PlotWidget* accuracy_;
  PlotWidget* activations_;
  PlotWidget* variances_;
  PlotWidget* comparison_;
};

}  // namespace ligar
