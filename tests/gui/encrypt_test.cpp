#include <QPushButton>
#include <QSpinBox>

#include "tests/gui/explorer_driver.h"
#include "tests/gui/test_registry.h"
#include "widgets/wording.h"

namespace ligar::test {

class EncryptTest : public QObject {
  Q_OBJECT

  std::unique_ptr<ExplorerDriver> ui_;

  const EncryptionJob& job() const { return ui_->window.workspace().encryption; }
  QString verdict() const { return plainText(ui_->text("standing") + ' ' + ui_->text("verdict")); }
  QPushButton& button(const QString& name) const { return ui_->find<QPushButton>(name); }

  bool planFor(const QString& tolerance) {
    ui_->type(Qt::Key_3, tolerance);
    return ui_->finish() &&
           QTest::qWaitFor([this] { return job().isCurrent(); }, ExplorerDriver::kPatienceMs);
  }
  double estimatedSeconds() const { return job().costOf(*job().schedule()).secondsFor(1); }

 private slots:
  void init() {
    ui_ = std::make_unique<ExplorerDriver>();
    QVERIFY(ui_->openSmall());
    ui_->showPage("encryptPage");
    QVERIFY(planFor("1"));
  }
  void cleanup() { ui_.reset(); }

  void theEstimateFollowsTheSliders() {
    const double loose = estimatedSeconds();
    const Figure levels = ui_->figure("levelsLeftPlot");
    QVERIFY(ui_->text("cost").contains("GB"));
    ui_->type(Qt::Key_3, "0.001");
    QVERIFY(!button("encryptRun").isEnabled());
    QCOMPARE(ui_->figure("runCostPlot").standing, Standing::OutOfDate);
    QVERIFY(planFor("0.001"));
    QVERIFY(estimatedSeconds() > 2 * loose);
    QVERIFY(ui_->figure("levelsLeftPlot").yRange().upper > levels.yRange().upper);
    ui_->showPage("overviewPage");
    QVERIFY(verdict().contains("Encrypted, a sample takes about"));
  }

  void aDesignThatCkksCannotCarrySaysSoOnEveryPage() {
    QVERIFY(planFor("3e-7"));
    QVERIFY(ui_->window.workspace().design.isCertified());
    QVERIFY(!button("encryptRun").isEnabled() && !button("exportDesignProgram").isEnabled());
    for (const char* page : {"encryptPage", "polynomialsPage", "overviewPage"}) {
      ui_->showPage(page);
      QVERIFY2(verdict().contains("CKKS cannot carry"), page);
    }
  }

  void aSampleIsDecryptedBesideItsClearResult() {
    if (!encryption::hasEngine()) QSKIP("ligar-ckks is not built.");
    ui_->find<QSpinBox>("encryptSample").setValue(5);
    button("encryptRun").click();
    QVERIFY(!button("encryptRun").isEnabled());
    QVERIFY(QTest::qWaitFor([this] { return !job().isRunning(); }, ExplorerDriver::kPatienceMs));
    QVERIFY(verdict().contains("Sample 5 took"));
    QVERIFY(ui_->figure("ciphertextPlot").hasData());
    const std::vector<Series>& levels = ui_->figure("levelsLeftPlot").series;
    QVERIFY(levels.at(0).points == levels.at(1).points);
    const std::vector<Series>& outputs = ui_->figure("decryptedPlot").series;
    for (const std::size_t output : {0, 1})
      QVERIFY(std::abs(outputs.at(0).points.at(output).y - outputs.at(1).points.at(output).y) < 1);
    QVERIFY(planFor("0.5"));
    QCOMPARE(ui_->figure("decryptedPlot").standing, Standing::OutOfDate);
    QVERIFY(!verdict().contains("took"));
  }

  void stopEndsTheRun() {
    if (!encryption::hasEngine()) QSKIP("ligar-ckks is not built.");
    button("encryptRun").click();
    QVERIFY(job().isRunning());
    ui_->trigger("stop");
    QVERIFY(!job().isRunning() && button("encryptRun").isEnabled());
    QCOMPARE(ui_->figure("decryptedPlot").series.size(), 1U);
  }

  void theProgramIsExported() {
    button("exportDesignProgram").click();
    QVERIFY(ui_->shown<QFileDialog>() == nullptr);
    ui_->answer("exportAnyway");
    QTRY_VERIFY(ui_->shown<QFileDialog>() != nullptr);
    ui_->choose(toText(ui_->folder / "deployed"));
    QVERIFY(readBytes(ui_->folder / "deployed/README.md").find("CANNOT CHECK") !=
            std::string::npos);
    QVERIFY(readBytes(ui_->folder / "deployed/server/schedule.json").starts_with(R"({"format")"));
  }
};

const RegisterTest<EncryptTest> kEncryptTest;

}  // namespace ligar::test

#include "encrypt_test.moc"
