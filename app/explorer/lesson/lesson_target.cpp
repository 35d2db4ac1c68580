#include "app/explorer/lesson/lesson_target.h"

#include <QPushButton>

#include "app/explorer/pages/encrypt/encrypt_page.h"
#include "app/explorer/pages/improve/tune_pane.h"
#include "app/explorer/pages/improve/uld_theory_pane.h"
#include "app/explorer/pages/network/layers_page.h"
#include "app/explorer/pages/overview/overview_page.h"
#include "app/explorer/pages/polynomials/plane_page.h"
#include "app/explorer/pages/polynomials/stages_page.h"
#include "app/explorer/pages/what_if/what_if_page.h"

namespace ligar {

QWidget& widgetOf(LessonTarget target, const QWidget& pages) {
  const OverviewPage& overview = *pages.findChild<OverviewPage*>();
  switch (target) {
    case LessonTarget::Fit:
      break;
    case LessonTarget::FitError:
      return overview.fit().errorPlot();
    case LessonTarget::Ranges:
      return overview.part(OverviewPage::Part::Ranges);
    case LessonTarget::ErrorByConstant:
      return pages.findChild<LayersPage*>()->byConstantPlot();
    case LessonTarget::Convergence:
      return overview.part(OverviewPage::Part::Convergence);
    case LessonTarget::Stages:
      return pages.findChild<StagesPage*>()->stagePlot();
    case LessonTarget::PlaneError:
      return pages.findChild<PlanePage*>()->errorPlot();
    case LessonTarget::CostByRadius:
      return pages.findChild<WhatIfPage*>()->costByRadiusPlot();
    case LessonTarget::TunedRanges:
      return pages.findChild<TunePane*>()->rangePlot();
    case LessonTarget::Variance:
      return pages.findChild<UldTheoryPane*>()->variancePlot();
    case LessonTarget::RunEncrypted:
      return pages.findChild<EncryptPage*>()->runButton();
  }
  return overview.fit().fitPlot();
}

}  // namespace ligar
