#pragma once

#include <QCoreApplication>

#include "app/explorer/pages/parts/verdict_text.h"

namespace ligar {

class Workspace;
struct Budget;
struct HoldoutReport;

/// Says in words what the budget guarantees, for which inputs, and what it costs.
class BudgetVerdict {
  Q_DECLARE_TR_FUNCTIONS(ligar::BudgetVerdict)

 public:
  explicit BudgetVerdict(const Workspace& workspace) : workspace_(workspace) {}

  VerdictText text() const;

 private:
  VerdictText ofBudget() const;
  VerdictText certified() const;
  QString nextStep() const;
  QString preview() const;
  QString guarantee() const;
  /// The levels and the total degree, as far as they are known.
  QString cost() const;
  QStringList details() const;
  QString heldOutSummary(const HoldoutReport& report) const;
  QString totalOf(const Budget& budget) const;
  QString comparedTotal() const;
  /// Empty unless the network clamps some of the inputs.
  QStringList clamping() const;
  /// Empty unless they were used.
  QStringList cheaperBounds() const;
  /// Empty unless a lower coverage would save much.
  QStringList coverageHint() const;

  const Workspace& workspace_;
};

}  // namespace ligar
