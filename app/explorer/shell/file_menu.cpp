#include "app/explorer/shell/file_menu.h"

#include <QSettings>

#include "app/explorer/model/workspace.h"
#include "app/explorer/shell/input_options_dialog.h"
#include "app/explorer/shell/study_dialogs.h"
#include "core/study/examples.h"
#include "core/study/run_tables.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/controls/table_widget.h"
#include "widgets/export/table_export.h"
#include "widgets/plot/plot_widget.h"
#include "widgets/wording.h"

namespace ligar {
namespace {

constexpr auto kRecentKey = "recentFiles";
constexpr qsizetype kMostRecent = 9;
constexpr auto kSamplePatterns =
    "*.npy *.npz *.idx* *ubyte *.csv *.tsv *.txt *.dat *.vnnlib *.png *.jpg *.jpeg *.bmp *.pgm "
    "*.ppm *.gz";

QString asMenuText(QString text) {
  return text.replace('&', "&&").replace('\t', ' ');
}

std::vector<std::filesystem::path> toPaths(const QStringList& texts) {
  std::vector<std::filesystem::path> paths;
  for (const QString& text : texts) paths.push_back(toPath(text));
  return paths;
}

/// The files that open the document's inputs again, or none if files alone cannot.
QStringList filesOf(const Document& document) {
  if (!document.studyFile().empty()) return {toText(document.studyFile())};
  if (!document.inputs().complete() || document.inputs().sources.reading() != InputReading{})
    return {};
  QStringList files;
  for (const auto& [role, part] : document.inputs().sources.parts) {
    if (role == InputRole::Holdout || role == InputRole::HoldoutLabels) continue;
    if (part.path.empty() || part.limit) return {};
    files << toText(part.path);
  }
  return files;
}

}  // namespace

FileMenu::FileMenu(Workspace& workspace, StudyDialogs& dialogs, QWidget* window)
    : QMenu(tr("&File"), window), workspace_(workspace) {
  addOpening();
  addInputOptions();
  addSeparator();
  addHoldout();
  addSeparator();
  addSaving(dialogs);
  exports_ = addMenu(tr("E&xport"));
  exports_->setObjectName("exportMenu");
  connect(exports_, &QMenu::aboutToShow, this, [this] { listExports(exports_); });
  addSeparator();
  addAction(tr("&Quit"), tr("Ctrl+Q"), window, &QWidget::close)->setObjectName("quit");

  connect(&workspace.loader, &Loader::loaded, this, [this](const Loaded& loaded) {
    if (!loaded.startsAfresh) noteRecent();
  });
  connect(&dialogs, &StudyDialogs::saved, this, &FileMenu::noteRecent);
}

void FileMenu::addOpening() {
  const auto open = [this](Paths files) { workspace_.loader.open({.files = std::move(files)}); };
  addAction(tr("&New Study"), QKeySequence::New, &workspace_.loader, &Loader::startAfresh)
      ->setObjectName("newStudy");
  addAction(tr("&Open…"), QKeySequence::Open, this, [this, open] {
    chooseFiles(tr("Open a Study, or a Network, Samples and Labels"), "inputs",
                {tr("Studies, networks, samples and labels (*.ligar *.onnx %1)")
                     .arg(QString("*.nnet ") + kSamplePatterns),
                 StudyDialogs::studyFilter()},
                open);
  })->setObjectName("open");
  addAction(tr("Open Image &Folder…"), this, &FileMenu::chooseImageFolder)
      ->setObjectName("openFolder");
  addAction(tr("Open S&tudy…"), tr("Ctrl+Shift+O"), this, [this, open] {
    chooseFiles(tr("Open a Study"), "studies", {StudyDialogs::studyFilter()}, open);
  })->setObjectName("openStudy");

  QMenu* recent = addMenu(tr("Open &Recent"));
  recent->setObjectName("recentMenu");
  recent->setToolTipsVisible(true);
  connect(recent, &QMenu::aboutToShow, this, [this, recent] { listRecent(recent); });

  QMenu* examples = addMenu(tr("Open &Example"));
  for (const std::string& name : exampleNames()) {
    const QString text = QString::fromStdString(name);
    examples->addAction(text, this, [this, name] { workspace_.loader.open({.example = name}); })
        ->setObjectName(text);
  }
}

void FileMenu::chooseImageFolder() {
  QFileDialog* dialog = newFileDialog(parentWidget(), tr("Open a Folder of Images"), "inputs");
  dialog->setFileMode(QFileDialog::Directory);
  connect(dialog, &QDialog::accepted, this,
          [this, dialog] { workspace_.loader.open({.files = toPaths(dialog->selectedFiles())}); });
  dialog->open();
}

void FileMenu::addInputOptions() {
  QAction* action = addAction(tr("&Input Options…"), tr("Ctrl+I"), this, [this] {
    auto* dialog = new InputOptionsDialog(workspace_.document.inputs().sources, parentWidget());
    connect(dialog, &InputOptionsDialog::changed, &workspace_.loader, &Loader::reread);
    dialog->open();
  });
  action->setObjectName("inputOptions");
  action->setEnabled(workspace_.document.inputs().network != nullptr);
  connect(&workspace_.document, &Document::inputsChanged, action,
          [this, action] { action->setEnabled(workspace_.document.inputs().network != nullptr); });
}

void FileMenu::addHoldout() {
  QAction* open = addAction(tr("Open Test &Data…"), this, [this] {
    chooseFiles(tr("Open Held-Out Samples and Their Labels"), "inputs",
                {tr("Samples and labels (%1)").arg(kSamplePatterns)},
                [this](Paths files) { workspace_.loader.openHoldout(std::move(files)); });
  });
  open->setObjectName("openHoldout");
  QAction* close = addAction(QString(), this, [this] { workspace_.loader.openHoldout({}); });
  close->setObjectName("closeHoldout");
  const auto follow = [this, open, close] {
    const Inputs& inputs = workspace_.document.inputs();
    open->setEnabled(inputs.complete());
    close->setEnabled(inputs.holdout != nullptr);
    close->setText(inputs.holdout
                       ? tr("&Close Test Data “%1”")
                             .arg(asMenuText(QString::fromStdString(inputs.holdout->source.name)))
                       : tr("&Close Test Data"));
  };
  connect(&workspace_.document, &Document::inputsChanged, this, follow);
  follow();
}

void FileMenu::addSaving(StudyDialogs& dialogs) {
  QAction* save =
      addAction(tr("&Save Study"), QKeySequence::Save, &dialogs, [&dialogs] { dialogs.save(); });
  save->setObjectName("save");
  QAction* saveAs = addAction(tr("Save Study &As…"), tr("Ctrl+Shift+S"), &dialogs,
                              [&dialogs] { dialogs.saveAs(); });
  saveAs->setObjectName("saveAs");
  for (QAction* action : {save, saveAs}) {
    action->setEnabled(workspace_.document.inputs().complete());
    connect(&workspace_.document, &Document::inputsChanged, action,
            [this, action] { action->setEnabled(workspace_.document.inputs().complete()); });
  }
}

void FileMenu::chooseFiles(const QString& title, const QString& purpose, const QStringList& filters,
                           const std::function<void(Paths)>& use) {
  QFileDialog* dialog = newFileDialog(parentWidget(), title, purpose);
  dialog->setFileMode(QFileDialog::ExistingFiles);
  dialog->setNameFilters(filters + QStringList(tr("All files (*)")));
  connect(dialog, &QDialog::accepted, this,
          [dialog, use] { use(toPaths(dialog->selectedFiles())); });
  dialog->open();
}

void FileMenu::openUrls(const QList<QUrl>& urls) {
  LaunchRequest request;
  for (const QUrl& url : urls) {
    if (!url.isLocalFile()) {
      emit workspace_.failed(tr("%1 is not a file on this computer").arg(url.toString()));
      return;
    }
    request.files.push_back(toPath(url.toLocalFile()));
  }
  if (!request.files.empty()) workspace_.loader.open(request);
}

void FileMenu::noteRecent() {
  const QVariant files = filesOf(workspace_.document);
  if (files.toStringList().isEmpty()) return;
  QSettings settings;
  QVariantList recent = settings.value(kRecentKey).toList();
  recent.removeAll(files);
  recent.prepend(files);
  settings.setValue(kRecentKey, recent.mid(0, kMostRecent));
}

void FileMenu::listRecent(QMenu* menu) {
  menu->clear();
  const QVariantList recent = QSettings().value(kRecentKey).toList();
  for (const QVariant& entry : recent) {
    const QStringList files = entry.toStringList();
    QStringList names;
    for (const QString& file : files) names << asMenuText(QDir(file).dirName());
    menu->addAction(QString("&%1  ").arg(menu->actions().size() + 1) + names.join(", "), this,
                    [this, files] { workspace_.loader.open({.files = toPaths(files)}); })
        ->setToolTip("<pre>" + files.join('\n').toHtmlEscaped() + "</pre>");
  }
  menu->addSeparator();
  menu->addAction(tr("&Clear List"), [] { QSettings().remove(kRecentKey); })
      ->setEnabled(!recent.isEmpty());
}

void FileMenu::listExports(QMenu* menu) {
  menu->clear();
  if (workspace_.analysis.standing() == Standing::Certified) {
    for (const auto& [text, detail] :
         {std::pair{tr("Budget per &Layer…"), BudgetDetail::Layers},
          std::pair{tr("Budget per &Neuron…"), BudgetDetail::Neurons}}) {
      menu->addAction(text, this, [this, detail = detail] {
        const Inputs& inputs = workspace_.document.inputs();
        const Run run = workspace_.analysis.currentRun();
        askAndSaveTable(parentWidget(),
                        budgetTable(*inputs.network, *inputs.samples, {&run, 1}, detail));
      });
    }
    menu->addSeparator();
  }
  QList<PlotWidget*> plots = parentWidget()->findChildren<PlotWidget*>();
  plots.removeIf([](const PlotWidget* plot) {
    const bool isPanel = qobject_cast<PlotWidget*>(plot->parent()) != nullptr;
    return isPanel || !plot->isVisible() || !plot->figure().hasData();
  });
  for (PlotWidget* plot : plots) {
    const Figure& figure = plot->figure();
    const bool ambiguous = std::ranges::any_of(plots, [&](const PlotWidget* other) {
      return other != plot && other->figure().title == figure.title;
    });
    const QString name =
        ambiguous ? tr("%1: %2").arg(figure.title, figure.series.front().name) : figure.title;
    menu->addAction(tr("%1…").arg(asMenuText(plainText(name))), plot, &PlotWidget::exportFigure);
  }
  for (TableWidget* table : parentWidget()->findChildren<TableWidget*>())
    if (table->isVisible()) menu->addAction(tr("&Table…"), table, &TableWidget::exportTable);
  if (menu->isEmpty()) menu->addAction(tr("Nothing on This Page"))->setEnabled(false);
  menu->addSeparator();
  QAction* translated =
      menu->addAction(tr("In the &Window's Language"), this, [this](bool checked) {
        ExportChoices choices = workspace_.document.choices().exports;
        choices.translated = checked;
        workspace_.document.setExports(choices);
      });
  translated->setCheckable(true);
  translated->setChecked(workspace_.document.choices().exports.translated);
}

}  // namespace ligar
