#include "app/explorer/shell/scope_choice.h"

#include <QBoxLayout>
#include <QLabel>
#include <QRadioButton>

#include "app/explorer/model/document.h"
#include "widgets/wording.h"

namespace ligar {

ScopeChoice::ScopeChoice(Document& document, QWidget* parent)
    : QWidget(parent),
      document_(document),
      samples_(new QRadioButton(tr("These samples, within δx"), this)),
      everyInput_(new QRadioButton(this)) {
  samples_->setObjectName("certifySamples");
  samples_->setToolTip(tr("Other inputs get no guarantee."));
  everyInput_->setObjectName("certifyEveryInput");
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->setSpacing(0);
  layout->addWidget(new QLabel("<b>" + tr("Certify") + "</b>", this));
  layout->addWidget(samples_);
  layout->addWidget(everyInput_);
  showChoice();

  connect(everyInput_, &QRadioButton::toggled, &document, &Document::setEveryInput);
  connect(&document, &Document::inputsChanged, this, &ScopeChoice::showChoice);
  connect(&document, &Document::parametersChanged, this, &ScopeChoice::showChoice);
}

void ScopeChoice::showChoice() {
  const Inputs& inputs = document_.inputs();
  const WholeBox* box = inputs.complete() ? inputs.wholeBox.get() : nullptr;
  const QSignalBlocker blocker(everyInput_);
  (document_.certifiedBox() != nullptr ? everyInput_ : samples_)->setChecked(true);
  setEnabled(box != nullptr);
  everyInput_->setText(tr("Every input in the range"));
  everyInput_->setToolTip({});
  if (box == nullptr) return;
  everyInput_->setToolTip(tr("The guarantee then holds for %1. The samples stay open, as a test.")
                              .arg(coveredInputs(*box)));
  if (box->isExtremes()) {
    everyInput_->setText(tr("Every input in the samples' range"));
  } else if (const auto& range = box->commonRange) {
    everyInput_->setText(tr("Every input from %1 to %2")
                             .arg(formatNumber(range->lower), formatNumber(range->upper)));
  }
}

}  // namespace ligar
