#include "widgets/controls/file_dialogs.h"

#include <QPushButton>
#include <QSettings>

namespace ligar {

QString toText(const std::filesystem::path& path) {
  return QFile::decodeName(path.c_str());
}

std::filesystem::path toPath(const QString& text) {
  return QFile::encodeName(text).toStdString();
}

QFileDialog* newFileDialog(QWidget* parent, const QString& title, const QString& purpose) {
  const QString key = "folders/" + purpose;
  auto* dialog = new QFileDialog(parent, title, QSettings().value(key).toString());
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  QObject::connect(dialog, &QDialog::accepted, dialog, [dialog, key] {
    QSettings().setValue(key, QFileInfo(dialog->selectedFiles().value(0)).absolutePath());
  });
  return dialog;
}

QMessageBox* newWarning(QWidget* parent, const QString& objectName, const QString& title,
                        const QString& text, QMessageBox::StandardButtons buttons) {
  auto* box = new QMessageBox(QMessageBox::Warning, title, text, buttons, parent);
  box->setObjectName(objectName);
  box->setAttribute(Qt::WA_DeleteOnClose);
  box->setTextFormat(Qt::PlainText);
  return box;
}

QPushButton* addChoice(QMessageBox& box, const QString& objectName, const QString& text,
                       QMessageBox::ButtonRole role) {
  QPushButton* button = box.addButton(text, role);
  button->setObjectName(objectName);
  return button;
}

}  // namespace ligar
