#pragma once

#include <QWidget>

#include "app/explorer/model/job_runner.h"
#include "widgets/figures/paper_figures.h"

class QDoubleSpinBox;
class QLabel;
class QLineEdit;

namespace ligar {

class PlotWidget;

/// The paper's Figures 3a and 3b with their controls. They depend on no network.
class FiguresFitPane : public QWidget {
  Q_OBJECT

 public:
  explicit FiguresFitPane(QWidget* parent = nullptr);

 protected:
  void showEvent(QShowEvent* event) override;
  void changeEvent(QEvent* event) override;

 private:
  QLayout* addControls();
  void acceptDegrees();
  void compute();
  void showPlots();
  void complain(const QString& message);

  QDoubleSpinBox* slope_;
  QDoubleSpinBox* width_;
  QLineEdit* degreeField_;
  QLabel* complaint_;
  PlotWidget* fits_;
  PlotWidget* errors_;
  std::vector<int> degrees_ = FitOptions().degrees;
  std::optional<FitOptions> requested_;
  Fits onRange_;  ///< The latest for Figure 3a,
  Fits bySlope_;  ///< and for 3b.
  JobRunner runner_;
};

}  // namespace ligar
