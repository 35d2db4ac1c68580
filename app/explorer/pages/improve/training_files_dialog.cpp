#include "app/explorer/pages/improve/training_files_dialog.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

#include "widgets/controls/file_dialogs.h"

namespace ligar {

TrainingFilesDialog::TrainingFilesDialog(const TrainingFiles& files, QWidget* parent)
    : QDialog(parent),
      form_(new QFormLayout(this)),
      samples_(
          addPath("uldSampleFile", tr("Training samples"), {}, Content::Samples, files.samples)),
      labels_(addPath("uldLabelFile", tr("Training labels"), tr("those in the file of samples"),
                      Content::Labels, files.labels)),
      testSamples_(addPath("uldTestSampleFile", tr("Test samples"),
                           tr("a fifth of the training samples"), Content::Samples,
                           files.testSamples)),
      testLabels_(addPath("uldTestLabelFile", tr("Test labels"), labels_->placeholderText(),
                          Content::Labels, files.testLabels)),
      labelColumn_(new QLineEdit(QString::fromStdString(files.labelColumn), this)) {
  setObjectName("uldFilesDialog");
  setWindowTitle(tr("Training Data"));
  setAttribute(Qt::WA_DeleteOnClose);
  setMinimumWidth(90 * fontMetrics().horizontalAdvance('0'));
  labelColumn_->setObjectName("uldLabelColumn");
  labelColumn_->setAccessibleName(tr("Label column"));
  labelColumn_->setPlaceholderText(tr("first, last, none or a name"));
  form_->addRow(labelColumn_->accessibleName(), labelColumn_);
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
  form_->addRow(buttons);
  connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

  const auto enable = [this, buttons] {
    buttons->button(QDialogButtonBox::Ok)->setEnabled(!samples_->text().isEmpty());
    testLabels_->parentWidget()->setEnabled(!testSamples_->text().isEmpty());
  };
  for (const QLineEdit* field : {samples_, testSamples_})
    connect(field, &QLineEdit::textChanged, this, enable);
  enable();
}

TrainingFiles TrainingFilesDialog::files() const {
  return {toPath(samples_->text()), toPath(labels_->text()), toPath(testSamples_->text()),
          toPath(testLabels_->text()), labelColumn_->text().trimmed().toStdString()};
}

QLineEdit* TrainingFilesDialog::addPath(const char* name, const QString& caption,
                                        const QString& hint, Content content,
                                        const std::filesystem::path& path) {
  auto* row = new QWidget(this);
  auto* field = new QLineEdit(toText(path), row);
  field->setObjectName(name);
  field->setAccessibleName(caption);
  field->setPlaceholderText(hint);
  auto* layout = new QHBoxLayout(row);
  layout->setContentsMargins({});
  layout->addWidget(field, 1);
  const auto addChooser = [&](const QString& label, QFileDialog::FileMode mode) {
    auto* button = new QPushButton(label, row);
    button->setAutoDefault(false);
    layout->addWidget(button);
    connect(button, &QPushButton::clicked, this, [=, this] {
      QFileDialog* dialog = newFileDialog(this, caption, "inputs");
      dialog->setFileMode(mode);
      connect(dialog, &QFileDialog::fileSelected, field, &QLineEdit::setText);
      dialog->open();
    });
  };
  if (content == Content::Samples) addChooser(tr("Folder…"), QFileDialog::Directory);
  addChooser(tr("File…"), QFileDialog::ExistingFile);
  form_->addRow(caption, row);
  return field;
}

}  // namespace ligar
