#include <QAbstractButton>
#include <QAction>
#include <QComboBox>
#include <QFileDialog>
#include <QScopeGuard>
#include <QSlider>
#include <QSpinBox>
#include <QTabWidget>
#include <QTableView>
#include <QToolTip>
#include <QWheelEvent>

#include "app/explorer/pages/network/sample_model.h"
#include "core/ligar/coverage.h"
#include "core/study/examples.h"
#include "tests/gui/explorer_driver.h"
#include "tests/gui/test_registry.h"
#include "widgets/wording.h"

namespace ligar::test {

class ExplorerTest : public QObject {
  Q_OBJECT

  const BudgetOptions& options() const { return ui_->document().parameters().budget; }
  QSlider& slider(const QString& name) const {
    return ui_->find<QSlider>("slider", &ui_->find<QWidget>(name));
  }
  QWidget* canvas(const QString& plot) const {
    return ui_->find<PlotWidget>(plot).findChild<QWidget*>();
  }

  std::unique_ptr<ExplorerDriver> ui_;

 private slots:
  void init() { ui_ = std::make_unique<ExplorerDriver>(); }
  void cleanup() { ui_.reset(); }

  void everyExampleIsCertifiedAndPlotted() {
    for (const std::string& name : exampleNames()) {
      ui_->find<QAction>(QString::fromStdString(name)).trigger();
      QVERIFY(ui_->settle());
      QVERIFY(ui_->window.windowTitle().contains("LiGAR"));
      QVERIFY(options() == loadExample(name).options);
      QVERIFY(ui_->text("standing").contains("Certified"));
      for (const PlotWidget* plot :
           ui_->find<QWidget>("overviewPage").findChildren<PlotWidget*>()) {
        QVERIFY2(plot->figure().hasData() && plot->figure().standing == Standing::Certified,
                 qPrintable(plot->objectName()));
      }
      QVERIFY(ui_->window.minimumSizeHint().width() <= 1200);
      QVERIFY(ui_->window.minimumSizeHint().height() <= 660);
    }
  }

  void launchParametersOverrideTheExample() {
    ui_->window.open(
        {.example = "spirals", .sampleOptions = {.limit = 7}, .overrides = {.inputRadius = 0.002}});
    QVERIFY(ui_->settle());
    QVERIFY(ui_->text("verdict").contains("within <b>0.002</b> of these 7 samples"));
  }

  void everySliderChangesAPlot() {
    QVERIFY(ui_->openSmall());
    for (const auto& pair : {std::pair("inputRadius", "rangePlot"),
                             {"errorLimit", "rangePlot"},
                             {"outputTolerance", "allocationPlot"}}) {
      const std::vector<DataPoint> before = ui_->figure(pair.second).series.front().points;
      QTest::keyClick(&slider(pair.first), Qt::Key_PageUp);
      // Only a change of δy is answered at once.
      const bool rescaled = QString(pair.first) == "outputTolerance";
      QVERIFY(ui_->text("standing").contains(rescaled ? "Certified" : "Out of date"));
      QVERIFY(ui_->settle());
      QVERIFY(ui_->figure(pair.second).standing == Standing::Certified);
      QVERIFY2(ui_->figure(pair.second).series.front().points != before, pair.first);
    }
    QTest::keyClick(&slider("inputRadius"), Qt::Key_Home);
    QCOMPARE(options().region.radius, 0.0);
  }

  void fieldsTakeExponentsAndEitherDecimalMark() {
    QLocale::setDefault(QLocale::German);
    const auto restore = qScopeGuard([] { QLocale::setDefault(QLocale::c()); });
    ui_->type(Qt::Key_1, "1e-3");
    ui_->type(Qt::Key_2, "0,25");
    ui_->type(Qt::Key_3, " 1.234 ");
    QCOMPARE(options().region.radius, 1e-3);
    QCOMPARE(options().errorLimit, 0.25);
    QCOMPARE(options().outputTolerance, 1.234);
  }

  void fieldsRefuseUnusableText() {
    const QLabel& complaint =
        ui_->find<QLabel>("complaint", &ui_->find<QWidget>("outputTolerance"));
    for (const char* text : {"0", "-1", "nan", "inf", "1,000", "abc"}) {
      ui_->type(Qt::Key_3, text);
      QVERIFY(options() == BudgetOptions());
      QVERIFY(complaint.isVisible() && complaint.text().contains(text));
    }
  }

