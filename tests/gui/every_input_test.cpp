#include <QAbstractButton>
#include <QComboBox>
#include <QRadioButton>
#include <QSpinBox>

#include "core/study/study_file.h"
#include "tests/gui/explorer_driver.h"
#include "tests/gui/test_registry.h"
#include "widgets/plot/colors.h"
#include "widgets/wording.h"

namespace ligar::test {

class EveryInputTest : public QObject {
  Q_OBJECT

  std::unique_ptr<ExplorerDriver> ui_;

  const DesignJob& job() const { return ui_->window.workspace().design; }
  QString words(const QString& label) const { return plainText(ui_->text(label)); }
  bool finish() const {
    return ui_->settle() &&
           QTest::qWaitFor([this] { return !job().busy(); }, ExplorerDriver::kPatienceMs);
  }
  bool choose(const QString& radio) const {
    QTest::mouseClick(&ui_->find<QRadioButton>(radio), Qt::LeftButton, {}, {8, 8});
    return finish();
  }
  bool openFashion() const {
    ui_->window.workspace().loader.open({.example = "fashion"});
    return finish();
  }
  bool isGreen() const {
    return ui_->text("standing")
        .contains(standingColor(Standing::Certified, ui_->window.palette()).name());
  }
  QAbstractButton* button(Remedy remedy) const {
    QCoreApplication::processEvents();
    for (auto* found : ui_->window.findChildren<QAbstractButton*>(
             QString("remedy%1").arg(static_cast<int>(remedy))))
      if (found->isVisible()) return found;
    return nullptr;
  }

 private slots:
  void init() { ui_ = std::make_unique<ExplorerDriver>(); }
  void cleanup() { ui_.reset(); }

  void theSwitchKeepsPinsSamplesAndParameters() {
    QVERIFY(openFashion());
    QCOMPARE(words("standing"), "✔ Certified for 200 samples");
    ui_->trigger("pinRun");
    const Parameters before = ui_->document().parameters();
    QVERIFY(choose("certifyEveryInput"));
    QCOMPARE(words("standing"), "✔ Certified for every input");
    QVERIFY(words("verdict").contains("every input from 0 to 1"));
    QVERIFY(!ui_->find<QWidget>("inputRadius").isEnabled());
    QCOMPARE(ui_->document().inputs().samples->size(), 200U);
    ui_->trigger("pinRun");
    const std::vector<Run> pins = ui_->document().pins();
    QVERIFY(pins.size() == 2 && pins[0].budget && !pins[0].box && pins[1].box == "0:1");
    QVERIFY(pins[1].certifiedIteration()->totalDegree > pins[0].certifiedIteration()->totalDegree);
    for (const char* page :
         {"samplesPage", "whatIfPage", "table1Page", "layersPage", "neuronPage"}) {
      ui_->showPage(page);
      QVERIFY(finish());
    }

    const auto file = ui_->saveAs(ui_->folder / "both.ligar");
    const Study saved = openStudy(file).study;
    QVERIFY(saved.parameters.everyInput && sameRequest(saved.pins.at(1), pins[1]) &&
            saved.current.budget);
    QVERIFY(choose("certifySamples"));
    QVERIFY(ui_->document().parameters() == before && ui_->document().pins().size() == 2);
    ui_->trigger("undo");
    QVERIFY(ui_->find<QRadioButton>("certifyEveryInput").isChecked());
  }

  void aDesignOnSamplesOffersTheWholeBox() {
    QVERIFY(openFashion());
    ui_->showPage("polynomialsPage");
    QVERIFY(finish() && button(Remedy::EveryInput) != nullptr);
    const int promised = words(button(Remedy::EveryInput)->objectName() + "Text")
                             .section("at most ", 1)
                             .section(' ', 0, 0)
                             .toInt();
    button(Remedy::EveryInput)->click();
    QVERIFY(finish() && isGreen() && button(Remedy::EveryInput) == nullptr);
    QCOMPARE(words("standing"), "✔ Certified for every input");
    QVERIFY(designCost(*ui_->document().inputs().network, job().found()->result.design).depth <=
            promised);
    QVERIFY(words("verdict").contains("The worst error found is"));
    QVERIFY(words("verdict").contains("On 500 test samples"));
    ui_->trigger("closeHoldout");
    QVERIFY(finish() && words("verdict").contains("On the 200 samples"));
  }

  void escapesTurnTheVerdictAndEachRemedyMendsIt() {
    QVERIFY(openFashion());
    ui_->find<QSpinBox>("sampleLimit").setValue(12);
    ui_->showPage("polynomialsPage");
    ui_->find<QComboBox>("designScales").setCurrentText("By neuron");
    QVERIFY(finish() && job().report()->escaped > 0 && !isGreen());
    QCOMPARE(words("standing"), "⚠ Certified for 12 samples only");
    const std::vector<WorkingRemedy> remedies = job().remedies();
    QVERIFY(remedies.size() >= 2);
    for (const WorkingRemedy& remedy : remedies) {
      QVERIFY(button(remedy.remedy) != nullptr);
      button(remedy.remedy)->click();
      QVERIFY(finish() && isGreen() && job().report()->escaped == 0);
      ui_->trigger("undo");
      QVERIFY(finish() && !isGreen());
    }
  }

  void extremesAreNotCalledEveryInput() {
    QVERIFY(ui_->openSmall());
    ui_->showPage("polynomialsPage");
    QVERIFY(finish() && words("verdict").contains("Estimated escape rate"));
    QVERIFY(choose("certifyEveryInput"));
    QCOMPARE(words("standing"), "✔ Certified for the samples' range");
    QCOMPARE(job().report()->count, 12U);
    QVERIFY(words("verdict").contains("Other inputs have no guarantee"));
  }

  void theErrorPlotOfEachFormStaysUnderItsBound() {
    QVERIFY(ui_->openSmall() && choose("certifyEveryInput"));
    ui_->showPage("polynomialsPage");
    ui_->window.workspace().document.selectLayer(0);
    for (const auto& [tolerance, single] : {std::pair{"0.05", true}, {"1e-5", false}}) {
      ui_->type(Qt::Key_3, tolerance);
      QVERIFY(finish());
      QCOMPARE(job().found()->result.design.layers.front().isSingle(), single);
      const std::vector<Series>& series = ui_->figure("compositeErrorPlot").series;
      const double bound = series.at(single ? 0 : 1).points.at(0).y;
      double worst = 0;
      for (const DataPoint& point : series.at(single ? 1 : 0).points)
        worst = std::max(worst, std::abs(point.y));
      QVERIFY(worst <= bound && worst > 0.9 * bound);
    }
  }
};

const RegisterTest<EveryInputTest> kEveryInputTest;

}  // namespace ligar::test

#include "every_input_test.moc"
