#include "app/explorer/pages/paper/sweep_controls.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <algorithm>
#include <cmath>

#include "app/explorer/model/document.h"
#include "core/numeric/input_error.h"
#include "widgets/controls/panel_parts.h"
#include "widgets/wording.h"

namespace ligar {
namespace {

QString parameterName(SweptParameter parameter) {
  if (parameter == SweptParameter::InputRadius) return SweepControls::tr("δx, input radius");
  if (parameter == SweptParameter::ErrorLimit) return SweepControls::tr("δε, error limit");
  return SweepControls::tr("δy, output tolerance");
}

}  // namespace

std::vector<double> parseSweepValues(const QString& text, SweptParameter parameter) {
  static const QRegularExpression separator(R"(,?[\s;；，、]+|,$)",
                                            QRegularExpression::UseUnicodePropertiesOption);
  std::vector<double> values;
  for (const QString& word : text.split(separator, Qt::SkipEmptyParts)) {
    const std::optional<double> value = parseNumber(word);
    if (!value) {
      refuseInWords(
          SweepControls::tr("“%1” is not a number. Separate values with spaces or semicolons.")
              .arg(word.left(40)));
    }
    if (*value < 0) refuseInWords(SweepControls::tr("“%1” is negative.").arg(word.left(40)));
    if (*value == 0 && parameter != SweptParameter::InputRadius)
      refuseInWords(SweepControls::tr("Only δx can be 0."));
    if (std::ranges::count(values, *value) == 0) values.push_back(std::abs(*value));
    if (values.size() > kMostSweepValues)
      refuseInWords(SweepControls::tr("A sweep has at most %1 values.").arg(kMostSweepValues));
  }
  if (values.empty()) refuseInWords(SweepControls::tr("A sweep needs at least one value."));
  return values;
}

SweepControls::SweepControls(Document& document, const std::vector<SweptParameter>& offered,
                             QWidget* parent)
    : QWidget(parent),
      document_(document),
      shown_(offered.front()),
      parameter_(new QComboBox(this)),
      values_(new QLineEdit(this)),
      complaint_(plainLabel("sweepComplaint", this)),
      costs_(plainLabel("sweepCosts", this)),
      otherMethod_(addMethodNote()) {
  parameter_->setObjectName("sweepParameter");
  parameter_->setAccessibleName(tr("Swept parameter"));
  parameter_->setToolTip(tr("The parameter that varies. The others keep the values at the left."));
  for (const SweptParameter parameter : offered)
    parameter_->addItem(parameterName(parameter), static_cast<int>(parameter));
  values_->setObjectName("sweepValues");
  values_->setAccessibleName(tr("Values of the sweep"));
  values_->setToolTip(
      tr("Up to %1 values between spaces or semicolons, such as 1e-3; 1e-2").arg(kMostSweepValues));
  QPushButton* reset = pushButton("sweepReset", tr("Paper’s Values"),
                                  tr("Go back to the values of the paper’s figures"), this);
  auto* caption = new QLabel(tr("S&weep"), this);
  caption->setBuddy(values_);

  auto* layout = new QGridLayout(this);
  layout->setContentsMargins({});
  layout->addWidget(caption, 0, 0);
  layout->addWidget(parameter_, 0, 1);
  layout->addWidget(values_, 0, 2);
  layout->addWidget(reset, 0, 3);
  layout->addWidget(complaint_, 1, 0, 1, 4);
  auto* notes = new QHBoxLayout;
  notes->addWidget(costs_, 1);
  notes->addWidget(otherMethod_);
  layout->addLayout(notes, 2, 0, 1, 4);
  layout->setVerticalSpacing(2);
  layout->setColumnStretch(2, 1);
  followDocument();

  connect(parameter_, &QComboBox::activated, this, [this] {
    choose(document_.choices().sweepOver(
        static_cast<SweptParameter>(parameter_->currentData().toInt())));
  });
  connect(values_, &QLineEdit::editingFinished, this, &SweepControls::acceptText);
  connect(reset, &QPushButton::clicked, this, [this] { choose(Sweep::usual(shown_)); });
  connect(&document, &Document::sweepChanged, this, &SweepControls::followDocument);
  connect(&document, &Document::inputsChanged, this, &SweepControls::followDocument);
  connect(&document, &Document::parametersChanged, this, &SweepControls::followDocument);
}

QWidget* SweepControls::addMethodNote() {
  auto* note = new QWidget(this);
  note->setObjectName("otherMethod");
  QPushButton* use = pushButton("usePaperMethod", tr("Paper’s Method"),
                                tr("Sets the method to Paper, which is slower"), note);
  connect(use, &QPushButton::clicked, this, [this] {
    Parameters parameters = document_.parameters();
    parameters.useMethod(Method::Paper);
    document_.setParameters(parameters);
  });
  auto* row = new QHBoxLayout(note);
  row->setContentsMargins({});
  row->addWidget(new QLabel(tr("Tight’s results differ from the paper’s."), note));
  row->addWidget(use);
  return note;
}

void SweepControls::showCosts(std::span<const Run> runs) {
  QStringList levels;
  QStringList degrees;
  for (const Run& run : runs) {
    levels << levelsText(run);
    degrees << degreeText(run);
  }
  costs_->setText(tr("Levels: %1 · Total degree: %2").arg(levels.join("; "), degrees.join("; ")));
}

Sweep SweepControls::sweep() const {
  return document_.choices().sweepOver(shown_);
}

std::vector<Run> SweepControls::runs() const {
  if (!document_.inputs().complete()) return {};
  return sweep().around(document_.request());
}

void SweepControls::followDocument() {
  const Sweep& chosen = document_.choices().sweep;
  if (const int index = parameter_->findData(static_cast<int>(chosen.parameter)); index >= 0) {
    shown_ = chosen.parameter;
    parameter_->setCurrentIndex(index);
  }
  QStringList words;
  for (const double value : sweep().values) words << formatExactly(value);
  values_->setText(words.join("; "));
  complaint_->hide();
  otherMethod_->setVisible(sweep() == Sweep::usual(shown_) &&
                           document_.parameters().budget.method != Method::Paper);
  emit changed();
}

void SweepControls::acceptText() {
  try {
    const Sweep typed{shown_, parseSweepValues(values_->text(), shown_)};
    // Passing through the field is no edit.
    if (typed == sweep()) return followDocument();
    choose(typed);
  } catch (const InputError& error) {
    complaint_->setText("⚠ " + QString::fromUtf8(error.what()));
    complaint_->show();
  }
}

void SweepControls::choose(const Sweep& sweep) {
  document_.setSweep(sweep);
  followDocument();
}

}  // namespace ligar
