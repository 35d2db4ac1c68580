#include "widgets/export/edits_form.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

#include "widgets/wording.h"

namespace ligar {
namespace {

/// Empty while the field holds the figure's own text.
std::optional<std::string> unlessOwn(const QString& text, const QString& own) {
  return text == own ? std::nullopt : std::optional(text.toStdString());
}

QString textOr(const std::optional<std::string>& text, const QString& own) {
  return text ? QString::fromStdString(*text) : own;
}

}  // namespace

EditsForm::EditsForm(const ExportSource& source, ExportChoices& choices)
    : name_(source.name), choices_(choices), form_(new QFormLayout(this)) {
  const Figure& figure = source.figureFor(choices);
  addAxis(tr("x axis"), "x", figure.x, figure.xRange(), &FigureEdits::x);
  addAxis(tr("y axis"), "y", figure.y, figure.yRange(), &FigureEdits::y);
  for (const Figure& panel : figure.below)
    addAxis(tr("Lower panel"), "y2", panel.y, panel.yRange(), &FigureEdits::y2);
  addNote(plainText(figure.note));
  addLegend();
  addNames(figure, source.english);
}

QString EditsForm::problem() const {
  for (const QLineEdit* limit : limits_) {
    const QString text = limit->text().trimmed();
    if (!text.isEmpty() && !parseNumber(text)) return tr("The limit “%1” is no number.").arg(text);
  }
  return {};
}

void EditsForm::edit(const std::function<void(FigureEdits&)>& change) {
  FigureEdits edits = choices_.editsOf(name_);
  change(edits);
  choices_.setEdits(edits);
  emit changed();
}

QLineEdit* EditsForm::addText(const QString& caption, const QString& objectName,
                              const QString& text) {
  constexpr int kLongestText = 300;
  auto* field = new QLineEdit(text);
  field->setObjectName(objectName);
  field->setMaxLength(kLongestText);
  field->setCursorPosition(0);
  form_->addRow(caption, field);
  return field;
}

void EditsForm::addAxis(const QString& caption, const QString& objectName, const Axis& axis,
                        Interval range, AxisEdits FigureEdits::*member) {
  const AxisEdits stored = choices_.editsOf(name_).*member;
  const QString own = plainText(axis.label);
  connect(addText(caption, objectName + "Label", textOr(stored.label, own)),
          &QLineEdit::textChanged, this, [this, member, own](const QString& text) {
            edit([&](FigureEdits& edits) { (edits.*member).label = unlessOwn(text, own); });
          });
  auto* row = new QHBoxLayout;
  for (const auto end : {&AxisEdits::lower, &AxisEdits::upper}) {
    const bool isLower = end == &AxisEdits::lower;
    const std::optional<double> value = stored.*end;
    auto* field = new QLineEdit(value ? formatExactly(*value) : QString());
    field->setObjectName(objectName + (isLower ? "Lower" : "Upper"));
    field->setAccessibleName(
        (isLower ? tr("%1: lower limit") : tr("%1: upper limit")).arg(caption));
    field->setPlaceholderText(formatNumber(isLower ? range.lower : range.upper));
    connect(field, &QLineEdit::textChanged, this, [this, member, end](const QString& text) {
      edit([&](FigureEdits& edits) { edits.*member.*end = parseNumber(text); });
    });
    row->addWidget(field);
    limits_.push_back(field);
  }
  form_->addRow(tr("Limits"), row);
}

void EditsForm::addNote(const QString& note) {
  connect(addText(tr("Note"), "note", textOr(choices_.editsOf(name_).note, note)),
          &QLineEdit::textChanged, this, [this, note](const QString& text) {
            edit([&](FigureEdits& edits) { edits.note = unlessOwn(text, note); });
          });
}

void EditsForm::addLegend() {
  auto* place = new QComboBox;
  place->setObjectName("legend");
  place->addItems({tr("Above"), tr("Top left"), tr("Top right"), tr("Bottom left"),
                   tr("Bottom right"), tr("No legend")});
  place->setCurrentIndex(static_cast<int>(choices_.editsOf(name_).legend));
  connect(place, &QComboBox::currentIndexChanged, this, [this](int index) {
    edit([index](FigureEdits& edits) { edits.legend = static_cast<LegendPlace>(index); });
  });
  form_->addRow(tr("Legend"), place);
}

void EditsForm::addNames(const Figure& shown, const Figure& english) {
  for (std::size_t index = 0; index < std::min(shown.series.size(), english.series.size());
       ++index) {
    if (english.series[index].name.isEmpty()) continue;
    const QString number = formatCount(names_.size() + 1);
    const NameField name{addText(tr("Series %1").arg(number), "series" + number, {}),
                         plainText(english.series[index].name).toStdString(),
                         plainText(shown.series[index].name)};
    name.field->setToolTip(
        tr("The new name holds in every figure. An empty one leaves the legend."));
    connect(name.field, &QLineEdit::textChanged, this, [this, name](const QString& text) {
      choices_.rename({name.original, unlessOwn(text, name.shown).value_or(name.original)});
      emit changed();
    });
    names_.push_back(name);
  }
  showNames();
}

void EditsForm::showNames() {
  for (const auto& [field, original, shown] : names_) {
    const std::string name = choices_.nameOf(original);
    const QSignalBlocker blocker(field);
    field->setText(name == original ? shown : QString::fromStdString(name));
    field->setCursorPosition(0);
  }
}

}  // namespace ligar
