#include "widgets/plot/plot_widget.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QStyle>
#include <QToolButton>
#include <QToolTip>
#include <QVBoxLayout>
#include <qcustomplot.h>

#include "core/numeric/input_error.h"
#include "widgets/english.h"
#include "widgets/export/export_dialog.h"
#include "widgets/export/export_settings.h"
#include "widgets/plot/figure_drawing.h"
#include "widgets/wording.h"

namespace ligar {
namespace {

constexpr double kReachInPixels = 14;
constexpr double kZoomStep = 1.25;

QPoint directionOf(int key) {
  return {int{key == Qt::Key_Right} - int{key == Qt::Key_Left},
          int{key == Qt::Key_Up} - int{key == Qt::Key_Down}};
}

}  // namespace

PlotWidget::PlotWidget(QWidget* parent, const QString& objectName)
    : QFrame(parent), canvas_(new QCustomPlot(this)), export_(new QToolButton(this)) {
  setObjectName(objectName);
  setFrameShape(StyledPanel);
  setMinimumSize(220, 110);
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  setFocusPolicy(Qt::StrongFocus);
  canvas_->setFocusProxy(this);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->setSpacing(0);
  layout->addWidget(canvas_, 3);
  addMenu();
  connectMouse();
}

void PlotWidget::addMenu() {
  addAction(tr("&Export…"), Qt::CTRL | Qt::Key_E, this, &PlotWidget::exportFigure);
  addAction(tr("&Copy Image"), QKeySequence::Copy, this, [this] { whole().copy(true); });
  addAction(tr("Copy &Data"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, this,
            [this] { whole().copy(false); });
  addAction(QString())->setSeparator(true);
  addAction(tr("Zoom &In"), this, [this] {
    zoom(1 / kZoomStep);
  })->setShortcuts({Qt::Key_Plus, Qt::Key_Equal});
  addAction(tr("Zoom &Out"), Qt::Key_Minus, this, [this] { zoom(kZoomStep); });
  addAction(tr("&Reset View"), Qt::Key_Home, this, &PlotWidget::resetView);
  for (QAction* action : actions()) {
    action->setShortcutContext(Qt::WidgetShortcut);
    action->setEnabled(false);
  }
  setContextMenuPolicy(Qt::ActionsContextMenu);
  // The canvas passes no event of the mouse on to this widget.
  canvas_->setContextMenuPolicy(Qt::ActionsContextMenu);
  canvas_->addActions(actions());

  export_->setObjectName("exportPlot");
  export_->setIcon(style()->standardIcon(QStyle::SP_DialogSaveButton));
  export_->setAccessibleName(tr("Export this plot"));
  export_->setToolTip(tr("Export this plot. A right click on it offers more."));
  export_->setAutoRaise(true);
  export_->setFocusPolicy(Qt::NoFocus);
  export_->hide();
  connect(export_, &QToolButton::clicked, this, &PlotWidget::exportFigure);
}

void PlotWidget::placeExportButton() {
  const int side = fontMetrics().height() + 6;
  export_->setIconSize(QSize(side - 6, side - 6));
  export_->setGeometry(width() - side - 2, 2, side, side);
}

void PlotWidget::resizeEvent(QResizeEvent* /*event*/) {
  placeExportButton();
}

void PlotWidget::exportFigure() {
  PlotWidget& plot = whole();
  showExportDialog(plot.exportSources(), plot.pair_.front() == &plot ? 0 : 1, this);
}

void PlotWidget::copy(bool asImage) {
  const ExportSource source = exportSources()[pair_.front() == this ? 0 : 1];
  try {
    const auto [figure, options] = applyEdits({&source, 1}, ExportSettings::choicesFor(this));
    if (asImage) return copyFigure(figure, options);
    QApplication::clipboard()->setText(
        QString::fromStdString(ligar::exportFigure(figure, FigureFormat::Csv, options)));
  } catch (const InputError&) {
    exportFigure();  // It gives the reason, and the means to mend it.
  }
}

void PlotWidget::pair(PlotWidget& a, PlotWidget& b) {
  a.pair_ = b.pair_ = {&a, &b};
}

std::vector<ExportSource> PlotWidget::exportSources() {
  // The second round puts the window's own words back.
  for (const bool inEnglish : {true, false}) {
    const InEnglish english(inEnglish);
    QEvent change(QEvent::LanguageChange);
    QCoreApplication::sendEvent(window(), &change);
  }
  std::vector<ExportSource> sources;
  for (const PlotWidget* plot : pair_) {
    sources.push_back({plot->objectName().toStdString(),
                       plot->withZoom(plot->english_.value_or(plot->figure_)),
                       plot->withZoom(plot->figure_)});
  }
  for (PlotWidget* plot : window()->findChildren<PlotWidget*>()) plot->english_.reset();
  return sources;
}

void PlotWidget::connectMouse() {
  canvas_->setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
  connect(canvas_, &QCustomPlot::mouseWheel, this, [this] { zoomed_ = true; });
  connect(canvas_, &QCustomPlot::mouseDoubleClick, this, &PlotWidget::resetView);
  connect(canvas_, &QCustomPlot::mousePress, this,
          [this](QMouseEvent* event) { pressedAt_ = event->pos(); });
  const auto dragged = [this](const QMouseEvent* event) {
    return (event->pos() - pressedAt_).manhattanLength() >= QApplication::startDragDistance();
  };
  connect(canvas_, &QCustomPlot::mouseMove, this, [this, dragged](QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton)) {
      zoomed_ = zoomed_ || dragged(event);
      return;
    }
    const DataPoint* point = pointNear(event->pos());
    canvas_->setCursor(point && point->neuron ? Qt::PointingHandCursor : Qt::ArrowCursor);
    QToolTip::showText(event->globalPosition().toPoint(), point ? describe(*point) : QString(),
                       canvas_);
  });
  connect(canvas_, &QCustomPlot::mouseRelease, this, [this, dragged](QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || dragged(event)) return;
    const DataPoint* point = pointNear(event->pos());
    if (point == nullptr) return;
    // A receiver may replace the figure.
    const DataPoint clicked = *point;
    if (clicked.neuron) emit neuronClicked(*clicked.neuron);
    emit pointClicked(clicked);
  });
}

