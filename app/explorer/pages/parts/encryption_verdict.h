#pragma once

#include <QCoreApplication>

#include "app/explorer/pages/parts/verdict_text.h"

namespace ligar {

class EncryptionJob;
class Workspace;

/// Says what an encrypted run would take, and what one has measured. All parts are rich text.
class EncryptionVerdict {
  Q_DECLARE_TR_FUNCTIONS(ligar::EncryptionVerdict)

 public:
  explicit EncryptionVerdict(const Workspace& workspace);

  VerdictText text() const;
  /// Adds one sentence to another page's verdict, and takes its green if CKKS cannot carry it.
  void amend(VerdictText& verdict) const;

 private:
  QString noise() const;
  QString parameters() const;
  QString measurement() const;

  const Workspace& workspace_;
  const EncryptionJob& job_;
};

}  // namespace ligar
