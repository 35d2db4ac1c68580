#pragma once

#include <QFileDialog>
#include <QMessageBox>
#include <filesystem>

namespace ligar {

QString toText(const std::filesystem::path& path);
std::filesystem::path toPath(const QString& text);

/// A dialog, yet to be opened, that starts in the folder last used for this purpose and deletes
/// itself.
QFileDialog* newFileDialog(QWidget* parent, const QString& title, const QString& purpose);
/// A warning in plain text that is yet to be opened, and deletes itself.
QMessageBox* newWarning(QWidget* parent, const QString& objectName, const QString& title,
                        const QString& text, QMessageBox::StandardButtons buttons);
QPushButton* addChoice(QMessageBox& box, const QString& objectName, const QString& text,
                       QMessageBox::ButtonRole role = QMessageBox::AcceptRole);

}  // namespace ligar
