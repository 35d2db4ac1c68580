#pragma once

#include <QDateTime>
#include <QLockFile>
#include <QTimer>
#include <memory>

#include "app/explorer/model/loader.h"

namespace ligar {

class Workspace;

/// The file of a recovery copy. Its lock is held for as long as a running window owns it.
class RecoveryFile {
 public:
  explicit RecoveryFile(std::filesystem::path path);

  const std::filesystem::path& path() const { return path_; }
  QDateTime written() const;
  /// False if a running window has it.
  bool claim();
  /// Throws InputError.
  void write(std::string_view text);
  void remove();

 private:
  std::filesystem::path path_;
  QLockFile lock_;
};

/// Keeps a copy of the study in a folder while it has unsaved work, and finds the copies that
/// windows have left there by ending without being closed.
class Recovery : public QObject {
  Q_OBJECT

 public:
  /// The pause between a change, or the last copy, and the next copy.
  static constexpr int kDelayMs = 500;

  Recovery(Workspace& workspace, std::filesystem::path folder);
  ~Recovery() override;

  /// Claims the newest abandoned copy that has not been returned before. Null if there is none.
  std::shared_ptr<RecoveryFile> nextAbandoned();
  /// Opens what was read from that copy. The file stays until this window has kept the work.
  void recover(std::shared_ptr<RecoveryFile> file, Study study);
  /// The user has saved the work or given it up, so the copy is to go with this object.
  void noteCleanClose() { closedCleanly_ = true; }

 signals:
  /// Once, until a copy has succeeded again.
  void failed(const QString& message);

 private:
  void updateSoon();
  /// Writes or removes the copy, off the GUI thread.
  void update();
  void take(const Loaded& loaded);

  Workspace& workspace_;
  std::filesystem::path folder_;
  std::shared_ptr<RecoveryFile> own_;
  std::shared_ptr<RecoveryFile> recovering_;  ///< Its inputs are still being read.
  std::shared_ptr<RecoveryFile> recovered_;   ///< Removed once the work is safe elsewhere.
  QStringList offered_;
  QTimer delay_;
  bool outOfDate_ = false;
  bool failing_ = false;
  bool closedCleanly_ = false;
  std::unique_ptr<JobRunner> runner_ = std::make_unique<JobRunner>();
};

}  // namespace ligar
