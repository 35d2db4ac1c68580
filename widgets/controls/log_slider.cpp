#include "widgets/controls/log_slider.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSlider>
#include <array>
#include <cmath>

#include "widgets/controls/panel_parts.h"
#include "widgets/wording.h"

namespace ligar {
namespace {

/// Round numbers that are almost evenly spaced on a logarithmic scale.
constexpr std::array kMantissas{"1", "1.25", "1.6", "2", "2.5", "3", "4", "5", "6", "8"};
constexpr int kStepsPerDecade = kMantissas.size();

}  // namespace

LogSlider::LogSlider(const Options& options, QWidget* parent)
    : QWidget(parent),
      options_(options),
      caption_(new QLabel(options.caption, this)),
      slider_(new QSlider(Qt::Horizontal, this)),
      field_(new QLineEdit(this)),
      complaint_(plainLabel("complaint", this)) {
  const QString name = plainText(options.caption);
  slider_->setObjectName("slider");
  slider_->setAccessibleName(name);
  slider_->setRange(options.reachesZero ? -1 : 0,
                    (options.highestExponent - options.lowestExponent) * kStepsPerDecade);
  slider_->setPageStep(kStepsPerDecade);
  field_->setObjectName("field");
  field_->setAccessibleName(name);
  field_->setAlignment(Qt::AlignRight);
  setCompact(false);
  caption_->setTextFormat(Qt::RichText);

  auto* layout = new QGridLayout(this);
  layout->setContentsMargins({});
  layout->setVerticalSpacing(2);
  layout->addWidget(caption_, 0, 0);
  layout->addWidget(field_, 0, 1);
  layout->addWidget(slider_, 1, 0, 1, 2);
  layout->addWidget(complaint_, 2, 0, 1, 2);
  setTabOrder(field_, slider_);
  showValue();

  connect(slider_, &QSlider::valueChanged, this, [this](int step) { choose(valueAt(step)); });
  connect(field_, &QLineEdit::editingFinished, this, &LogSlider::acceptText);
}

void LogSlider::setCompact(bool compact) {
  field_->setFixedWidth(fontMetrics().horizontalAdvance(compact ? "0.000000" : "0.00000000"));
  caption_->setWordWrap(compact);
}

void LogSlider::setValue(double value) {
  if (value == value_) return;
  value_ = value;
  showValue();
}

void LogSlider::editText() {
  field_->setFocus(Qt::ShortcutFocusReason);
  field_->selectAll();
}

double LogSlider::valueAt(int position) const {
  if (position < 0) return 0;
  // Read from text, so that a step gives the very number that typing it would.
  return QString("%1e%2")
      .arg(kMantissas[position % kStepsPerDecade])
      .arg(options_.lowestExponent + position / kStepsPerDecade)
      .toDouble();
}

void LogSlider::acceptText() {
  const QString text = field_->text();
  const std::optional<double> value = parseNumber(text);
  if (value && (*value > 0 || (*value == 0 && options_.reachesZero)))
    return choose(std::abs(*value));
  showValue();
  complaint_->setText(options_.reachesZero ? tr("⚠ “%1” is not a number from 0 up.").arg(text)
                                           : tr("⚠ “%1” is not a number above 0.").arg(text));
  complaint_->show();
}

void LogSlider::choose(double value) {
  const bool changed = value != value_;
  value_ = value;
  showValue();
  if (changed) emit valueEdited(value);
}

void LogSlider::showValue() {
  const double decades = value_ > 0 ? std::log10(value_) - options_.lowestExponent : 0;
  const QSignalBlocker blocker(slider_);
  slider_->setValue(value_ > 0 ? std::max(0, qRound(decades * kStepsPerDecade)) : -1);
  field_->setText(formatExactly(value_));
  complaint_->hide();
}

}  // namespace ligar
