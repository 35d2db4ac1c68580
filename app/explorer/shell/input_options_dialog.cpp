#include "app/explorer/shell/input_options_dialog.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <cmath>
#include <limits>

#include "core/numeric/input_error.h"
#include "widgets/controls/panel_parts.h"
#include "widgets/wording.h"

namespace ligar {
namespace {

constexpr int kDialogWidthInCharacters = 64;

QString listNumbers(const std::vector<double>& numbers) {
  QStringList texts;
  for (const double number : numbers) texts << formatExactly(number);
  return texts.join("; ");
}

/// Also takes a fraction, since 1/255 is the commonest scale.
std::optional<double> parseFraction(const QString& text) {
  const QStringList parts = text.split('/');
  const std::optional<double> above = parseNumber(parts.front());
  const std::optional<double> below = parts.size() == 2 ? parseNumber(parts.back()) : 1.0;
  if (parts.size() > 2 || !above || !below || !std::isfinite(*above / *below)) return std::nullopt;
  return *above / *below;
}

std::optional<std::string> textIn(const QLineEdit& field) {
  const QString text = field.text().trimmed();
  return text.isEmpty() ? std::nullopt : std::optional(text.toStdString());
}

[[noreturn]] void refuseField(QLineEdit& field, const QString& message) {
  field.setFocus();
  refuseInWords(message);
}

}  // namespace

InputOptionsDialog::InputOptionsDialog(const InputSources& sources, QWidget* parent)
    : QDialog(parent),
      before_(sources.reading()),
      form_(new QFormLayout(this)),
      scale_(addField("inputScale", tr("&Scale"), tr("bytes by 1/255, all else as written"),
                      tr("Multiplies the values in the file of samples"))),
      mean_(addField(
          "inputMean", tr("&Mean"), tr("one value, or one a channel or input"),
          tr("Subtracted from the scaled values, for a model that leaves this to its caller"))),
      deviation_(addField("inputDeviation", tr("Standard &deviation"),
                          tr("one value, or one a channel or input"),
                          tr("Divides them after that. δx stays in the samples' units."))),
      labelColumn_(addField("inputLabelColumn", tr("&Label column"),
                            tr("first, last, none or a name"),
                            tr("The column of a table that holds the classes"))),
      box_(addField("inputBox", tr("&Box in place of samples"),
                    tr("such as 0:1, or 0:1, -2.5:2.5 for each input"),
                    tr("Certifies every input within these limits. It closes the samples."))),
      channelsLast_(addSwitch("inputChannelsLast", tr("&Channels last"),
                              tr("Flat images hold all channels of one pixel after another"))),
      normalisedUnits_(addSwitch("inputNormalisedUnits", tr("&Normalised units"),
                                 tr("The inputs are in a .nnet file's normalised units"))),
      complaint_(plainLabel("inputComplaint", this)) {
  setObjectName("inputOptionsDialog");
  setWindowTitle(tr("Input Options"));
  setAttribute(Qt::WA_DeleteOnClose);
  setMinimumWidth(kDialogWidthInCharacters * fontMetrics().horizontalAdvance('0'));
  if (before_.scale) scale_->setText(formatExactly(*before_.scale));
  mean_->setText(listNumbers(before_.normalisation.mean));
  deviation_->setText(listNumbers(before_.normalisation.deviation));
  labelColumn_->setText(QString::fromStdString(before_.labelColumn.value_or("")));
  box_->setText(QString::fromStdString(before_.box.value_or("")));
  const auto samples = sources.parts.find(InputRole::Samples);
  const bool fromFile = samples != sources.parts.end() && !samples->second.path.empty();
  for (QLineEdit* field : {scale_, labelColumn_}) field->setEnabled(fromFile);
  channelsLast_->setChecked(before_.channelsLast);
  channelsLast_->setEnabled(fromFile);
  normalisedUnits_->setChecked(before_.normalisation.normalisedUnits);

  form_->addRow(complaint_);
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
  form_->addRow(buttons);
  connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QLineEdit* InputOptionsDialog::addField(const char* name, const QString& caption,
                                        const QString& hint, const QString& help) {
  auto* field = new QLineEdit(this);
  field->setObjectName(name);
  field->setAccessibleName(QString(caption).remove('&'));
  field->setMaxLength(std::numeric_limits<int>::max());  // A value for each input is a long text.
  field->setPlaceholderText(hint);
  field->setToolTip(help);
  form_->addRow(caption, field);
  return field;
}

QCheckBox* InputOptionsDialog::addSwitch(const char* name, const QString& caption,
                                         const QString& help) {
  auto* box = new QCheckBox(caption, this);
  box->setObjectName(name);
  box->setToolTip(help);
  form_->addRow(QString(), box);
  return box;
}

void InputOptionsDialog::accept() {
  try {
    if (const InputReading reading = typedReading(); reading != before_) emit changed(reading);
    QDialog::accept();
  } catch (const InputError& error) {
    complaint_->setText("⚠ " + QString::fromUtf8(error.what()));
  }
}

InputReading InputOptionsDialog::typedReading() const {
  InputReading reading{
      .labelColumn = textIn(*labelColumn_),
      .normalisation = {numbersIn(*mean_), numbersIn(*deviation_), normalisedUnits_->isChecked()},
      .box = textIn(*box_),
      .channelsLast = channelsLast_->isChecked()};
  if (textIn(*scale_)) {
    reading.scale = parseFraction(scale_->text());
    if (reading.scale.value_or(0) <= 0)
      refuseField(*scale_, tr("The scale must be a number above 0, such as 1/255."));
  }
  return reading;
}

std::vector<double> InputOptionsDialog::numbersIn(QLineEdit& field) {
  // A comma between digits separates only if the numbers have decimal points.
  const QRegularExpression separator(field.text().contains('.') ? R"([\s;,()\[\]]+)"
                                                                : R"(,?[\s;()\[\]]+)");
  std::vector<double> numbers;
  for (const QString& word : field.text().split(separator, Qt::SkipEmptyParts)) {
    const std::optional<double> number = parseFraction(word);
    if (!number)
      refuseField(field, tr("“%1” is not a number. Separate numbers by spaces.").arg(word));
    numbers.push_back(*number);
  }
  return numbers;
}

}  // namespace ligar
