#include "app/explorer/pages/improve/settings_panel.h"

#include <QComboBox>
#include <QFile>
#include <QGridLayout>
#include <QLabel>
#include <QStandardItemModel>
#include <QToolButton>

#include "app/explorer/pages/improve/training_files_dialog.h"
#include "widgets/wording.h"

namespace ligar {
namespace {

/// Reads and writes numbers as the window's other fields do, such as 1e-3.
class NumberBox : public QDoubleSpinBox {
 public:
  explicit NumberBox(QWidget* parent) : QDoubleSpinBox(parent) { setDecimals(12); }

  QString textFromValue(double value) const override { return formatExactly(value); }
  double valueFromText(const QString& text) const override {
    return parseNumber(text).value_or(value());
  }
  QValidator::State validate(QString& text, int& /*position*/) const override {
    const std::optional<double> number = parseNumber(text);
    const bool usable = number && *number >= minimum() && *number <= maximum();
    return usable ? QValidator::Acceptable : QValidator::Intermediate;
  }
};

bool isAvailable(DataSource source) {
  return source != DataSource::FullFashion ||
         QFile::exists(QString::fromStdString(fullFashionFiles().samples));
}

QString sourceName(DataSource source) {
  switch (source) {
    case DataSource::Fashion:
      return SettingsPanel::tr("Example “%1”").arg("fashion");
    case DataSource::Spirals:
      return SettingsPanel::tr("Example “%1”").arg("spirals");
    case DataSource::FullFashion:
      return isAvailable(source)
                 ? SettingsPanel::tr("Full Fashion-MNIST")
                 : SettingsPanel::tr("Full Fashion-MNIST: install %1").arg("dataset-fashion-mnist");
    case DataSource::Study:
      return SettingsPanel::tr("The open samples");
    case DataSource::Files:
      return SettingsPanel::tr("Your files…");
  }
  return {};
}

}  // namespace

SettingsPanel::SettingsPanel(const char* objectName, QWidget* parent) : QWidget(parent) {
  setObjectName(objectName);
  auto* rows = new QVBoxLayout(this);
  rows->setContentsMargins({});
  rows->setSpacing(2);
  addRow();
}

void SettingsPanel::refresh() {
  for (const auto& refresher : refreshers_) refresher();
  emit changed();
}

QWidget* SettingsPanel::addRow() {
  auto* row = new QWidget(this);
  layout()->addWidget(row);
  row_ = new QGridLayout(row);
  row_->setContentsMargins({});
  row_->setVerticalSpacing(1);
  return row;
}

void SettingsPanel::addHiddenRow(const char* buttonName) {
  QGridLayout& mainRow = *row_;
  mainRow.addWidget(disclosure(buttonName, *addRow(), this), 1, mainRow.columnCount());
}

void SettingsPanel::add(QWidget* field, const FieldLabel& label, int stretch) {
  latest_ = {field, addField(*row_, field, label, 2 * stretch)};
}

void SettingsPanel::enableWhile(const std::function<bool()>& condition) {
  onRefresh([parts = latest_, condition] {
    for (QWidget* part : parts) part->setEnabled(condition());
  });
}

void SettingsPanel::addNumber(const FieldLabel& label, double& value, Interval range, double step) {
  auto* box = new NumberBox(this);
  box->setRange(range.lower, range.upper);
  box->setSingleStep(step);
  add(box, label);
  onRefresh([box, &value] {
    const QSignalBlocker blocker(box);
    box->setValue(value);
  });
  connect(box, &QDoubleSpinBox::valueChanged, this, [this, &value](double edited) {
    value = edited;
    emit changed();
  });
}

void SettingsPanel::addIndex(const FieldLabel& label, const QStringList& names, int stretch,
                             const std::function<int()>& get, const std::function<void(int)>& set) {
  auto* box = new QComboBox(this);
  box->addItems(names);
  add(box, label, stretch);
  onRefresh([box, get] { box->setCurrentIndex(get()); });
  connect(box, &QComboBox::currentIndexChanged, this, [this, set](int index) {
    set(index);
    emit changed();
  });
}

void SettingsPanel::addSource(const char* name, const std::vector<DataSource>& offered,
                              const DataSource& source, TrainingFiles& files,
                              const std::function<void(DataSource)>& choose) {
  auto* box = new QComboBox(this);
  for (const DataSource one : offered) {
    box->addItem(sourceName(one), static_cast<int>(one));
    qobject_cast<QStandardItemModel*>(box->model())
        ->item(box->count() - 1)
        ->setEnabled(isAvailable(one));
  }
  add(box, {name, tr("Data"), tr("The samples to learn from, and those that test the model")}, 7);
  onRefresh([box, &source] { box->setCurrentIndex(box->findData(static_cast<int>(source))); });
  const auto take = [this, choose](DataSource chosen) {
    choose(chosen);
    refresh();
  };
  connect(box, &QComboBox::activated, this, [this, offered, take, &files](int index) {
    if (offered.at(index) != DataSource::Files) return take(offered.at(index));
    auto* dialog = new TrainingFilesDialog(files, this);
    connect(dialog, &QDialog::rejected, this, &SettingsPanel::refresh);
    connect(dialog, &QDialog::accepted, this, [dialog, take, &files] {
      files = dialog->files();
      take(DataSource::Files);
    });
    dialog->open();
  });
}

}  // namespace ligar
