#pragma once

#include <QCoreApplication>

#include "app/explorer/pages/parts/verdict_text.h"

namespace ligar {

class DesignJob;

/// Says what is proven of a design and what was measured. All parts are rich text.
class DesignVerdict {
  Q_DECLARE_TR_FUNCTIONS(ligar::DesignVerdict)

 public:
  explicit DesignVerdict(const DesignJob& job) : job_(job) {}

  VerdictText text() const;
  /// Empty unless they are known or to come.
  QString levels() const;
  /// Why there is no design. Empty unless the search has ended without one.
  QString refusal() const;
  /// Empty unless other inputs are known or likely to fail.
  QString warning() const;
  static QString accuracies(double before, double after);
  /// The headline for a certificate of this scope while DesignJob::isTestPending().
  static QString describePendingTest(const QString& scope);
  /// The headline for a measured design.
  static QString describeMeasured(bool hasWarning);

 private:
  QString headline() const;
  /// What is proven and what it costs, or why nothing is.
  QStringList account() const;
  QString pending() const;
  QString guarantee() const;
  QString measurement() const;
  QString cost() const;
  /// What was measured on the held-out samples, or else what is known of other inputs.
  QString holdout() const;
  QString withoutHoldout() const;

  const DesignJob& job_;
};

}  // namespace ligar