  void theLastRequestWins() {
    QVERIFY(ui_->openSmall());
    for (int move = 0; move < 200; ++move) {
      slider(move % 2 == 1 ? "inputRadius" : "outputTolerance").setValue(move % 31);
      QTest::qWait(move % 3);
      if (ui_->text("standing").contains("Certified"))
        QVERIFY(ui_->analysis().budget()->options == options());
    }
    QVERIFY(ui_->settle());
    const Inputs& inputs = ui_->document().inputs();
    const Budget expected = allocateBudget(*inputs.network, *inputs.samples, options());
    QVERIFY(ui_->analysis().shownIteration()->epsilon == expected.bestIteration().epsilon);
  }

  void stopKeepsTheBestCertifiedIteration() {
    auto& stop = ui_->find<QAbstractButton>("stopButton");
    const auto pressing = connect(&ui_->analysis(), &Analysis::changed, &stop, [&] {
      if (ui_->analysis().standing() == Standing::Certified) stop.click();
    });
    ui_->drop(
        {ui_->saveNetwork("n.onnx", {20, 64, 64, 64, 5}), ui_->saveSamples("s.npy", 400, 20)});
    QVERIFY(ui_->settle());
    disconnect(pressing);
    QCOMPARE(ui_->text("activity"), "Stopped");
    QVERIFY(ui_->text("standing").contains("Certified") && !stop.isEnabled());

    ui_->type(Qt::Key_1, "0.01");
    stop.click();
    QVERIFY(ui_->settle());
    QVERIFY(ui_->text("standing").contains("Out of date"));
    QVERIFY(ui_->figure("allocationPlot").standing == Standing::OutOfDate);
    ui_->find<QAbstractButton>("restartButton").click();
    QVERIFY(ui_->analysis().state() == Analysis::State::Running);
  }

  void badFilesAreNamedAndChangeNothing() {
    QVERIFY(ui_->openSmall());
    const Inputs before = ui_->document().inputs();
    const std::string onnx = toOnnx(*before.network);
    const std::vector<std::vector<ExplorerDriver::Path>> drops{
        {ui_->save("cut.onnx", onnx.substr(0, onnx.size() / 2))},
        {ui_->saveSamples("<b>wide.npy", 3, 5)},
        {ui_->save("nan.npy", toNpy(Matrix(2, 4, std::nan(""))))},
        {ui_->folder / "missing.npy"},
        {ui_->saveNetwork("good.onnx", {3, 3, 1}), ui_->saveSamples("other.npy", 3, 4)},
        {ui_->save("one.onnx", onnx), ui_->save("two.onnx", onnx)}};
    for (const auto& files : drops) {
      ui_->drop(files);
      QVERIFY(ui_->loaded());
      QVERIFY(ui_->find<QLabel>("message").isVisible());
      QVERIFY2(ui_->text("message").contains(files.back().filename().c_str()),
               qPrintable(ui_->text("message")));
      QVERIFY(ui_->document().inputs().network == before.network);
      QVERIFY(ui_->document().inputs().samples == before.samples);
      QVERIFY(ui_->text("standing").contains("Certified"));
    }
  }

  void aNetworkWaitsForItsSamples() {
    QVERIFY(ui_->openSmall());
    ui_->drop({ui_->saveNetwork("other.onnx", {3, 4, 1})});
    QVERIFY(ui_->loaded());
    QVERIFY(ui_->text("verdict").contains("drop samples"));
    QVERIFY(!ui_->figure("rangePlot").hasData());

    ui_->find<QAction>("open").trigger();
    auto* dialog = ui_->window.findChild<QFileDialog*>();
    ui_->find<QLineEdit>("fileNameEdit", dialog).setText(ui_->saveSamples("o.npy", 9, 3).c_str());
    static_cast<QDialog*>(dialog)->accept();
    QVERIFY(ui_->settle());
    QVERIFY(ui_->text("verdict").contains("these 9 samples"));
  }

  void quickDropsAllCount() {
    ui_->drop({ui_->saveNetwork("n.onnx", {3, 4, 1})});
    ui_->drop({ui_->saveSamples("s.npy", 9, 3)});
    QVERIFY(ui_->settle());
    QVERIFY(ui_->text("standing").contains("Certified"));
  }

