#include "app/explorer/model/recovery.h"

#include <QDir>
#include <QUuid>
#include <optional>
#include <utility>

#include "app/explorer/model/workspace.h"
#include "core/support/files.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/wording.h"

namespace ligar {

RecoveryFile::RecoveryFile(std::filesystem::path path)
    : path_(std::move(path)), lock_(toText(path_) + ".lock") {
  // A lock is stale when its process has ended, however old it is.
  lock_.setStaleLockTime(0);
}

QDateTime RecoveryFile::written() const {
  return QFileInfo(toText(path_)).lastModified();
}

bool RecoveryFile::claim() {
  return lock_.isLocked() || lock_.tryLock(0);
}

void RecoveryFile::write(std::string_view text) {
  const QString folder = toText(path_.parent_path());
  if (!QDir().mkpath(folder) || !claim())
    refuseInWords(Recovery::tr("The folder %1 cannot be written.").arg(folder));
  writeFile(path_, text, FileRole::Study);
}

void RecoveryFile::remove() {
  QFile::remove(toText(path_));
  lock_.unlock();
}

Recovery::Recovery(Workspace& workspace, std::filesystem::path folder)
    : workspace_(workspace),
      folder_(std::move(folder)),
      own_(std::make_shared<RecoveryFile>(
          folder_ / toPath(QUuid::createUuid().toString(QUuid::WithoutBraces) + ".ligar"))) {
  delay_.setSingleShot(true);
  connect(&delay_, &QTimer::timeout, this, &Recovery::update);
  connect(&workspace.document, &Document::savedStateChanged, this, &Recovery::updateSoon);
  connect(&workspace.document, &Document::inputsChanged, this, &Recovery::updateSoon);
  connect(&workspace.analysis, &Analysis::changed, this, [this] {
    if (workspace_.analysis.state() != Analysis::State::Running) updateSoon();
  });
  connect(&workspace.loader, &Loader::loaded, this, &Recovery::take);
  connect(runner_.get(), &JobRunner::finished, this, [this] {
    if (outOfDate_) updateSoon();
  });
  connect(runner_.get(), &JobRunner::failed, this, [this](const QString& message) {
    if (!std::exchange(failing_, true))
      emit failed(tr("Unsaved work would not survive a crash. %1").arg(message));
  });
}

Recovery::~Recovery() {
  runner_.reset();  // Waits for a copy that is being written.
  if (!closedCleanly_ && workspace_.document.hasUnsavedWork()) return;
  own_->remove();
  if (recovered_) recovered_->remove();
}

std::shared_ptr<RecoveryFile> Recovery::nextAbandoned() {
  for (const QString& name :
       QDir(toText(folder_)).entryList({"*.ligar"}, QDir::Files, QDir::Time)) {
    if (offered_.contains(name)) continue;
    auto file = std::make_shared<RecoveryFile>(folder_ / toPath(name));
    // Its window may have closed since the folder was listed.
    if (!file->claim() || !QFile::exists(toText(file->path()))) continue;
    offered_ << name;
    return file;
  }
  return nullptr;
}

void Recovery::recover(std::shared_ptr<RecoveryFile> file, Study study) {
  recovering_ = std::move(file);
  std::filesystem::path original = study.origin.file;
  workspace_.loader.resume({std::move(study), std::move(original), true}, {});
}

void Recovery::take(const Loaded& loaded) {
  if (loaded.study && loaded.study->study.isRecovered) recovered_ = std::move(recovering_);
}

void Recovery::updateSoon() {
  outOfDate_ = true;
  if (!delay_.isActive() && !runner_->busy()) delay_.start(kDelayMs);
}

void Recovery::update() {
  outOfDate_ = false;
  // Pins that wait for samples stay in the copy that was last written.
  if (workspace_.document.hasUnsavedWork() && !workspace_.document.inputs().complete()) return;
  std::optional<Study> study;
  if (workspace_.document.hasUnsavedWork()) study = workspace_.study();
  runner_->start([this, study = std::move(study), own = own_, recovered = recovered_](
                     const JobControl&, const JobRunner::Deliver& deliver) {
    if (study) {
      own->write(recoveryText(*study, own->path()));
      deliver([this] { failing_ = false; });
    } else {
      own->remove();
    }
    if (recovered) recovered->remove();
  });
}

}  // namespace ligar
