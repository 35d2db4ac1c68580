#include <QComboBox>
#include <QPushButton>
#include <QSpinBox>

#include "core/support/digest.h"
#include "tests/gui/explorer_driver.h"
#include "tests/gui/test_registry.h"
#include "widgets/wording.h"

namespace ligar::test {

class TuneTest : public QObject {
  Q_OBJECT

  std::unique_ptr<ExplorerDriver> ui_;

  const TuneJob& job() const { return ui_->window.workspace().tuner; }
  const training::TuningResult& result() const { return job().run().value().result; }
  QString verdict() const { return plainText(ui_->text("standing") + ' ' + ui_->text("verdict")); }
  QPushButton& button(const QString& name) const { return ui_->find<QPushButton>(name); }
  void set(const QString& field, int value) { ui_->find<QSpinBox>(field).setValue(value); }

  /// Then lets the plots catch up.
  static bool await(const std::function<bool()>& condition) {
    const bool met = QTest::qWaitFor(condition, ExplorerDriver::kPatienceMs);
    QTest::qWait(1);
    return met;
  }
  bool idle() const {
    return await([this] { return !job().busy(); });
  }
  bool tuneSpirals() {
    ui_->trigger("spirals");
    if (!ui_->finish()) return false;
    set("tuneEpochs", 4);
    set("tuneLevels", 8);
    ui_->showPage("tunePane");
    return job().busy() && idle();
  }
  QStringList roads() const {
    QStringList names;
    for (const Series& series : ui_->figure("tuneRoadsPlot").series) names << series.name;
    return names;
  }

 private slots:
  void init() { ui_ = std::make_unique<ExplorerDriver>(); }
  void cleanup() { ui_.reset(); }

  void shrinksTheRangesAndNamesEachRoadsGuarantee() {
    QVERIFY(tuneSpirals() && result().fits());
    QVERIFY(verdict().contains("Tuned and certified") && verdict().contains("It is a new network"));
    const Series& last = ui_->figure("tuneRangePlot").series.back();
    QVERIFY(last.points.front().y > 1.5 && last.points.back().y < 1.1);
    QCOMPARE(ui_->figure("tuneQualityPlot").series.front().points.back().y,
             100 * result().after.accuracy.value());
    // The box of the spirals is only that of their extremes.
    QCOMPARE(roads().filter("of the original, for every input in the box").size(), 1);
    QCOMPARE(roads().filter("of the new network, for every input in the box").size(), 1);
    QCOMPARE(roads().filter("no bound proven").size(), 1);

    set("tuneLevels", 12);
    QVERIFY(await([this] { return ui_->figure("tuneRangePlot").standing == Standing::OutOfDate; }));
    QVERIFY(!verdict().contains("certified"));
    const int first = result().after.cost.depth.value();
    button("tuneStart").click();
    QVERIFY(idle());
    QCOMPARE(job().run().value().comparison.tuned.size(),
             result().after.cost.depth == first ? 1U : 2U);
  }

  void oneClickOpensItWithTheOriginalPinned() {
    QVERIFY(tuneSpirals());
    const training::TuningResult tuned = result();
    button("tuneOpen").click();
    QVERIFY(ui_->finish());
    QCOMPARE(ui_->document().inputs().network->source.sha256, digest(tuned.training.model.onnx));
    QVERIFY(ui_->document().certifiedBox() != nullptr && ui_->document().inputs().holdout);
    QCOMPARE(ui_->window.workspace().design.levels().value().total, tuned.after.cost.depth);
    const Pins::Listed pin = ui_->document().choices().listedPins().at(0);
    QCOMPARE(pin.inputs->networkName, "spirals");
    QCOMPARE(pin.inputs->accuracy.value().share, tuned.before.accuracy);
    QCOMPARE(pin.run->totalLevels(), tuned.before.cost.depth);

    const auto study = ui_->saveAs(ui_->folder / "tuned.ligar");
    ui_->trigger("fashion");
    QVERIFY(ui_->settle());
    ui_->saveAs(ui_->folder / "other.ligar");
    ui_->drop({study});
    QVERIFY(ui_->finish());
    QCOMPARE(ui_->window.workspace().design.levels().value().total, tuned.after.cost.depth);
  }

  void theUsersNetworkWaitsStopsResumesAndIsNotLostUnasked() {
    QVERIFY(ui_->openSmall());
    set("tuneEpochs", 30);
    ui_->showPage("tunePane");
    QVERIFY(!job().busy() && verdict().contains("Not tuned yet"));
    button("tuneStart").click();
    QVERIFY(await([this] { return job().stage() == TuneJob::Stage::Tuning; }));
    button("tuneStop").click();
    QVERIFY(idle() && verdict().contains("Stopped") && !button("tuneOpen").isEnabled());
    button("tuneResume").click();
    QVERIFY(idle() && result().fits() && result().goal == training::Goal::Outputs);
    QVERIFY(verdict().contains("their outputs differ by") &&
            !ui_->figure("tuneRoadsPlot").hasData());

    QVERIFY(!ui_->window.close());
    ui_->answer(QMessageBox::Cancel);
    button("tuneSave").click();
    ui_->choose(toText(ui_->folder / "mine.onnx"));
    QVERIFY(readBytes(ui_->folder / "mine.onnx") == result().training.model.onnx);
    QVERIFY(!job().hasUnsavedModel());
    button("tuneOpen").click();
    QVERIFY(ui_->settle());
    QCOMPARE(ui_->document().inputs().network->source.name, "mine.onnx");
  }

  void refusedDataLeaveTheTunedNetwork() {
    QVERIFY(tuneSpirals());
    const std::string model = result().modelSha256;
    emit ui_->find<QComboBox>("tuneData").activated(2);
    ui_->find<QLineEdit>("uldSampleFile").setText(toText(ui_->saveSamples("wide.npy", 20, 5)));
    ui_->find<QDialog>("uldFilesDialog").accept();
    button("tuneStart").click();
    QVERIFY(idle());
    QVERIFY(
        ui_->find<QLabel>("message", &ui_->find<QWidget>("tunePane")).text().contains("wide.npy"));
    QCOMPARE(result().modelSha256, model);
  }

  void theAdviceLeadsHereAndTheTunedExampleNeedsNone() {
    ui_->trigger("fashion-tuned");
    QVERIFY(ui_->finish());
    QVERIFY(plainText(ui_->text("standing")).contains("Certified for every input"));
    QCOMPARE(ui_->window.workspace().design.levels().value().total, 15);
    QVERIFY(ui_->window.findChild<QAbstractButton*>("tune") == nullptr);
    ui_->trigger("fashion");
    QVERIFY(ui_->finish());
    ui_->find<QAbstractButton>("tune").click();
    QVERIFY(ui_->find<QWidget>("tunePane").isVisible());
  }
};

const RegisterTest<TuneTest> kTuneTest;

}  // namespace ligar::test

#include "tune_test.moc"
