#include <QComboBox>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QSpinBox>
#include <QStandardPaths>
#include <QTabWidget>

#include "core/support/files.h"
#include "tests/gui/explorer_driver.h"
#include "tests/gui/test_registry.h"
#include "widgets/wording.h"

namespace ligar::test {

class UldTest : public QObject {
  Q_OBJECT

  std::unique_ptr<ExplorerDriver> ui_;

  const UldJob& job() const { return ui_->window.workspace().trainer; }
  const training::TrainingResult& result() const { return *job().run()->result; }
  QString verdict() const { return plainText(ui_->text("verdict")); }
  QPushButton& button(const QString& name) const { return ui_->find<QPushButton>(name); }
  void set(const QString& field, int value) { ui_->find<QSpinBox>(field).setValue(value); }
  void showPage() { ui_->showPage("uldTrainingPane"); }
  void chooseData(DataSource source) {
    emit ui_->find<QComboBox>("uldData").activated(static_cast<int>(source));
  }

  /// Then lets the plots catch up.
  static bool await(const std::function<bool()>& condition) {
    const bool met = QTest::qWaitFor(condition, ExplorerDriver::kPatienceMs);
    QTest::qWait(1);
    return met;
  }
  bool idle() const {
    return await([this] { return !job().busy(); });
  }
  /// Waits for the end of training, and skips the comparison.
  bool trained() const {
    if (!await([this] { return !job().busy() || job().stage() == UldJob::Stage::Comparing; }))
      return false;
    button("uldStop").click();
    return idle();
  }
  bool trainSmall(int epochs) {
    set("uldWidth", 8);
    set("uldEpochs", epochs);
    showPage();
    return trained();
  }

  void pickFile(const std::filesystem::path& path) {
    auto* dialog = ui_->window.findChildren<QFileDialog*>().back();
    emit dialog->fileSelected(toText(path));
    delete dialog;
  }
  void trainOnFiles(const std::filesystem::path& samples, const std::filesystem::path& labels) {
    chooseData(DataSource::Files);
    ui_->find<QLineEdit>("uldSampleFile").setText(toText(samples));
    ui_->find<QLineEdit>("uldLabelFile").setText(toText(labels));
    ui_->find<QDialog>("uldFilesDialog").accept();
    button("uldTrain").click();
  }
  QString problem() const {
    const auto& label = ui_->find<QLabel>("message", &ui_->find<QWidget>("uldTrainingPane"));
    return label.isVisible() ? label.text() : QString();
  }

 private slots:
  void init() { ui_ = std::make_unique<ExplorerDriver>(); }
  void cleanup() { ui_.reset(); }

  void trainsWhenFirstShownAndCompares() {
    QVERIFY(!job().busy() && !job().run());
    showPage();
    QVERIFY(job().busy() && idle());
    QVERIFY(job().run()->endedAs(training::Outcome::Finished) && job().run()->comparison.finished);
    QVERIFY(result().checkpoint.epochs.back().test.accuracy > 0.7);
    QVERIFY(verdict().contains(QString("%1 Lattigo levels").arg(result().model.levels.value())));
    QVERIFY(verdict().contains("no error bound is proven"));
    for (const char* plot : {"uldLossPlot", "uldAccuracyPlot", "uldActivationPlot",
                             "uldSafeRegionPlot", "uldComparisonPlot"}) {
      QVERIFY2(ui_->figure(plot).hasData(), plot);
      QVERIFY2(ui_->figure(plot).standing == Standing::Measured, plot);
    }
    QCOMPARE(ui_->figure("uldAccuracyPlot").series.back().points.back().y,
             100 * result().checkpoint.epochs.back().test.accuracy);
    ui_->find<QTabWidget>("pages").setCurrentIndex(0);
    showPage();
    QVERIFY(!job().busy() && !button("uldResume").isEnabled());
  }

  void aChangeOutdatesThePlotsAndKeepsTheModel() {
    QVERIFY(trainSmall(2));
    const std::string model = result().model.onnx;
    set("uldWidth", 9);
    QVERIFY(!job().busy() && !button("uldResume").isEnabled());
    QVERIFY(ui_->figure("uldLossPlot").standing == Standing::OutOfDate);
    button("uldSaveModel").click();
    pickFile(ui_->folder / "m.onnx");
    QVERIFY(!model.empty() && readBytes(ui_->folder / "m.onnx") == model);
    set("uldWidth", 8);
    QVERIFY(ui_->figure("uldLossPlot").standing == Standing::Measured);
  }

  void stopsAndResumesFromMemoryAndFromAFile() {
    set("uldWidth", 8);
    set("uldEpochs", 1000);
    showPage();
    QVERIFY(await([this] { return job().run() && !job().run()->history.epochs.empty(); }));
    button("uldStop").click();
    QVERIFY(idle() && job().run()->endedAs(training::Outcome::Stopped));
    QVERIFY(!button("uldSaveModel").isEnabled());
    const training::Checkpoint stopped = result().checkpoint;
    button("uldSaveCheckpoint").click();
    pickFile(ui_->folder / "a.checkpoint");
    QVERIFY(training::readCheckpoint(ui_->folder / "a.checkpoint") == stopped);

    set("uldEpochs", static_cast<int>(stopped.epochs.size()) + 2);
    button("uldResume").click();
    QVERIFY(trained() && job().run()->endedAs(training::Outcome::Finished));
    QCOMPARE(result().checkpoint.epochs.size(), stopped.epochs.size() + 2);
    QVERIFY(result().checkpoint.epochs.front() == stopped.epochs.front());

    button("uldOpenCheckpoint").click();
    pickFile(ui_->folder / "a.checkpoint");
    QVERIFY(await([this] { return job().stage() == UldJob::Stage::Training; }));
    QCOMPARE(ui_->find<QSpinBox>("uldEpochs").value(), 1000);
    QVERIFY(job().run()->history.epochs.front() == stopped.epochs.front());
    // The window closes here, in the midst of training.
  }

