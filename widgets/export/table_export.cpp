#include "widgets/export/table_export.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QLocale>

#include "core/export/reports/table_latex.h"
#include "core/support/files.h"
#include "widgets/export/export_file.h"
#include "widgets/export/export_settings.h"
#include "widgets/export/page_size.h"

namespace ligar {
namespace {

// The words that core's tables use, listed here for the translators.
[[maybe_unused]] constexpr const char* kWords[] = {
    QT_TRANSLATE_NOOP("Table", "Run"),
    QT_TRANSLATE_NOOP("Table", "Method"),
    QT_TRANSLATE_NOOP("Table", "Covered"),
    QT_TRANSLATE_NOOP("Table", "Total"),
    QT_TRANSLATE_NOOP("Table", "Set"),
    QT_TRANSLATE_NOOP("Table", "Layer"),
    QT_TRANSLATE_NOOP("Table", "Neuron"),
    QT_TRANSLATE_NOOP("Table", "Neurons"),
    QT_TRANSLATE_NOOP("Table", "Stable"),
    QT_TRANSLATE_NOOP("Table", "Lower"),
    QT_TRANSLATE_NOOP("Table", "Upper"),
    QT_TRANSLATE_NOOP("Table", "Lipschitz"),
    QT_TRANSLATE_NOOP("Table", "Least ε"),
    QT_TRANSLATE_NOOP("Table", "Largest ε"),
    QT_TRANSLATE_NOOP("Table", "Degree\nestimate"),
    QT_TRANSLATE_NOOP("Table", "Error\nrandom"),
    QT_TRANSLATE_NOOP("Table", "Error\nworst found"),
    QT_TRANSLATE_NOOP("Table", "Accuracy\noriginal"),
    QT_TRANSLATE_NOOP("Table", "Accuracy\nrandom"),
    QT_TRANSLATE_NOOP("Table", "Accuracy\nworst found"),
    QT_TRANSLATE_NOOP("Table", "Levels"),
    QT_TRANSLATE_NOOP("Table", "Total\ndegree"),
    QT_TRANSLATE_NOOP("Table", "Certified\nerror"),
    QT_TRANSLATE_NOOP("Table", "Cost of each run"),
    QT_TRANSLATE_NOOP("Table", "no design"),
    QT_TRANSLATE_NOOP("Table", "not certified"),
    QT_TRANSLATE_NOOP("Table", "samples"),
    QT_TRANSLATE_NOOP("Table", "test"),
    QT_TRANSLATE_NOOP("Table", "Stable neurons"),
    QT_TRANSLATE_NOOP("Table", "Measured error and accuracy of the abstracted network"),
    QT_TRANSLATE_NOOP("Table", "Certified budget per layer"),
    QT_TRANSLATE_NOOP("Table", "Certified budget per neuron"),
};

Table inWindowLanguage(Table table) {
  table.title = tableWord(table.title).toStdString();
  for (std::size_t index = 0; index < table.columns.size(); ++index) {
    Column& column = table.columns[index];
    column.heading =
        column.key.starts_with("layer_")
            ? tableWord("Layer").toStdString() + column.heading.substr(column.heading.find('\n'))
            : tableWord(column.heading).toStdString();
    if (column.key == "run") continue;
    for (std::vector<Cell>& row : table.rows)
      if (auto* text = std::get_if<std::string>(&row[index]))
        *text = tableWord(*text).toStdString();
  }
  return table;
}

}  // namespace

QString tableWord(const std::string& english) {
  return QCoreApplication::translate("Table", english.c_str());
}

void askAndSaveTable(QWidget* parent, const Table& table) {
  const QString wide = QObject::tr("LaTeX, two columns wide") + " (*.tex)";
  const bool translated = ExportSettings::choicesFor(parent).translated;
  const auto isWide = std::make_shared<bool>(false);
  const auto save = [table, translated, isWide](const std::filesystem::path& path) {
    const TableFormat format = tableFormatOf(path);
    if (format != TableFormat::Latex) return writeFile(path, tableText(table, format));
    writeFile(path, booktabsText(translated ? inWindowLanguage(table) : table,
                                 {usualSizes(false)[*isWide ? 1 : 0].width,
                                  translated && QLocale().decimalPoint() == ","}));
  };
  const QFileDialog* dialog = askAndSave(
      parent, QString::fromStdString(table.kind),
      {"CSV (*.csv)", QObject::tr("LaTeX, one column wide") + " (*.tex)", wide, "JSON (*.json)"},
      save);
  QObject::connect(dialog, &QFileDialog::filterSelected, dialog,
                   [isWide, wide](const QString& filter) { *isWide = filter == wide; });
}

}  // namespace ligar
