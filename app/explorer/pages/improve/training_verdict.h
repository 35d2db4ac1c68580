#pragma once

#include <QCoreApplication>

#include "app/explorer/model/uld_job.h"
#include "app/explorer/pages/parts/verdict_text.h"

namespace ligar {

/// Says how training stands, against the settings that are chosen now.
class TrainingVerdict {
  Q_DECLARE_TR_FUNCTIONS(ligar::TrainingVerdict)

 public:
  TrainingVerdict(const UldJob& job, UldRequest chosen) : job_(job), chosen_(std::move(chosen)) {}

  VerdictText text() const;

 private:
  bool isOutOfDate() const { return job_.run() && job_.run()->request != chosen_; }
  QString headline() const;
  QString account() const;
  static QString progress(const UldRun& run);
  static QString achievement(const UldRun& run);
  QString divergence(const UldRun& run) const;

  const UldJob& job_;
  UldRequest chosen_;
};

}  // namespace ligar
