#include "app/explorer/pages/parts/exchange_bar.h"

#include <QHBoxLayout>
#include <QLabel>

#include "app/explorer/model/neuron_fit.h"
#include "widgets/controls/panel_parts.h"

namespace ligar {

ExchangeBar::ExchangeBar(const NeuronFit& fit, QWidget* parent)
    : QWidget(parent),
      fit_(fit),
      enabled_(new QCheckBox(tr("Exchanges"), this)),
      position_(new QLabel(this)) {
  setObjectName("exchangeBar");
  enabled_->setObjectName("showExchanges");
  enabled_->setToolTip(tr("Show how Remez finds the fit, one exchange at a time"));
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins({});
  row->addWidget(enabled_);
  previous_ = addSymbolButton(*this, "previousExchange", "◂", tr("Previous exchange"),
                              Qt::ALT | Qt::Key_Up);
  next_ = addSymbolButton(*this, "nextExchange", "▸", tr("Next exchange"), Qt::ALT | Qt::Key_Down);
  row->addWidget(position_, 1);
  connect(previous_, &QAction::triggered, this, [this] { showStep(index_ - 1); });
  connect(next_, &QAction::triggered, this, [this] { showStep(index_ + 1); });
  connect(enabled_, &QCheckBox::toggled, this, &ExchangeBar::record);
  connect(enabled_, &QCheckBox::clicked, this, &ExchangeBar::asked);
  connect(&fit, &NeuronFit::changed, this, &ExchangeBar::record);
  showStep(0);
}

QString ExchangeBar::position() const {
  return tr("exchange %1 of %2").arg(index_ + 1).arg(steps_.size());
}

void ExchangeBar::record() {
  const MinimaxFit* fit = enabled_->isChecked() && !fit_.busy() ? fit_.fit() : nullptr;
  const std::vector<double> wanted = fit ? fit->series.coefficients : std::vector<double>();
  if (std::exchange(recorded_, wanted) == wanted) return;
  runner_.discard();
  steps_.clear();
  showStep(0);
  if (fit == nullptr) return;
  runner_.start([this, subject = *fit_.subject(), degree = fit->series.degree()](
                    const JobControl& control, const JobRunner::Deliver& deliver) {
    std::vector<RemezStep> steps;
    fitMinimax(*subject.activation, subject.range, degree, control,
               [&](const RemezStep& step) { steps.push_back(step); });
    deliver([this, steps = std::move(steps)] {
      steps_ = steps;
      showStep(0);
    });
  });
}

void ExchangeBar::showStep(std::size_t index) {
  index_ = index;
  previous_->setEnabled(index > 0);
  next_->setEnabled(index + 1 < steps_.size());
  position_->setText(steps_.empty() ? QString()
                                    : QString("%1/%2").arg(index + 1).arg(steps_.size()));
  emit changed();
}

}  // namespace ligar
