#include "app/explorer/pages/improve/improve_page.h"

#include <QBoxLayout>

#include "app/explorer/pages/improve/tune_pane.h"
#include "app/explorer/pages/improve/uld_training_pane.h"

namespace ligar {
namespace {

class PrinciplesPage : public Page {
 public:
  PrinciplesPage(Workspace& workspace, UldTheoryPane* theory)
      : Page(workspace, "principlesPage", ImprovePage::tr("Principles")), theory_(theory) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(theory);
  }

  VerdictText verdict() const override {
    return {.headline = ImprovePage::tr("An illustration"),
            .paragraphs = {ImprovePage::tr(
                "These plots show how ULD-Net’s norm works. They are not of the open network.")},
            .advises = false};
  }

 private:
  void redraw() override { theory_->showPlots(); }

  UldTheoryPane* theory_;
};

}  // namespace

ImprovePage::ImprovePage(Workspace& workspace)
    : PageGroup(workspace, "improvePage", tr("Improve"), tr("Which network would be cheaper?")),
      theory_(new UldTheoryPane) {
  views().add<TunePane>();
  views().add<UldTrainingPane>();
  views().add<PrinciplesPage>(theory_);
}

}  // namespace ligar
