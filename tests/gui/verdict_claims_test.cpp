#include <QDoubleSpinBox>
#include <fmt/format.h>

#include "app/explorer/pages/parts/budget_verdict.h"
#include "app/explorer/pages/parts/design_verdict.h"
#include "tests/gui/explorer_driver.h"
#include "tests/gui/test_registry.h"

namespace ligar::test {

class VerdictClaimsTest : public QObject {
  Q_OBJECT

  std::unique_ptr<ExplorerDriver> ui_;

  Workspace& workspace() const { return ui_->window.workspace(); }
  VerdictText getBudgetVerdict() const { return BudgetVerdict(workspace()).text(); }

 private slots:
  void init() {
    ui_ = std::make_unique<ExplorerDriver>();
    QVERIFY(ui_->openSmall() && ui_->finish());
  }
  void cleanup() { ui_.reset(); }

  void aMeasuredDesignIsNeverHeadedCertified() {
    workspace().document.setDesign({.measured = true});
    QVERIFY(ui_->finish());
    QVERIFY(ui_->analysis().standing() == Standing::Certified && workspace().design.isMeasured());
    for (const char* page : {"overviewPage", "polynomialsPage"}) {
      ui_->showPage(page);
      QVERIFY2(ui_->text("standing").contains("Measured, and not proven"), page);
    }
    QVERIFY(getBudgetVerdict().tone != Standing::Certified);
  }

  void noVerdictIsGreenBeforeTheTestDataAreChecked() {
    workspace().loader.open({.example = "spirals"});
    QVERIFY(ui_->finish());
    QCOMPARE(getBudgetVerdict().tone, Standing::Certified);
    int pendingCount = 0;
    int earlyGreenCount = 0;
    const QObject context;
    connect(&workspace().design, &DesignJob::changed, &context, [&] {
      const DesignJob& design = workspace().design;
      if (design.isCurrent() && design.report()) return;
      for (const VerdictText& verdict : {getBudgetVerdict(), DesignVerdict(design).text()}) {
        earlyGreenCount += verdict.tone == Standing::Certified ? 1 : 0;
        pendingCount += verdict.headline.contains("not yet checked") ? 1 : 0;
      }
    });
    ui_->type(Qt::Key_3, "0.02");
    QVERIFY(ui_->finish());
    QCOMPARE(earlyGreenCount, 0);
    QVERIFY(pendingCount > 0);
    QCOMPARE(getBudgetVerdict().tone, Standing::Certified);
  }

  void aFailedDepthLimitIsNamed() {
    workspace().document.setDesign({.depthLimit = 1});
    ui_->showPage("polynomialsPage");
    QVERIFY(ui_->finish());
    QVERIFY(ui_->text("verdict").contains("No design fits the depth limit of 1."));
    QVERIFY(!ui_->text("verdict").contains("ε"));
  }

  void aBoxHasMargin1UnlessAnotherIsChosen() {
    std::string property;
    for (const std::string input : {"X_0", "X_1", "X_2", "X_3"}) {
      property +=
          fmt::format("(declare-const {0} Real)(assert (<= {0} 1))(assert (>= {0} 0))\n", input);
    }
    ui_->drop({ui_->save("box.vnnlib", property)});
    ui_->showPage("polynomialsPage");
    QVERIFY(ui_->finish());
    auto& margin = ui_->find<QDoubleSpinBox>("designMargin");
    QCOMPARE(margin.value(), 1);
    QCOMPARE(workspace().design.found()->result.design.options.margin, 1);
    margin.setValue(2);
    QVERIFY(ui_->finish());
    QCOMPARE(workspace().design.found()->result.design.options.margin, 2);
  }
};

const RegisterTest<VerdictClaimsTest> kVerdictClaimsTest;

}  // namespace ligar::test

#include "verdict_claims_test.moc"
