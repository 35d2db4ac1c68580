#include "app/explorer/pages/improve/uld_theory_pane.h"

#include <QGridLayout>
#include <QLabel>
#include <QSlider>
#include <cmath>

#include "core/training/operators/inverse_root.h"
#include "widgets/figures/norm_figures.h"
#include "widgets/plot/plot_widget.h"
#include "widgets/wording.h"

namespace ligar {
namespace {

/// A slider for k, μ or r counts hundredths.
constexpr double kFineSteps = 100;

struct SliderOptions {
  const char* name;
  QString caption;  ///< Rich text.
  QString tip;
  Interval range;
  double value;
  double stepsPerUnit = 1;
};

/// Adds a row of a caption, the slider and its value.
QSlider* addSlider(QGridLayout& grid, const SliderOptions& options) {
  const double steps = options.stepsPerUnit;
  auto* slider = new QSlider(Qt::Horizontal);
  slider->setObjectName(options.name);
  slider->setAccessibleName(plainText(options.caption));
  slider->setToolTip(options.tip);
  slider->setRange(qRound(options.range.lower * steps), qRound(options.range.upper * steps));
  slider->setValue(qRound(options.value * steps));
  slider->setSingleStep(std::max(1, qRound(steps / 20)));
  slider->setPageStep(std::max(1, qRound(steps / 2)));
  auto* reading = new QLabel;
  reading->setObjectName(QString(options.name) + "Value");
  reading->setMinimumWidth(reading->fontMetrics().horizontalAdvance("00.000"));
  const auto show = [=](int position) { reading->setText(formatExactly(position / steps)); };
  QObject::connect(slider, &QSlider::valueChanged, reading, show);
  show(slider->value());
  auto* caption = new QLabel(options.caption);
  caption->setTextFormat(Qt::RichText);
  caption->setToolTip(options.tip);

  const int row = grid.rowCount();
  grid.addWidget(caption, row, 0);
  grid.addWidget(slider, row, 1);
  grid.addWidget(reading, row, 2);
  return slider;
}

/// Adds a column of a plot and what to see in it, and returns the place for its sliders.
QGridLayout& addColumn(QGridLayout& columns, int column, PlotWidget* plot, const QString& remark) {
  auto* label = new QLabel(remark);
  label->setObjectName(plot->objectName() + "Remark");
  label->setTextFormat(Qt::RichText);
  label->setWordWrap(true);
  auto* sliders = new QGridLayout;
  columns.addWidget(plot, 0, column);
  columns.addWidget(label, 1, column, Qt::AlignTop);
  columns.addLayout(sliders, 2, column, Qt::AlignTop);
  columns.setColumnStretch(column, 1);
  return *sliders;
}

}  // namespace

UldTheoryPane::UldTheoryPane(QWidget* parent)
    : QWidget(parent),
      inverseRoot_(new PlotWidget(this, "inverseRootPlot")),
      variance_(new PlotWidget(this, "variancePlot")) {
  auto* columns = new QGridLayout(this);
  columns->setContentsMargins({});
  columns->setRowStretch(0, 1);
  const training::VarianceSimulation usual;

  QGridLayout& left =
      addColumn(*columns, 0, inverseRoot_,
                tr("In the safe region <i>g</i> stays below 1/√<i>x</i>, so the output's standard "
                   "deviation is at most 1; further out it grows without bound."));
  const Interval rangeOfK{std::ceil(training::kLeastK * kFineSteps) / kFineSteps,
                          training::kLimitOfK - 1 / kFineSteps};
  k_ = addSlider(
      left, {"theoryK", "<i>k</i>", tr("The safe region ends at <i>k</i> times the mean variance"),
             rangeOfK, usual.k, kFineSteps});
  mu_ = addSlider(left, {"theoryMu",
                         "μ",
                         tr("Where <i>g</i> touches 1/√<i>x</i>. It cancels in PolyNorm's output."),
                         {0.5, 2},
                         1,
                         kFineSteps});

  QGridLayout& right =
      addColumn(*columns, 1, variance_,
                tr("Shared statistics let one unusual sample explode; its own tame it, with "
                   "PolyNorm only while <i>r</i> is not far above <i>k</i>."));
  ratio_ = addSlider(right, {"theoryRatio",
                             tr("Ratio <i>r</i>"),
                             tr("One sample starts with <i>r</i> times the variance of the others"),
                             {1, 12},
                             usual.ratio,
                             kFineSteps});
  degree_ = addSlider(
      right,
      {"theoryDegree",
       tr("Degree"),
       tr("The activation is <i>x</i> + <i>x</i>²/2 + <i>x</i>³/6, cut off after this power"),
       {1, 3},
       static_cast<double>(usual.degree)});
  layers_ = addSlider(right, {"theoryLayers",
                              tr("Layers"),
                              tr("Each is a norm, the activation and a random rotation"),
                              {1, 24},
                              static_cast<double>(usual.layers)});
  for (QSlider* slider : {k_, mu_, ratio_, degree_, layers_})
    firstValues_.emplace_back(slider, slider->value());
  setTabOrder(mu_, variance_);
  setTabOrder(variance_, ratio_);

  for (QSlider* slider : {k_, mu_})
    connect(slider, &QSlider::valueChanged, this, &UldTheoryPane::showInverseRoot);
  for (QSlider* slider : {k_, ratio_, degree_, layers_})
    connect(slider, &QSlider::valueChanged, this, &UldTheoryPane::showVariance);
}

void UldTheoryPane::resetSliders() {
  for (const auto& [slider, value] : firstValues_) slider->setValue(value);
}

void UldTheoryPane::showPlots() {
  showInverseRoot();
  showVariance();
}

void UldTheoryPane::showInverseRoot() {
  inverseRoot_->setFigure(inverseRootFigure(k_->value() / kFineSteps, mu_->value() / kFineSteps));
}

void UldTheoryPane::showVariance() {
  variance_->setFigure(varianceFigure({.ratio = ratio_->value() / kFineSteps,
                                       .degree = degree_->value(),
                                       .layers = layers_->value(),
                                       .k = k_->value() / kFineSteps}));
}

}  // namespace ligar
