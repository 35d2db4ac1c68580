#pragma once

#include <QWidget>

class QBoxLayout;
class QCheckBox;
class QLabel;
class QSpinBox;
class QSplitter;

namespace ligar {

class ExchangeBar;
class PlotWidget;
class Workspace;

/// The selected neuron's polynomial and its error, with the controls for the neuron and the degree.
class FitPane : public QWidget {
  Q_OBJECT

 public:
  explicit FitPane(Workspace& workspace, QWidget* parent = nullptr);

  PlotWidget& fitPlot() const { return *fitPlot_; }
  PlotWidget& errorPlot() const { return *errorPlot_; }
  ExchangeBar& exchanges() const { return *exchanges_; }
  /// Goes back to the fit on its range, with or without its exchanges.
  void resetViews(bool exchanges);

 protected:
  void showEvent(QShowEvent*) override { showPlots(); }
  void resizeEvent(QResizeEvent* event) override;
  void changeEvent(QEvent* event) override;

 private:
  void connectControls();
  void showControls();
  void showPlots();
  QString remark() const;
  QString compositeRemark() const;

  Workspace& workspace_;
  PlotWidget* fitPlot_;
  PlotWidget* errorPlot_;
  QCheckBox* follow_;
  ExchangeBar* exchanges_;
  QCheckBox* beyond_;
  QSplitter* plots_;
  QBoxLayout* footer_;
  QLabel* remark_;
  QSpinBox* layer_ = nullptr;
  QSpinBox* neuron_ = nullptr;
  QSpinBox* degree_ = nullptr;
};

}  // namespace ligar