  void theVerdictNamesItsSamplesAndACap() {
    QVERIFY(ui_->openSmall());
    ui_->find<QSpinBox>("sampleLimit").setValue(5);
    ui_->type(Qt::Key_2, "1e-7");
    QVERIFY(ui_->settle());
    QVERIFY(ui_->text("verdict").contains("the first 5 of these 12 samples"));
    QVERIFY(ui_->text("verdict").contains("caps"));
  }

  void aClickSelectsANeuronEverywhere() {
    QVERIFY(ui_->openSmall());
    const DataPoint point = ui_->figure("allocationPlot").series.front().points.front();
    const QPoint position = ui_->find<PlotWidget>("allocationPlot").positionOf(point);
    QTest::mouseMove(canvas("allocationPlot"), position);
    QTRY_VERIFY(QToolTip::text().contains(neuronName(*point.neuron, nullptr)));
    QTest::mouseClick(canvas("allocationPlot"), Qt::LeftButton, {}, position);
    QVERIFY(ui_->settle());
    QVERIFY(ui_->document().selection() == point.neuron);
    QVERIFY(ui_->figure("rangePlot").selected == point.neuron);
    QVERIFY(ui_->figure("fitPlot").title.contains(neuronName(*point.neuron, nullptr)));
  }

  void theFitFollowsTheNeededDegreeUntilOneIsSet() {
    ui_->window.open({.example = "spirals"});
    QVERIFY(ui_->settle());
    const NeuronFit& fit = ui_->window.workspace().fit;
    const int needed = static_cast<int>(std::ceil(fit.subject()->neededDegree));
    QVERIFY(needed > 2 && needed < 100);
    QCOMPARE(fit.fit()->series.degree(), needed);
    ui_->find<QSpinBox>("degree").setValue(2);
    QVERIFY(ui_->settle());
    QCOMPARE(fit.fit()->series.degree(), 2);
    QVERIFY(!ui_->figure("fitPlot").standing && !ui_->figure("fitErrorPlot").standing);
    QVERIFY(ui_->figure("fitPlot").note.contains("illustration"));
    ui_->find<QAbstractButton>("followDegree").click();
    QVERIFY(ui_->settle());
    QCOMPARE(fit.fit()->series.degree(), needed);
  }

