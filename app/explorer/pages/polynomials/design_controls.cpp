#include "app/explorer/pages/polynomials/design_controls.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QToolButton>

#include "app/explorer/model/document.h"
#include "core/design/design_advice.h"
#include "widgets/failure_wording.h"
#include "widgets/wording.h"

namespace ligar {
namespace {

double getAutomaticMargin(const Document& document) {
  const auto& samples = document.inputs().samples;
  return samples ? DesignOptions().resolveMargin(*samples) : kSampleMargin;
}

}  // namespace

DesignControls::DesignControls(Document& document, QWidget* parent)
    : QWidget(parent),
      document_(document),
      row_(new QGridLayout(new QWidget(this))),
      more_(new QGridLayout(new QWidget(this))),
      evidence_(add<QComboBox>(row_, "designEvidence", tr("Error is"), measuringHelp())),
      margin_(add<QDoubleSpinBox>(
          row_, "designMargin", tr("Margin"),
          tr("Widens each interval by this factor, for inputs that no sample covers"))),
      scales_(
          add<QComboBox>(row_, "designScales", tr("Ranges"),
                         tr("One range for a whole layer takes more levels, and lets fewer inputs "
                            "escape. Automatic shares it where the samples are too few."))),
      form_(add<QComboBox>(row_, "designForm", tr("Form"),
                           tr("Classic is z·(1 + s(z))/2. Best also allows single polynomials and "
                              "refitted last stages, which take fewer levels."))),
      backend_(add<QComboBox>(more_, "designBackend", tr("Back end"),
                              tr("The library whose levels and multiplications are counted"))),
      degree_(add<QSpinBox>(more_, "designDegree", tr("Largest degree"),
                            tr("The highest degree that one stage may have"))),
      noise_(add<QLineEdit>(more_, "designNoise", tr("Noise reserve"),
                            tr("The part of each neuron's ε that is kept for encryption noise"))),
      depthLimit_(add<QSpinBox>(
          row_, "designDepthLimit", tr("Depth limit"),
          tr("Asks for the least error within this total depth, instead of meeting δy"))),
      levels_(add<QSpinBox>(more_, "designLevels", tr("Levels per bootstrap"),
                            tr("The levels that can be spent between two bootstraps"))),
      complaint_(plainLabel("noiseComplaint", this)) {
  evidence_->addItems({tr("Proven"), tr("Measured")});
  margin_->setRange(1, kLargestMargin);
  margin_->setSingleStep(0.25);
  scales_->addItems({tr("Automatic"), tr("By neuron"), tr("By layer")});
  form_->addItems({tr("Classic"), tr("Best")});
  backend_->addItems({"Lattigo", "OpenFHE"});
  degree_->setRange(3, kMaxStageDegree);
  degree_->setSingleStep(2);
  depthLimit_->setRange(0, DesignChoices::kLargestDepth);
  depthLimit_->setSpecialValueText(tr("none"));
  levels_->setRange(1, DesignChoices::kMostLevelsBetween);
  complaint_->hide();
  auto* rows = new QVBoxLayout(this);
  rows->setContentsMargins({});
  rows->setSpacing(2);
  for (QGridLayout* row : {row_, more_}) {
    row->setContentsMargins({});
    row->setVerticalSpacing(1);
    rows->addWidget(row->parentWidget());
  }
  row_->addWidget(disclosure("designMore", *more_->parentWidget(), this), 1, row_->columnCount());
  rows->addWidget(complaint_);

  connect(margin_, &QDoubleSpinBox::valueChanged, this, &DesignControls::readChoices);
  for (const QComboBox* box : {evidence_, scales_, form_, backend_})
    connect(box, &QComboBox::currentIndexChanged, this, &DesignControls::readChoices);
  connect(noise_, &QLineEdit::editingFinished, this, &DesignControls::readNoiseReserve);
  for (const QSpinBox* box : {degree_, depthLimit_, levels_})
    connect(box, &QSpinBox::valueChanged, this, &DesignControls::readChoices);
  connect(&document, &Document::designChanged, this, &DesignControls::showChoices);
  connect(&document, &Document::inputsChanged, this, &DesignControls::showChoices);
  connect(&document, &Document::parametersChanged, this, &DesignControls::showChoices);
  showChoices();
}

void DesignControls::showChoices() {
  const DesignChoices& choices = document_.design();
  const std::array blockers{QSignalBlocker(margin_), QSignalBlocker(backend_),
                            QSignalBlocker(degree_), QSignalBlocker(depthLimit_),
                            QSignalBlocker(levels_), QSignalBlocker(scales_),
                            QSignalBlocker(form_),   QSignalBlocker(evidence_)};
  // The whole box needs no room for other inputs.
  const bool onSamples = document_.certifiedBox() == nullptr;
  const auto& samples = document_.inputs().samples;
  const bool canMeasure = onSamples && !(samples && !samples->radii.empty());
  const bool measured = canMeasure && choices.measured;
  evidence_->setEnabled(canMeasure);
  evidence_->setCurrentIndex(measured ? 1 : 0);
  margin_->setEnabled(onSamples);
  margin_->setValue(onSamples ? choices.margin.value_or(getAutomaticMargin(document_)) : 1);
  scales_->setEnabled(onSamples);
  scales_->setCurrentIndex(static_cast<int>(onSamples ? choices.scales : Scales::Auto));
  form_->setCurrentIndex(static_cast<int>(choices.form));
  backend_->setCurrentIndex(static_cast<int>(choices.backend));
  degree_->setValue(static_cast<int>(choices.maxDegree));
  depthLimit_->setValue(static_cast<int>(choices.depthLimit));
  levels_->setValue(static_cast<int>(choices.levelsBetween));
  noise_->setEnabled(!measured);
  noise_->setText(formatExactly(measured ? 0 : choices.noiseReserve));
  complaint_->hide();
}

void DesignControls::readChoices() {
  DesignChoices choices = document_.design();
  if (document_.certifiedBox() == nullptr) {
    if (margin_->value() != choices.margin.value_or(getAutomaticMargin(document_)))
      choices.margin = margin_->value();
    choices.scales = static_cast<Scales>(scales_->currentIndex());
  }
  if (evidence_->isEnabled()) choices.measured = evidence_->currentIndex() == 1;
  choices.form = static_cast<Form>(form_->currentIndex());
  choices.backend = static_cast<Backend>(backend_->currentIndex());
  choices.maxDegree = degree_->value();
  choices.depthLimit = depthLimit_->value();
  choices.levelsBetween = levels_->value();
  document_.setDesign(choices);
}

void DesignControls::readNoiseReserve() {
  if (!noise_->isEnabled()) return;
  DesignChoices choices = document_.design();
  const std::optional<double> value = parseNumber(noise_->text());
  const bool usable = value && *value >= 0;
  complaint_->setText(tr("The noise reserve stays %1. Type a number from 0 up, such as 1e-6.")
                          .arg(formatExactly(choices.noiseReserve)));
  complaint_->setVisible(!usable);
  if (!usable) return;
  choices.noiseReserve = *value;
  noise_->setModified(false);
  document_.setDesign(choices);
}

}  // namespace ligar
