#include "widgets/export/export_file.h"

#include "core/numeric/input_error.h"
#include "core/support/files.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/wording.h"

namespace ligar {

std::size_t formatIndex(const std::filesystem::path& path, const std::vector<std::string>& known) {
  const QString extension = QString::fromStdString(path.extension()).toLower();
  QStringList endings;
  for (const std::string& ending : known) endings << '.' + QString::fromStdString(ending);
  if (endings.contains(extension)) return endings.indexOf(extension);
  refuseInWords(QObject::tr("%1: the name must end in one of %2.")
                    .arg(QString::fromStdString(path), endings.join(", ")));
}

TableFormat tableFormatOf(const std::filesystem::path& path) {
  return static_cast<TableFormat>(formatIndex(path, {"csv", "json", "tex"}));
}

QFileDialog* askAndSave(QWidget* parent, const QString& name, const QStringList& filters,
                        const std::function<void(const std::filesystem::path&)>& save) {
  QFileDialog* dialog = newFileDialog(parent, QObject::tr("Export"), "exports");
  dialog->setAcceptMode(QFileDialog::AcceptSave);
  dialog->setNameFilters(filters);
  const auto follow = [dialog](const QString& filter) {
    dialog->setDefaultSuffix(filter.section("*.", -1).chopped(1));
  };
  if (!filters.isEmpty()) follow(filters.front());
  dialog->selectFile(name);
  QObject::connect(dialog, &QFileDialog::filterSelected, dialog, follow);
  QObject::connect(dialog, &QFileDialog::fileSelected, parent, [=](const QString& file) {
    try {
      save(toPath(file));
    } catch (const InputError& error) {
      newWarning(parent, "exportWarning", QObject::tr("Not exported"), error.what(),
                 QMessageBox::Ok)
          ->open();
    }
  });
  dialog->open();
  return dialog;
}

}  // namespace ligar
