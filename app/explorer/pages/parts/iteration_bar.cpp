#include "app/explorer/pages/parts/iteration_bar.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QSlider>

#include "app/explorer/model/analysis.h"
#include "widgets/controls/panel_parts.h"

namespace ligar {
namespace {

constexpr int kLongestStepMs = 700;
constexpr int kLongestPlayMs = 8000;

}  // namespace

IterationBar::IterationBar(Analysis& analysis, QWidget* parent)
    : QWidget(parent),
      analysis_(analysis),
      slider_(new QSlider(Qt::Horizontal, this)),
      position_(new QLabel(this)) {
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins({});
  position_->setObjectName("iterationPosition");
  position_->setMinimumWidth(
      fontMetrics().horizontalAdvance(tr("Iteration %1 of %2").arg(88).arg(88)));
  slider_->setObjectName("iterationSlider");
  slider_->setAccessibleName(tr("Iteration shown"));
  slider_->setToolTip(tr("Each iteration is one pass over the samples, and its allocation."));
  slider_->setPageStep(1);
  row->addWidget(position_);
  row->addWidget(slider_, 1);
  previous_ =
      addSymbolButton(*this, "previousIteration", "◂", tr("Previous iteration"), tr("Alt+Left"));
  next_ = addSymbolButton(*this, "nextIteration", "▸", tr("Next iteration"), tr("Alt+Right"));
  play_ =
      addSymbolButton(*this, "playIterations", tr("Play"), tr("Play the iterations"), Qt::Key_F6);
  best_ = addSymbolButton(*this, "bestIteration", tr("Best"), tr("Show the best iteration"),
                          tr("Alt+End"));
  play_->setCheckable(true);

  connect(slider_, &QSlider::valueChanged, &analysis, &Analysis::viewIteration);
  connect(previous_, &QAction::triggered, this,
          [this] { slider_->setValue(slider_->value() - 1); });
  connect(next_, &QAction::triggered, this, [this] { slider_->setValue(slider_->value() + 1); });
  connect(best_, &QAction::triggered, this, [this] { analysis_.viewIteration(std::nullopt); });
  connect(play_, &QAction::toggled, this, &IterationBar::play);
  connect(&player_, &QTimer::timeout, this, &IterationBar::advance);
  connect(&analysis, &Analysis::changed, this, &IterationBar::refresh);
  refresh();
}

void IterationBar::play(bool playing) {
  if (!playing) return player_.stop();
  analysis_.viewIteration(0);
  player_.start(std::min(kLongestStepMs, kLongestPlayMs / (slider_->maximum() + 1)));
}

void IterationBar::advance() {
  if (next_->isEnabled()) return next_->trigger();
  analysis_.viewIteration(std::nullopt);
}

void IterationBar::refresh() {
  const bool usable = analysis_.budgetIsCurrent();
  const int count = usable ? static_cast<int>(analysis_.budget()->iterations.size()) : 1;
  const int index = usable ? static_cast<int>(analysis_.view().index) : 0;
  const QSignalBlocker blocker(slider_);
  slider_->setMaximum(count - 1);
  slider_->setValue(index);
  slider_->setEnabled(count > 1);
  position_->setText(usable ? tr("Iteration %1 of %2").arg(index + 1).arg(count) : tr("Iteration"));
  previous_->setEnabled(index > 0);
  next_->setEnabled(index + 1 < count);
  play_->setEnabled(count > 1);
  best_->setEnabled(analysis_.iterationIsChosen());
  if (!analysis_.iterationIsChosen()) play_->setChecked(false);
}

}  // namespace ligar
