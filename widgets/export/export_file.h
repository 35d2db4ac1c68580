#pragma once

#include <QString>
#include <filesystem>
#include <functional>

#include "core/export/reports/table_text.h"

class QFileDialog;
class QWidget;

namespace ligar {

/// The place of the file's extension, in any case, among some such as "pdf". Throws InputError.
std::size_t formatIndex(const std::filesystem::path& path, const std::vector<std::string>& known);

TableFormat tableFormatOf(const std::filesystem::path& path);

/// Asks for a file, and has `save` write it. If that throws, shows why. Each filter
/// reads like "PDF (*.pdf)", and a new folder has none. Returns the open dialog.
QFileDialog* askAndSave(QWidget* parent, const QString& name, const QStringList& filters,
                        const std::function<void(const std::filesystem::path&)>& save);

}  // namespace ligar