  void aZoomOutlastsARedrawUntilItIsReset() {
    QVERIFY(ui_->openSmall());
    auto& plot = ui_->find<PlotWidget>("rangePlot");
    const DataPoint point = plot.figure().series.front().points.front();
    const QPoint home = plot.positionOf(point);
    const QPointF centre = plot.rect().center();
    QWheelEvent wheel(centre, centre, {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(canvas("rangePlot"), &wheel);
    ui_->find<QAction>("boxes").trigger();
    QVERIFY(plot.figure().series.front().kind == SeriesKind::Box);
    QVERIFY(plot.positionOf(point) != home);
    QTest::mouseDClick(canvas("rangePlot"), Qt::LeftButton);
    QTRY_COMPARE(plot.positionOf(point), home);
  }

  void bothMethodsShowSideBySide() {
    QVERIFY(ui_->openSmall());
    QVERIFY(ui_->text("verdict").contains("Worst error found"));
    ui_->find<QComboBox>("method").setCurrentIndex(2);
    QVERIFY(ui_->settle());
    QCOMPARE(ui_->figure("allocationPlot").series.size(), 2U);
    QCOMPARE(ui_->figure("rangePlot").series.back().name, "paper");
    const double total = *ui_->analysis().comparison()->bestIteration().totalDegree;
    QVERIFY(ui_->text("verdict").contains("Paper's method: <b>" + formatNumber(total)));

    ui_->find<QDoubleSpinBox>("coverage").setValue(75);
    ui_->find<QComboBox>("method").setCurrentIndex(1);
    QVERIFY(ui_->settle());
    QVERIFY(!ui_->find<QDoubleSpinBox>("coverage").isEnabled());
    QCOMPARE(ui_->analysis().shownIteration()->totalDegree.value(), total);
  }

  void aClickOnTheCurveLeavesTheCostliestOut() {
    QVERIFY(ui_->openSmall());
    ui_->showPage("samplesPage");
    QTest::qWait(100);
    const DataPoint point = ui_->figure("coveragePlot").series.front().points.end()[-2];
    QTest::mouseClick(canvas("coveragePlot"), Qt::LeftButton, {},
                      ui_->find<PlotWidget>("coveragePlot").positionOf(point));
    QVERIFY(ui_->settle());
    const std::vector<std::size_t> leftOut = leftOutSamples(*ui_->analysis().budget());
    QCOMPARE(leftOut.size(), 1U);
    QVERIFY(ui_->text("verdict").contains(QString("(no. %1)").arg(leftOut[0] + 1)));
    const QAbstractItemModel& model = *ui_->find<QTableView>("sampleTable").model();
    QCOMPARE(model.index(0, SampleModel::Sample).data().toString(), formatCount(leftOut[0] + 1));
    QVERIFY(model.index(0, SampleModel::Status).data().toString().contains("Left out"));
    QVERIFY(model.index(1, SampleModel::Status).data().toString().contains("Covered"));
    QCOMPARE(ui_->figure("coveragePlot").series.back().points.size(), 2U);
  }

  void launchTakesACoverageAndImagesGetThumbnails() {
    ui_->showPage("samplesPage");
    ui_->window.open({.sampleOptions = {.limit = 10}, .overrides = {.coverage = 0.8}});
    QVERIFY(ui_->settle());
    QVERIFY(ui_->text("verdict").contains("except the costliest 2"));
    const QModelIndex first = ui_->find<QTableView>("sampleTable").model()->index(0, 0);
    QVERIFY(!first.data(Qt::DecorationRole).value<QImage>().isNull());
  }

  void clipLimitsAreTyped() {
    QVERIFY(ui_->openSmall());
    auto& clip = ui_->find<QLineEdit>("clip");
    for (const char* text : {"-9:9", "2:1"}) {
      clip.setText(text);
      QTest::keyClick(&clip, Qt::Key_Return);
      QVERIFY(ui_->settle());
      QVERIFY(ui_->text("verdict").contains("clipped to [-9, 9]"));
    }
    QVERIFY(ui_->find<QLabel>("clipComplaint").isVisible());
  }

  void theTotalNeverWorsensAfterARescaling() {
    QVERIFY(ui_->openSmall());
    for (const char* tolerance : {"0.05", "0.002"}) {
      std::vector<double> totals;
      const QObject scope;
      connect(&ui_->analysis(), &Analysis::changed, &scope, [&] {
        QVERIFY(ui_->analysis().standing() == Standing::Certified);
        totals.push_back(ui_->analysis().shownIteration()->totalDegree.value());
      });
      ui_->type(Qt::Key_3, tolerance);
      QVERIFY(ui_->settle());
      QVERIFY(totals.size() > 1 && std::ranges::is_sorted(totals, std::greater{}));
      QVERIFY(ui_->text("verdict").contains("Worst error found"));
    }
  }

  void anOverflowNamesItsLayerAndSamples() {
    ui_->drop({ui_->save("big.onnx", toOnnx(explodingNetwork())), ui_->saveSamples("s.npy", 4, 3)});
    QVERIFY(ui_->settle());
    QVERIFY(ui_->text("standing").contains("Not certified"));
    QVERIFY(ui_->text("verdict").contains("overflow from layer"));
    QVERIFY(ui_->text("verdict").contains("(no. "));
    QVERIFY(!ui_->figure("allocationPlot").hasData());
  }

  void theSurveyIsNeverTheBudget() {
    connect(&ui_->analysis(), &Analysis::changed, this, [this] {
      if (const Iteration* shown = ui_->analysis().shownIteration()) QVERIFY(shown->totalDegree);
      if (ui_->analysis().pass() != nullptr) QVERIFY(ui_->analysis().budgetIsCurrent());
    });
    QVERIFY(ui_->openSmall());
  }

  void aShownBoundIsNeverBelowItsValue() {
    QCOMPARE(formatBound(0.012301), "0.0124");
    QCOMPARE(formatBound(0.25), "0.25");
    QCOMPARE(formatBound(9.991e-7), "1e-6");
  }
};

const RegisterTest<ExplorerTest> kExplorerTest;

}  // namespace ligar::test

#include "explorer_test.moc"
