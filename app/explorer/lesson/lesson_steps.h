#pragma once

#include <QStringList>

#include "app/explorer/lesson/lesson_target.h"
#include "app/explorer/pages/overview/overview_page.h"

namespace ligar {

/// One step of the guided lesson: what it says, and all the state that it sets.
struct LessonStep {
  enum class Walk { None, Exchanges, Iterations };

  QString title;
  QString text;  ///< Rich text, with a place for each of the numbers.
  /// Reads them from the live results. Empty while those are missing or out of date.
  QStringList (*numbers)(const Workspace&) = nullptr;
  QString exercise;
  std::string example;
  Parameters parameters;
  DesignChoices design;
  std::optional<int> degree;
  std::vector<OverviewPage::Part> plots;    ///< Those that the overview shows.
  LessonTarget target = LessonTarget::Fit;  ///< What it points at, and turns to.
  Walk walk = Walk::None;                   ///< What the up and down keys go through.
  bool tunes = false;

  /// The text with its numbers, or an ellipsis for each.
  QString liveText(const Workspace& workspace) const;
};

std::vector<LessonStep> lessonSteps();

}  // namespace ligar