void PlotWidget::setFigure(Figure figure) {
  if (InEnglish::holds()) {
    english_ = std::move(figure);
    return;
  }
  if (figure == figure_) return;
  if (figure.title != figure_.title || figure.y.scale != figure_.y.scale || !figure_.hasData())
    zoomed_ = false;
  figure_ = std::move(figure);
  const QString standing = figure_.standing ? standingName(*figure_.standing) : QString();
  setAccessibleName(plainText(figure_.title));
  setAccessibleDescription(plainText(figure_.noteAndRemark() + ' ' + standing));
  for (QAction* action : actions()) action->setEnabled(figure_.hasData());
  export_->setVisible(figure_.hasData() && !figure_.title.isEmpty());
  showPanels();
  redraw();
}

void PlotWidget::select(std::optional<NeuronId> neuron) {
  if (std::exchange(figure_.selected, neuron) != neuron) redraw();
}

void PlotWidget::showPanels() {
  for (; panels_.size() > figure_.below.size(); panels_.pop_back()) delete panels_.back();
  for (std::size_t index = 0; index < figure_.below.size(); ++index) {
    if (index == panels_.size()) {
      panels_.push_back(new PlotWidget(this));
      panels_.back()->setFrameShape(NoFrame);
      connect(panels_.back(), &PlotWidget::pointClicked, this, &PlotWidget::pointClicked);
      static_cast<QVBoxLayout*>(layout())->addWidget(panels_.back(), 2);
    }
    panels_[index]->setFigure(figure_.below[index]);
    panels_[index]->setAccessibleName(accessibleName());
  }
}

PlotWidget& PlotWidget::whole() {
  auto* parent = qobject_cast<PlotWidget*>(parentWidget());
  return parent != nullptr ? *parent : *this;
}

Figure PlotWidget::withZoom(Figure shown) const {
  if (!zoomed_) return shown;
  shown.x.range = Interval{canvas_->xAxis->range().lower, canvas_->xAxis->range().upper};
  shown.y.range = Interval{canvas_->yAxis->range().lower, canvas_->yAxis->range().upper};
  return shown;
}

void PlotWidget::zoom(double factor) {
  zoomed_ = true;
  for (QCPAxis* axis : {canvas_->xAxis, canvas_->yAxis}) axis->scaleRange(factor);
  canvas_->replot(QCustomPlot::rpQueuedReplot);
}

void PlotWidget::pan(QPoint direction) {
  zoomed_ = true;
  const auto shift = [](QCPAxis& axis, double pixels) {
    const auto moved = [&](double end) {
      return axis.pixelToCoord(axis.coordToPixel(end) + pixels);
    };
    axis.setRange(moved(axis.range().lower), moved(axis.range().upper));
  };
  shift(*canvas_->xAxis, 0.1 * direction.x() * canvas_->axisRect()->width());
  shift(*canvas_->yAxis, -0.1 * direction.y() * canvas_->axisRect()->height());
  canvas_->replot(QCustomPlot::rpQueuedReplot);
}

