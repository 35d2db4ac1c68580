#pragma once

#include <QFrame>
#include <memory>

#include "widgets/plot/figure.h"

class QCustomPlot;
class QToolButton;

namespace ligar {

struct ExportSource;
struct Network;

/// Draws any figure. The wheel zooms, a drag pans, and a double click or Home shows it all again.
/// The arrow keys select neurons, + and − zoom, and Shift with an arrow pans.
class PlotWidget : public QFrame {
  Q_OBJECT

 public:
  explicit PlotWidget(QWidget* parent = nullptr, const QString& objectName = {});

  const Figure& figure() const { return figure_; }
  /// Keeps the user's zoom while the title and the axes stay the same.
  void setFigure(Figure figure);
  /// Lets tooltips name a neuron by its place in the network, which may be null.
  void setNetwork(std::shared_ptr<const Network> network) { network_ = std::move(network); }
  /// Moves the ring to another neuron of the same figure.
  void select(std::optional<NeuronId> neuron);
  void resetView();
  /// Opens the export dialog on what is in view.
  void exportFigure();
  /// Lets the two be exported as the (a) and (b) of a pair. Their names end in those letters.
  static void pair(PlotWidget& a, PlotWidget& b);
  /// What is in view, and its partner's if it has one. For English, it sends the window a
  /// LanguageChange, on which a plot's owner must set its figure again.
  std::vector<ExportSource> exportSources();
  /// Where a point is drawn, in this widget's coordinates.
  QPoint positionOf(const DataPoint& point) const;

 signals:
  void neuronClicked(ligar::NeuronId neuron);
  void pointClicked(const ligar::DataPoint& point);

 protected:
  void changeEvent(QEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;

 private:
  void addMenu();
  void placeExportButton();
  void connectMouse();
  void showPanels();
  void zoom(double factor);
  void pan(QPoint direction);
  /// Left and right go to the next neuron as drawn, up and down to the next layer.
  void stepSelection(QPoint direction);
  /// This plot, or the one of which it is a panel.
  PlotWidget& whole();
  Figure withZoom(Figure shown) const;
  /// With the author's edits.
  void copy(bool asImage);
  void redraw();
  /// The point that is drawn next to a position in the canvas, or null.
  const DataPoint* pointNear(QPoint position) const;
  QString describe(const DataPoint& point) const;

  QCustomPlot* canvas_;
  QToolButton* export_;
  Figure figure_;
  std::optional<Figure> english_;  ///< Only while exportSources() asks for it.
  std::vector<PlotWidget*> pair_{this};
  std::shared_ptr<const Network> network_;
  std::vector<PlotWidget*> panels_;  ///< For `figure_.below`.
  QPoint pressedAt_;
  bool zoomed_ = false;
};

}  // namespace ligar
