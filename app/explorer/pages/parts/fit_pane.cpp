#include "app/explorer/pages/parts/fit_pane.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QEvent>
#include <QLabel>
#include <QSpinBox>
#include <QSplitter>

#include "app/explorer/model/workspace.h"
#include "app/explorer/pages/parts/exchange_bar.h"
#include "app/explorer/pages/parts/fit_views.h"
#include "app/explorer/pages/parts/iteration_view.h"
#include "widgets/controls/panel_parts.h"
#include "widgets/figures/fit_figures.h"
#include "widgets/plot/plot_widget.h"
#include "widgets/wording.h"

namespace ligar {
namespace {

/// Leaves an unchanged box alone, since the user may be typing in it.
void showNumber(QSpinBox& box, std::size_t value, std::size_t maximum) {
  const QSignalBlocker blocker(box);
  if (box.maximum() != static_cast<int>(maximum)) box.setMaximum(static_cast<int>(maximum));
  if (box.value() != static_cast<int>(value) || box.text().isEmpty())
    box.setValue(static_cast<int>(value));
}

}  // namespace

FitPane::FitPane(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      workspace_(workspace),
      fitPlot_(new PlotWidget(this, "fitPlot")),
      errorPlot_(new PlotWidget(this, "fitErrorPlot")),
      follow_(new QCheckBox(tr("As n&eeded"), this)),
      exchanges_(new ExchangeBar(workspace.fit, this)),
      beyond_(new QCheckBox(tr("Beyond the range"), this)),
      plots_(splitter(Qt::Vertical, {fitPlot_, errorPlot_})),
      footer_(new QVBoxLayout),
      remark_(plainLabel("fitRemark", this)) {
  setObjectName("fitPane");
  beyond_->setObjectName("beyondRange");
  beyond_->setToolTip(tr("Draw the polynomial outside the range that it was fitted on"));
  follow_->setObjectName("followDegree");
  follow_->setToolTip(
      tr("Show a polynomial that meets the neuron's ε, composite if need be. Untick it for one "
         "Remez fit of any degree."));
  remark_->setAlignment(Qt::AlignVCenter);
  remark_->setMinimumHeight(2 * fontMetrics().lineSpacing() + 2);

  auto* controls = new QHBoxLayout;
  const auto addSpinBox = [&](const FieldLabel& label) {
    auto* box = new QSpinBox(this);
    box->setMinimum(1);
    box->setKeyboardTracking(false);
    addInlineField(*controls, box, label);
    return box;
  };
  layer_ = addSpinBox({"layer", tr("&Layer")});
  neuron_ = addSpinBox({"neuron", tr("&Neuron")});
  controls->addStretch();
  degree_ =
      addSpinBox({"degree", tr("&Degree"),
                  tr("The degree of the polynomial <i>p</i> that stands in for the activation σ")});
  controls->addWidget(follow_);
  setTabOrder(degree_, follow_);
  auto* views = new QHBoxLayout;
  views->addWidget(exchanges_, 1);
  views->addWidget(beyond_);
  footer_->addLayout(views);
  footer_->addWidget(remark_, 1);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->setSpacing(3);
  layout->addWidget(plots_, 1);
  layout->addLayout(controls);
  layout->addLayout(footer_);

  connectControls();
  connect(&workspace.fit, &NeuronFit::changed, this, &FitPane::showControls);
  connect(&workspace, &Workspace::redrawDue, this, [this] {
    if (isVisible()) showPlots();
  });
  showControls();
}

void FitPane::resetViews(bool exchanges) {
  exchanges_->setShown(exchanges);
  beyond_->setChecked(false);
}

void FitPane::resizeEvent(QResizeEvent*) {
  const bool wide = width() > 3 * height() / 2 && width() > 2 * fitPlot_->minimumWidth() + 20;
  plots_->setOrientation(wide ? Qt::Horizontal : Qt::Vertical);
  const bool hasRoom = width() > 45 * fontMetrics().height();
  footer_->setDirection(hasRoom ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
}

void FitPane::changeEvent(QEvent* event) {
  QWidget::changeEvent(event);
  if (event->type() == QEvent::LanguageChange && isVisible()) showPlots();
}

void FitPane::connectControls() {
  Document& document = workspace_.document;
  const auto select = [this, &document] {
    if (!workspace_.fit.subject()) return;
    const std::size_t layer = layer_->value() - 1;
    const std::size_t size = document.inputs().network->layers[layer].size();
    document.select({layer, std::min<std::size_t>(neuron_->value(), size) - 1});
  };
  connect(layer_, &QSpinBox::valueChanged, this, select);
  connect(neuron_, &QSpinBox::valueChanged, this, select);
  connect(degree_, &QSpinBox::valueChanged, &document, &Document::setFitDegree);
  connect(exchanges_, &ExchangeBar::changed, this, &FitPane::showPlots);
  connect(beyond_, &QCheckBox::toggled, this, &FitPane::showPlots);
  const auto needSingleFit = [this, &document](bool needed) {
    if (needed && workspace_.fit.composite() != nullptr) document.setFitDegree(degree_->value());
  };
  connect(exchanges_, &ExchangeBar::asked, this, needSingleFit);
  connect(beyond_, &QCheckBox::clicked, this, needSingleFit);
  connect(follow_, &QCheckBox::clicked, this, [this, &document](bool follow) {
    document.setFitDegree(follow ? std::nullopt : std::optional(degree_->value()));
  });
}

void FitPane::showControls() {
  const auto& subject = workspace_.fit.subject();
  for (QWidget* control : std::initializer_list<QWidget*>{layer_, neuron_, degree_, follow_})
    control->setEnabled(subject.has_value());
  follow_->setChecked(!workspace_.document.fitDegree());
  if (!subject) return;
  const std::vector<Layer>& layers = workspace_.document.inputs().network->layers;
  showNumber(*layer_, subject->id.layer + 1, layers.size());
  showNumber(*neuron_, subject->id.neuron + 1, layers[subject->id.layer].size());
  const MinimaxFit* fit = workspace_.fit.busy() ? nullptr : workspace_.fit.fit();
  showNumber(*degree_, fit != nullptr ? fit->series.degree() : subject->degree, kMaxRemezDegree);
  if (workspace_.fit.composite() == nullptr) return;
  const QSignalBlocker blocker(degree_);
  degree_->setEnabled(false);
  degree_->clear();
}

void FitPane::showPlots() {
  const auto& subject = workspace_.fit.subject();
  const MinimaxFit* fit = workspace_.fit.fit();
  const ScaledComposite* composite = workspace_.fit.composite();
  const bool fitted = fit != nullptr || composite != nullptr;
  const bool busy = workspace_.fit.busy();
  Figure curve{.title = tr("Fit")};
  Figure error{.title = tr("Error of the fit"), .placeholder = busy ? tr("Fitting…") : QString()};
  if (subject && subject->bounded()) {
    curve = fitFigure(*subject->activation, fit ? fit->series.range : subject->range, fit);
    if (composite != nullptr) {
      curve = compositeFitFigure(*subject->activation, *composite);
      error = compositeFitErrorFigure(*subject->activation, *composite, subject->epsilon);
    }
    curve.title = tr("%1: %2").arg(
        curve.title, neuronName(subject->id, workspace_.document.inputs().network.get()));
    if (fit != nullptr) error = fitErrorFigure(*subject->activation, *fit, subject->epsilon);
    if (subject->stable()) error.placeholder = tr("A stable neuron has no error.");
    Analysis::View view = workspace_.analysis.view();
    if (fitted && busy) view.standing = Standing::OutOfDate;
    // A polynomial is part of the guarantee only if its proven error is within the allocation.
    const bool suffices = subject->stable() || (fit && fit->errorUpper <= subject->epsilon) ||
                          (composite && composite->errorUpper <= subject->epsilon);
    for (Figure* figure : {&curve, &error}) {
      figure->mark(view.standing);
      label(*figure, view, workspace_.document.inputs());
      if (!suffices && view.standing != Standing::OutOfDate) figure->standing.reset();
    }
    if (fitted && !curve.standing) curve.note = tr("illustration, misses ε");
  }
  const RemezStep* step = exchanges_->step();
  if (step != nullptr)
    showExchange(curve, error, *subject->activation, *step, exchanges_->position());
  if (beyond_->isChecked() && fit != nullptr && !busy)
    showBeyondRange(curve, error, *subject->activation, step ? step->series : fit->series);
  fitPlot_->setFigure(curve);
  errorPlot_->setFigure(error);
  remark_->setText(remark());
}

QString FitPane::remark() const {
  const auto& subject = workspace_.fit.subject();
  if (!subject || workspace_.analysis.view().standing == Standing::OutOfDate) return {};
  if (!subject->bounded()) return tr("This neuron's range overflowed, so there is nothing to fit.");
  if (subject->stable()) return tr("This neuron is linear on its range and needs no polynomial.");
  if (workspace_.fit.composite() != nullptr) return compositeRemark();
  if (beyond_->isChecked()) return tr("Nothing is proven outside the range.");
  if (const RemezStep* step = exchanges_->step()) {
    return tr("The error is ±%1 at the reference points, and the largest found is %2.")
        .arg(formatNumber(step->referenceError), formatNumber(step->sampledError));
  }
  if (!std::isfinite(subject->neededDegree))
    return tr("This neuron has no allocated error in this iteration.");
  const QString needed = formatNumber(std::ceil(subject->neededDegree));
  const MinimaxFit* fit = workspace_.fit.busy() ? nullptr : workspace_.fit.fit();
  const bool suffices = fit != nullptr && fit->errorUpper <= subject->epsilon;
  QString estimate = (subject->activation->isPiecewiseLinear()
                          ? tr("The estimate C/ε asks for degree %1.")
                          : tr("The bound for smooth activations asks for degree %1."))
                         .arg(needed);
  if (fit == nullptr) return estimate;
  return (suffices ? tr("%1 Degree %2 is proven to stay within the allocated ε.")
                   : tr("%1 Degree %2 is not enough to prove the allocated ε."))
      .arg(estimate)
      .arg(fit->series.degree());
}

QString FitPane::compositeRemark() const {
  if (workspace_.fit.busy()) return {};
  const NeuronFit::Subject& subject = *workspace_.fit.subject();
  const ScaledComposite& composite = *workspace_.fit.composite();
  return (composite.errorUpper <= subject.epsilon
              ? tr("The estimate C/ε asks for degree %1. This composite meets ε in %2 levels.")
              : tr("The estimate C/ε asks for degree %1. Even the most exact composite, of %2 "
                   "levels, misses ε."))
      .arg(formatNumber(std::ceil(subject.neededDegree)))
      .arg(composite.depth);
}

}  // namespace ligar
