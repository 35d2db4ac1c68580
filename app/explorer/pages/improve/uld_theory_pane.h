#pragma once

#include <QWidget>

class QSlider;

namespace ligar {

class PlotWidget;

/// The two ideas behind ULD-Net, to play with: PolyNorm's quadratic, and why each sample needs
/// statistics of its own. They depend on no network and no data.
class UldTheoryPane : public QWidget {
  Q_OBJECT

 public:
  explicit UldTheoryPane(QWidget* parent = nullptr);

  PlotWidget& variancePlot() const { return *variance_; }
  void resetSliders();
  void showPlots();

 private:
  void showInverseRoot();
  void showVariance();

  PlotWidget* inverseRoot_;
  PlotWidget* variance_;
  QSlider* k_ = nullptr;
  QSlider* mu_ = nullptr;
  QSlider* ratio_ = nullptr;
  QSlider* degree_ = nullptr;
  QSlider* layers_ = nullptr;
  std::vector<std::pair<QSlider*, int>> firstValues_;
};

}  // namespace ligar
