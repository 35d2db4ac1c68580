#include "app/explorer/shell/study_dialogs.h"

#include <QGuiApplication>
#include <QMessageBox>
#include <QPushButton>
#include <QScopeGuard>

#include "app/explorer/model/workspace.h"
#include "core/support/digest.h"
#include "core/support/files.h"
#include "widgets/wording.h"

namespace ligar {
namespace {

using Path = std::filesystem::path;

/// A file's name, or a folder's with its closing slash.
Path lastPart(const Path& path) {
  return path.has_filename() ? path.filename() : path.parent_path().filename() / "";
}

/// Files tend to move together, so other missing ones are looked for beside the one found.
void relocate(InputSources& sources, InputRole role, const Path& found) {
  for (auto& [otherRole, part] : sources.parts) {
    if (part.path.empty() || QFile::exists(toText(part.path))) continue;
    const Path beside = found.parent_path() / lastPart(part.path);
    if (QFile::exists(toText(beside))) part.path = beside;
  }
  Path& lost = sources.parts.at(role).path;
  lost = lost.has_filename() ? found : found / "";
}

}  // namespace

StudyDialogs::StudyDialogs(Workspace& workspace, QWidget* window)
    : workspace_(workspace), window_(window) {
  connect(&workspace.loader, &Loader::inputProblem, this, &StudyDialogs::askAboutInput);
  connect(&workspace.loader, &Loader::unsavedWorkInTheWay, this, [this] {
    askAboutUnsavedWork([this](Loader::Answer answer) { workspace_.loader.answer(answer); });
  });
}

void StudyDialogs::save(const AfterSave& then) {
  const Path file = workspace_.document.studyFile();
  if (file.empty()) return saveAs(then);
  write(file, workspace_.document.origin(), then);
}

void StudyDialogs::saveAs(const AfterSave& then) {
  QFileDialog* dialog = newFileDialog(window_, tr("Save Study"), "studies");
  dialog->setAcceptMode(QFileDialog::AcceptSave);
  dialog->setNameFilter(studyFilter());
  dialog->setDefaultSuffix("ligar");
  Path proposal = workspace_.document.studyFile();
  if (proposal.empty())
    proposal = Path(workspace_.document.inputs().network->source.name).replace_extension("ligar");
  dialog->selectFile(toText(proposal));
  connect(dialog, &QDialog::finished, this, [this, dialog, then](int result) {
    if (result != QDialog::Accepted) return then(false);
    write(toPath(dialog->selectedFiles().value(0)), workspace_.document.origin(), then);
  });
  dialog->open();
}

void StudyDialogs::write(const Path& file, const StudyOrigin& known, const AfterSave& then) {
  StudyOrigin written{file};
  try {
    QGuiApplication::setOverrideCursor(Qt::WaitCursor);
    const auto restoreCursor = qScopeGuard(&QGuiApplication::restoreOverrideCursor);
    // A request that was still being read may have closed the samples since the dialog opened.
    if (!workspace_.document.inputs().complete())
      refuseInWords(tr("A study needs a network and samples. Open some, or restore a pin."));
    const std::string text = studyText(workspace_.study(), file);
    if (std::error_code missing; equivalent(file, known.file, missing)) {
      const StudyOrigin found{file, storedStudyDigest(known.file)};
      if (found.sha256 != known.sha256) return askAboutChangedFile(found, then);
    }
    writeFile(file, text, FileRole::Study);
    written.sha256 = digest(text);
  } catch (const std::exception& error) {
    emit failed(tr("The study is not saved. %1").arg(QString::fromUtf8(error.what())));
    return then(false);
  }
  workspace_.document.markSaved(std::move(written));
  emit saved();
  then(true);
}

std::optional<Pins> StudyDialogs::pinsWithThoseOf(const Path& file) const {
  const Inputs& inputs = workspace_.document.inputs();
  if (!inputs.complete()) return std::nullopt;
  try {
    const Study other = readStudy(file);
    if (!sameNetworkAndSamples(inputs.sources, other.sources)) return std::nullopt;
    const Study own = workspace_.study();
    Pins pins = static_cast<const Pins&>(own);
    pins.mergePins(inputs.sources, other, other.sources);
    for (const Run& pin : pins.pins) requireFitting(pin, *inputs.network, *inputs.samples);
    return pins;
  } catch (const InputError&) {
    return std::nullopt;  // It is no longer a sound study.
  }
}

void StudyDialogs::askAboutChangedFile(const StudyOrigin& found, const AfterSave& then) {
  const bool mergeable = pinsWithThoseOf(found.file).has_value();
  QMessageBox* box = newWarning(
      window_, "changedStudyQuestion", tr("Changed Study"),
      tr("%1 has changed on disk since this window opened or saved it. Overwriting it loses those "
         "changes.")
          .arg(toText(found.file.filename())),
      QMessageBox::Cancel);
  QPushButton* merge = nullptr;
  if (mergeable) {
    merge = addChoice(*box, "mergePins", tr("&Merge Pins"));
    box->setInformativeText(tr("Merging saves the pins of both, with this window's parameters."));
  }
  QPushButton* rename = addChoice(*box, "saveElsewhere", tr("Save &As…"));
  QPushButton* overwrite =
      addChoice(*box, "overwrite", tr("&Overwrite"), QMessageBox::DestructiveRole);
  box->setDefaultButton(mergeable ? merge : rename);
  connect(box, &QDialog::finished, this, [=, this] {
    const QAbstractButton* answer = box->clickedButton();
    if (answer == rename) return saveAs(then);
    // The answer is about the file as it was found, so a further change is asked about again.
    if (answer == overwrite) return write(found.file, found, then);
    if (!mergeable || answer != merge) return then(false);
    std::optional<Pins> pins = pinsWithThoseOf(found.file);
    if (!pins) return askAboutChangedFile(found, then);
    workspace_.document.mergePins(std::move(*pins));
    write(found.file, found, then);
  });
  box->open();
}

void StudyDialogs::askAboutUnsavedWork(const std::function<void(Loader::Answer)>& then) {
  const Path& file = workspace_.document.studyFile();
  QMessageBox* box =
      newWarning(window_, "unsavedQuestion", tr("Unsaved Work"),
                 file.empty() ? tr("Save the parameters, results and pins as a study?")
                              : tr("Save the changes to %1?").arg(toText(file.filename())),
                 QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
  box->setDefaultButton(QMessageBox::Save);
  connect(box, &QDialog::finished, this, [this, then](int button) {
    using enum Loader::Answer;
    if (button != QMessageBox::Save) return then(button == QMessageBox::Discard ? Discard : Cancel);
    save([then](bool written) { then(written ? Saved : Cancel); });
  });
  box->open();
}

void StudyDialogs::askAboutInput(const Loaded& attempt, const InputProblem& problem) {
  const InputRole role = problem.role;
  const InputSources& sources = attempt.study->study.sources;
  const Path& path = sources.parts.at(role).path;
  const QString text =
      problem.missing
          ? tr("The study %1 needs this file, which is missing:\n\n%2")
          : tr("The study %1 was made from another version of this input:\n\n%2\n\nIts results do "
               "not hold for this one. Recomputing keeps the parameters and the pins' names.");
  const Path& file = attempt.study->file;
  QMessageBox* box = newWarning(
      window_, "inputQuestion", problem.missing ? tr("Missing Input") : tr("Changed Input"),
      text.arg(file.empty() ? tr("(untitled)") : toText(file.filename()),
               path.empty() ? QString::fromStdString(sources.example) : toText(path)),
      QMessageBox::Cancel);
  if (!path.empty()) {
    QPushButton* button = addChoice(*box, "locate", tr("&Locate…"));
    box->setDefaultButton(button);
    connect(button, &QPushButton::clicked, this, [this, attempt, role] { locate(attempt, role); });
  }
  if (!problem.missing) {
    QPushButton* button = addChoice(*box, "recompute", tr("&Recompute"));
    connect(button, &QPushButton::clicked, this, [this, attempt, role] {
      StudyAt changed{attempt.study->study, attempt.study->file, true};
      changed.study.sources.parts.at(role).sha256.clear();
      workspace_.loader.resume(std::move(changed), attempt.request);
    });
  }
  box->open();
}

void StudyDialogs::locate(const Loaded& attempt, InputRole role) {
  const Path& lost = attempt.study->study.sources.parts.at(role).path;
  QFileDialog* dialog =
      newFileDialog(window_, tr("Locate %1").arg(toText(lastPart(lost))), "inputs");
  dialog->setFileMode(lost.has_filename() ? QFileDialog::ExistingFile : QFileDialog::Directory);
  connect(dialog, &QDialog::accepted, this, [this, dialog, attempt, role] {
    StudyAt moved{attempt.study->study, attempt.study->file, true};
    relocate(moved.study.sources, role, toPath(dialog->selectedFiles().value(0)));
    workspace_.loader.resume(std::move(moved), attempt.request);
  });
  dialog->open();
}

}  // namespace ligar