  void divergenceNamesTheLayerAndResumesMoreSlowly() {
    auto& rate = ui_->find<QDoubleSpinBox>("uldLearningRate");
    rate.setValue(50);
    QVERIFY(trainSmall(5) && job().run()->endedAs(training::Outcome::Diverged));
    QVERIFY(ui_->text("standing").contains("Diverged"));
    const QString layer = QString::fromStdString(result().divergence.norm.value().layer);
    QVERIFY2(verdict().contains("In layer " + layer + ", v reached"), qPrintable(verdict()));
    QVERIFY(!button("uldSaveModel").isEnabled() && button("uldSaveCheckpoint").isEnabled());
    button("uldResume").click();
    QCOMPARE(rate.value(), 5);
    QVERIFY(trained() && job().run()->endedAs(training::Outcome::Diverged));
    rate.setValue(1e-3);
    button("uldResume").click();
    QVERIFY(trained() && job().run()->endedAs(training::Outcome::Finished));
  }

  void ownFilesTrainAndBadOnesLoseNothing() {
    QVERIFY(trainSmall(1));
    const auto before = job().run()->result;
    const auto samples = ui_->saveSamples("mine.npy", 10, 4);
    trainOnFiles(samples, ui_->save("few.txt", "1\n0\n1\n"));
    QVERIFY(idle() && job().run()->result == before);
    QVERIFY2(problem().contains("has 10 samples, but few.txt has 3"), qPrintable(problem()));

    trainOnFiles(samples, ui_->save("all.txt", "1\n0\n1\n0\n1\n0\n1\n0\n1\n0\n"));
    QVERIFY(trained() && problem().isEmpty());
    QCOMPARE(job().run()->data->training.size(), 8U);
    QVERIFY(verdict().contains("of 2 test samples"));
    const auto checkpoints =
        toPath(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)) /
        "checkpoints";
    const training::Checkpoint saved = training::readCheckpoint(
        checkpoints / (result().checkpoint.options.model.name + ".checkpoint"));
    QVERIFY(saved.state == result().checkpoint.state);
  }

  void closingAsksAboutAnUnsavedModelOfOwnData() {
    QVERIFY(trainSmall(1) && !job().hasUnsavedModel());
    trainOnFiles(ui_->saveSamples("mine.npy", 6, 4), ui_->save("all.txt", "1\n0\n1\n0\n1\n0\n"));
    QVERIFY(trained() && !ui_->window.close());
    ui_->find<QMessageBox>("unsavedModelQuestion").button(QMessageBox::Cancel)->click();
    QVERIFY(ui_->window.isVisible());
    button("uldSaveModel").click();
    pickFile(ui_->folder / "mine.onnx");
    QVERIFY(ui_->window.close());
  }

  void theOpenSamplesNeedLabels() {
    QVERIFY(ui_->openSmall());
    chooseData(DataSource::Study);
    showPage();
    QVERIFY(idle() && problem().contains("small.npy has no labels"));
    ui_->drop({ui_->save("labels.txt", "1\n0\n1\n0\n1\n0\n1\n0\n1\n0\n1\n0\n")});
    QVERIFY(ui_->loaded());
    button("uldTrain").click();
    QVERIFY(trained() && verdict().contains("of 2 test samples"));
  }

  void aPlotExportsWithItsParameters() {
    QVERIFY(trainSmall(2));
    auto& plot = ui_->find<PlotWidget>("uldActivationPlot");
    plot.actions().front()->trigger();
    plot.findChild<QPushButton*>("save")->click();
    pickFile(ui_->folder / "activations.csv");
    const QString text = QString::fromStdString(readBytes(ui_->folder / "activations.csv"));
    QVERIFY(text.contains("uld-mlp; width 8;") && text.contains("ReLU,"));
  }

  void theHistoryStaysSmallAndKeepsItsMean() {
    TrainingHistory history;
    for (int step = 1; step <= 10'001; ++step) history.add({step / 100.0, {1.0 * step, 0.5}});
    QVERIFY(history.points().size() <= TrainingHistory::kMaxPoints);
    QVERIFY(history.points().size() >= TrainingHistory::kMaxPoints / 2);
    double sum = 0;
    for (const auto& point : history.points()) sum += point.mean.loss * point.steps;
    QCOMPARE(sum, 10'001 * 5'001.0);
    history.add({50});
    QCOMPARE(history.epochsDone(), 50);
    QVERIFY(std::ranges::is_sorted(history.points(), {}, &TrainingHistory::Point::epochs));
  }
};

const RegisterTest<UldTest> kUldTest;

}  // namespace ligar::test

#include "uld_test.moc"