void PlotWidget::stepSelection(QPoint direction) {
  const auto fullest = std::ranges::max_element(
      figure_.series, {}, [](const Series& series) { return series.points.size(); });
  if (fullest == figure_.series.end() || fullest->points.empty()) return;
  const std::vector<DataPoint>& points = fullest->points;
  if (!points.front().neuron) return;
  const std::ptrdiff_t step = direction.x() + direction.y();
  const auto start = std::ranges::find(points, figure_.selected, &DataPoint::neuron);
  std::ptrdiff_t index = start == points.end() ? 0 : start - points.begin() + step;
  const auto inside = [&] { return index >= 0 && index < std::ssize(points); };
  while (direction.y() != 0 && start != points.end() && inside() &&
         points[index].neuron->layer == start->neuron->layer)
    index += step;
  if (!inside()) return;
  // A receiver may replace the figure.
  const DataPoint point = points[index];
  QToolTip::showText(mapToGlobal(positionOf(point)), describe(point), canvas_);
  emit neuronClicked(*point.neuron);
}

void PlotWidget::keyPressEvent(QKeyEvent* event) {
  const QPoint direction = directionOf(event->key());
  if (direction.isNull()) return QFrame::keyPressEvent(event);
  if (event->modifiers().testFlag(Qt::ShiftModifier)) return pan(direction);
  stepSelection(direction);
}

void PlotWidget::paintEvent(QPaintEvent* event) {
  QFrame::paintEvent(event);
  if (!hasFocus()) return;
  QPainter painter(this);
  painter.fillRect(rect(), palette().highlight());
}

void PlotWidget::resetView() {
  zoomed_ = false;
  redraw();
}

void PlotWidget::redraw() {
  drawFigure(*canvas_, figure_, palette(), Medium::Screen);
  if (!zoomed_) {
    const Interval x = figure_.xRange();
    const Interval y = figure_.yRange();
    canvas_->xAxis->setRange(x.lower, x.upper);
    canvas_->yAxis->setRange(y.lower, y.upper);
  }
  canvas_->replot(QCustomPlot::rpQueuedReplot);
}

void PlotWidget::changeEvent(QEvent* event) {
  QFrame::changeEvent(event);
  if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) redraw();
  if (event->type() == QEvent::FontChange) placeExportButton();
}

QPoint PlotWidget::positionOf(const DataPoint& point) const {
  const QPointF pixel(canvas_->xAxis->coordToPixel(point.x), canvas_->yAxis->coordToPixel(point.y));
  return canvas_->mapToParent(pixel.toPoint());
}

const DataPoint* PlotWidget::pointNear(QPoint position) const {
  if (!canvas_->axisRect()->rect().contains(position)) return nullptr;
  const DataPoint* nearest = nullptr;
  double least = kReachInPixels;
  for (const Series& series : figure_.series) {
    if (series.hasPieces()) continue;
    for (const DataPoint& point : series.points) {
      if (!figure_.shows(point)) continue;
      const double distance = std::hypot(canvas_->xAxis->coordToPixel(point.x) - position.x(),
                                         canvas_->yAxis->coordToPixel(point.y) - position.y());
      if (distance >= least) continue;
      least = distance;
      nearest = &point;
    }
  }
  return nearest;
}

QString PlotWidget::describe(const DataPoint& point) const {
  const auto row = [](const QString& name, double value) {
    return "<br><nobr>" + tr("%1: %2").arg(name, formatNumber(value)) + "</nobr>";
  };
  if (!point.neuron) {
    return "<b>" + figure_.title + "</b>" + row(figure_.x.label, point.x) +
           row(figure_.y.label, point.y);
  }
  const QString& quantity = figure_.y.label.isEmpty() ? figure_.title : figure_.y.label;
  QString text = "<nobr><b>" +
                 tr("%1 of %2").arg(quantity, neuronName(*point.neuron, network_.get())) +
                 "</b></nobr>";
  for (const Series& series : figure_.series) {
    const auto found = std::ranges::find(series.points, point.neuron, &DataPoint::neuron);
    if (found == series.points.end()) continue;
    text += series.values.empty() ? row(series.name, found->y)
                                  : row(tr("Value"), series.values[found - series.points.begin()]);
  }
  if (figure_.x.scale == Scale::Logarithmic) text += row(figure_.x.label, point.x);
  return text;
}

}  // namespace ligar
