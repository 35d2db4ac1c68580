#include "app/explorer/pages/polynomials/polynomials_page.h"

#include "app/explorer/pages/parts/design_verdict.h"
#include "app/explorer/pages/parts/encryption_verdict.h"
#include "app/explorer/pages/polynomials/design_controls.h"
#include "app/explorer/pages/polynomials/plane_page.h"
#include "app/explorer/pages/polynomials/stages_page.h"

namespace ligar {

PolynomialsPage::PolynomialsPage(Workspace& workspace)
    : PageGroup(workspace, "polynomialsPage", tr("Polynomials"),
                tr("Which polynomials stand in for the activations?")) {
  needsDesign_ = true;
  addHeader(new DesignControls(workspace.document, this));
  views().add<StagesPage>();
  views().add<PlanePage>();
}

VerdictText PolynomialsPage::verdict() const {
  VerdictText verdict = DesignVerdict(workspace_.design).text();
  EncryptionVerdict(workspace_).amend(verdict);
  return verdict;
}

}  // namespace ligar
