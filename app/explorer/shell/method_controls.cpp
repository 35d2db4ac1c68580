#include "app/explorer/shell/method_controls.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <cmath>

#include "app/explorer/model/document.h"
#include "widgets/wording.h"

namespace ligar {
namespace {

enum Choice { Tight, Paper, Both };

std::optional<Interval> parseLimits(const QString& text) {
  const std::optional<double> lower = parseNumber(text.section(':', 0, 0));
  const std::optional<double> upper = parseNumber(text.section(':', 1));
  if (!lower || !upper || *lower > *upper) return std::nullopt;
  return Interval{*lower, *upper};
}

}  // namespace

MethodControls::MethodControls(Document& document, QWidget* parent)
    : QWidget(parent),
      document_(document),
      sampleLimit_(new QSpinBox(this)),
      method_(new QComboBox(this)),
      coverage_(new QDoubleSpinBox(this)),
      clip_(new QLineEdit(this)),
      complaint_(new QLabel(tr("Type low:high, such as 0:1, or nothing."), this)) {
  sampleLimit_->setObjectName("sampleLimit");
  sampleLimit_->setAccessibleName(tr("Samples used"));
  sampleLimit_->setToolTip(tr("Fewer samples are quicker, but the guarantee covers only them."));
  sampleLimit_->setKeyboardTracking(false);
  method_->setObjectName("method");
  method_->addItems({tr("Tight"), tr("Paper"), tr("Both, side by side")});
  method_->setToolTip(tr("Paper is Algorithm 1 as published. Tight proves the same for less."));
  coverage_->setObjectName("coverage");
  coverage_->setRange(0.01, 100);
  coverage_->setKeyboardTracking(false);
  clip_->setObjectName("clip");
  clip_->setPlaceholderText(tr("off; 0:1 for pixels"));
  clip_->setToolTip(tr("Limits that no input value leaves, as low:high."));
  complaint_->setObjectName("clipComplaint");
  complaint_->setWordWrap(true);
  auto* layout = new QFormLayout(this);
  layout->setContentsMargins({});
  layout->setVerticalSpacing(3);
  layout->addRow(tr("&Use the first"), sampleLimit_);
  layout->addRow(tr("&Method"), method_);
  layout->addRow(tr("&Coverage"), coverage_);
  layout->addRow(tr("C&lip inputs"), clip_);
  layout->addRow(complaint_);
  showParameters();

  connect(sampleLimit_, &QSpinBox::valueChanged, this, &MethodControls::chooseSampleLimit);
  connect(method_, &QComboBox::currentIndexChanged, this, &MethodControls::chooseMethod);
  connect(coverage_, &QDoubleSpinBox::valueChanged, this,
          [this](double percent) { document_.setCoverage(std::round(percent * 100) / 1e4); });
  connect(clip_, &QLineEdit::editingFinished, this, &MethodControls::readClip);
  connect(&document, &Document::inputsChanged, this, &MethodControls::showParameters);
  connect(&document, &Document::parametersChanged, this, &MethodControls::showParameters);
}

void MethodControls::chooseSampleLimit(int count) {
  Parameters parameters = document_.parameters();
  parameters.sampleLimit.reset();
  if (count < sampleLimit_->maximum()) parameters.sampleLimit = count;
  document_.setParameters(parameters);
}

void MethodControls::chooseMethod(int choice) {
  Parameters parameters = document_.parameters();
  parameters.useMethod(choice == Paper ? Method::Paper : Method::Tight);
  parameters.comparePaper = choice == Both;
  document_.setParameters(parameters);
}

void MethodControls::readClip() {
  if (document_.certifiedBox() != nullptr) return;
  Parameters parameters = document_.parameters();
  parameters.budget.region.clip = parseLimits(clip_->text());
  const bool usable = parameters.budget.region.clip || clip_->text().trimmed().isEmpty();
  complaint_->setVisible(!usable);
  if (usable) document_.setParameters(parameters);
}

void MethodControls::showParameters() {
  const BudgetOptions options = document_.request().options;
  const bool paper = options.method == Method::Paper;
  const QSignalBlocker methodBlocker(method_);
  const QSignalBlocker coverageBlocker(coverage_);
  const Choice tight = document_.parameters().comparePaper ? Both : Tight;
  method_->setCurrentIndex(paper ? Paper : tight);
  const bool onSamples = document_.certifiedBox() == nullptr;
  coverage_->setEnabled(!paper && onSamples);
  clip_->setEnabled(onSamples);
  coverage_->setSuffix(paper ? tr(" % (Paper covers all)") : tr(" %"));
  coverage_->setToolTip(
      paper ? tr("The paper's method covers every sample. Choose Tight to leave some out.")
            : tr("The share of samples to certify. The costliest are left out."));
  coverage_->setValue(100 * options.coverage);
  const std::optional<Interval>& clip = options.region.clip;
  clip_->setText(clip ? formatExactly(clip->lower) + ':' + formatExactly(clip->upper) : QString());
  complaint_->hide();

  const Samples* samples = document_.inputs().samples.get();
  const std::size_t count = samples != nullptr ? samples->size() : 1;
  const std::optional<std::size_t>& limit = document_.parameters().sampleLimit;
  const QSignalBlocker limitBlocker(sampleLimit_);
  sampleLimit_->setEnabled(samples != nullptr && onSamples);
  sampleLimit_->setRange(1, static_cast<int>(count));
  sampleLimit_->setValue(static_cast<int>(limit.value_or(count)));

  const bool unusual = limit || method_->currentIndex() != Tight || options.coverage < 1 || clip;
  if (!std::exchange(unusual_, unusual) && unusual) emit becameUnusual();
}

}  // namespace ligar
