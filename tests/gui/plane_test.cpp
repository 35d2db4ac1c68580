#include <QDoubleSpinBox>

#include "tests/gui/explorer_driver.h"
#include "tests/gui/test_registry.h"
#include "widgets/export/figure_export.h"

namespace ligar::test {

class PlaneTest : public QObject {
  Q_OBJECT

  std::unique_ptr<ExplorerDriver> ui_;

  const DesignJob& job() const { return ui_->window.workspace().design; }
  const Series* series(const QString& plot, const QString& name) const {
    const std::vector<Series>& all = ui_->figure(plot).series;
    const auto found = std::ranges::find(all, name, &Series::name);
    return found == all.end() ? nullptr : &*found;
  }
  bool mapped() const {
    return QTest::qWaitFor(
        [this] { return series("planeErrorPlot", "certified inputs") != nullptr; },
        ExplorerDriver::kPatienceMs);
  }

 private slots:
  void init() {
    ui_ = std::make_unique<ExplorerDriver>();
    ui_->window.open({.example = "spirals", .overrides = {.inputRadius = 0.01}});
    QVERIFY(ui_->settle());
    ui_->showPage("planePage");
    QVERIFY(mapped());
  }
  void cleanup() { ui_.reset(); }

  void drawsEachCoveredBallAndWithdrawsThemAtOnce() {
    QVERIFY(series("decisionPlot", "class 1") && series("decisionPlot", "decision boundary"));
    const auto balls = series("decisionPlot", "certified inputs")->pieces();
    QCOMPARE(balls.size(), ui_->document().inputs().samples->size());
    QVERIFY(std::abs(balls[0][2].x - balls[0][0].x - 0.02) < 1e-12);
    ui_->find<QDoubleSpinBox>("designMargin").setValue(1);
    QVERIFY(!series("decisionPlot", "certified inputs"));
    QVERIFY(ui_->figure("planeErrorPlot").standing == Standing::OutOfDate);
    QVERIFY(mapped());
    QVERIFY(series("planeErrorPlot", "escapes") && !ui_->figure("planeErrorPlot").standing);
  }

  void sharesItsDesignWithThePolynomialsPage() {
    const auto found = job().found();
    ui_->showPage("stagesPage");
    QVERIFY(ui_->text("standing").contains("Certified") && job().found() == found);
    QVERIFY(ui_->figure("depthPlot").standing == Standing::Certified);
  }

  void exportsItsOutlines() {
    const std::string text = exportFigure(ui_->figure("planeErrorPlot"), FigureFormat::Csv, {});
    QVERIFY(text.find("series,quantity,x,y,piece\n") != std::string::npos);
    QVERIFY(text.find("certified for 400 samples") != std::string::npos);
    QVERIFY(text.ends_with(",400\n"));
  }

  void isClosedToOtherNetworks() {
    QVERIFY(ui_->openSmall());
    const QWidget& page = ui_->find<QWidget>("planePage");
    QVERIFY(!page.isVisible() && !page.isEnabled());
  }
};

const RegisterTest<PlaneTest> kPlaneTest;

}  // namespace ligar::test

#include "plane_test.moc"
