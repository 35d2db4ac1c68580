#include "app/explorer/shell/recovery_offer.h"

#include <QLocale>
#include <QPushButton>
#include <optional>

#include "app/explorer/model/recovery.h"
#include "widgets/controls/file_dialogs.h"
#include "widgets/wording.h"

namespace ligar {
namespace {

QString describeAbandoned(const Study& study, const QDateTime& written) {
  const std::filesystem::path& network = study.sources.parts.at(InputRole::Network).path;
  QString name = toText(study.origin.file.empty() ? network : study.origin.file);
  if (name.isEmpty()) name = QString::fromStdString(study.sources.example);
  return QObject::tr("%1\nLast changed: %2\nPins: %3")
      .arg(name, QLocale().toString(written, QLocale::ShortFormat), formatCount(study.pins.size()));
}

}  // namespace

void offerRecovery(Recovery& recovery, QWidget* window) {
  const std::shared_ptr<RecoveryFile> file = recovery.nextAbandoned();
  if (!file) return;
  std::optional<Study> study;
  QString details;
  try {
    study = readRecoveryCopy(file->path());
    details = describeAbandoned(*study, file->written());
  } catch (const InputError& error) {
    details = QString::fromUtf8(error.what());
  }
  QMessageBox* box = newWarning(
      window, "recoveryQuestion", QObject::tr("Recover Unsaved Work"),
      QObject::tr("The explorer ended before this work was saved:\n\n%1").arg(details), {});
  QPushButton* recover = addChoice(*box, "recover", QObject::tr("&Recover"));
  recover->setEnabled(study.has_value());
  QPushButton* discard =
      addChoice(*box, "discard", QObject::tr("&Discard"), QMessageBox::DestructiveRole);
  QPushButton* later = addChoice(*box, "later", QObject::tr("&Later"), QMessageBox::RejectRole);
  box->setDefaultButton(study ? recover : later);
  box->setEscapeButton(later);
  QObject::connect(box, &QDialog::finished, &recovery, [=, &recovery] {
    if (study && box->clickedButton() == recover) return recovery.recover(file, *study);
    if (box->clickedButton() == discard) file->remove();
    offerRecovery(recovery, window);
  });
  box->open();
}

}  // namespace ligar
