#pragma once

class QWidget;

namespace ligar {

enum class LessonTarget {
  Fit,
  FitError,
  Ranges,
  ErrorByConstant,
  Convergence,
  Stages,
  PlaneError,
  CostByRadius,
  TunedRanges,
  Variance,
  RunEncrypted
};

/// The plot or control itself, among the window's pages.
QWidget& widgetOf(LessonTarget target, const QWidget& pages);

}  // namespace ligar
