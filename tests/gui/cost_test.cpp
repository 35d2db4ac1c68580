#include <QAbstractButton>
#include <QComboBox>
#include <QSpinBox>
#include <QTableView>
#include <QTreeWidget>
#include <fmt/core.h>

#include "core/ligar/coverage.h"
#include "tests/gui/explorer_driver.h"
#include "tests/gui/test_registry.h"
#include "tests/support/image_networks.h"
#include "widgets/controls/network_map.h"
#include "widgets/export/figure_export.h"
#include "widgets/wording.h"

namespace ligar::test {

/// What it costs, where, and what to change.
class CostTest : public QObject {
  Q_OBJECT

  std::unique_ptr<ExplorerDriver> ui_;

  const Workspace& workspace() const { return ui_->window.workspace(); }
  NetworkMap& map() const { return ui_->find<NetworkMap>("networkMap"); }
  int levels() const { return plainText(ui_->text("cost")).section(' ', 0, 0).toInt(); }

  bool openFashion() const {
    ui_->window.open({});
    return ui_->finish();
  }

  bool openPooling() const {
    ImageModel model({1, 6, 6}, 1);
    const auto pooled = model.apply(
        "MaxPool", model.apply("Relu", model.convolve(model.image(), 3, 3)),
        {{"kernel_shape", ImageModel::Integers{2, 2}}, {"strides", ImageModel::Integers{2, 2}}});
    ui_->drop({ui_->save("pool.onnx", model.bytesWith(model.apply("GlobalAveragePool", pooled))),
               ui_->saveSamples("images.npy", 20, 36)});
    return ui_->finish();
  }

  void follow(const QString& advice) const {
    ui_->find<QAbstractButton>(advice).click();
    QVERIFY(ui_->finish());
  }

 private slots:
  void init() { ui_ = std::make_unique<ExplorerDriver>(); }
  void cleanup() { ui_.reset(); }

  void theHeadlineIsTheDepthOfAProvenDesign() {
    QVERIFY(openFashion());
    const Inputs& inputs = ui_->document().inputs();
    const Design& design = workspace().design.found()->result.design;
    QVERIFY(verifyDesign(*inputs.network, *inputs.samples, design).value().holds);
    QCOMPARE(levels(), designCost(*inputs.network, design).depth);
    int onMap = 0;
    for (const NetworkBlock& block : map().blocks()) onMap += map().levelsOf(block).value_or(0);
    QCOMPARE(onMap, levels());
    ui_->type(Qt::Key_1, "0.02");
    QCOMPARE(levels(), 0);
  }

  void thereIsOneVerdictAndItFollowsThePage() {
    QVERIFY(ui_->openSmall());
    ui_->type(Qt::Key_3, "1e-13");
    QVERIFY(ui_->finish() && ui_->analysis().standing() == Standing::Certified);
    QCOMPARE(ui_->window.findChildren<QLabel*>("standing").size(), 1);
    QVERIFY(ui_->text("standing").contains("only as a budget"));
    ui_->showPage("polynomialsPage");
    QCOMPARE(plainText(ui_->text("standing")), "✘ Not certified");
    ui_->showPage("uldTrainingPane");
    QTRY_VERIFY_WITH_TIMEOUT(ui_->text("standing").contains("Trained and measured"),
                             ExplorerDriver::kPatienceMs);
    QVERIFY(!ui_->find<QWidget>("advice").isVisible());
  }

  void levelsUnderADepthLimitSayIfTheyMissTheTolerance() {
    QVERIFY(openFashion());
    ui_->find<QSpinBox>("designDepthLimit").setValue(levels() - 12);
    ui_->find<QTabWidget>("compareTabs").setCurrentIndex(1);
    ui_->showPage("whatIfPage");
    QVERIFY(ui_->finish() && ui_->text("standing").contains("only as a budget"));
    const QString error = formatBound(workspace().design.found()->levels.error.value());
    QVERIFY(ui_->text("verdict").contains(error));
    QVERIFY(ui_->find<QTreeWidget>("pins").topLevelItem(0)->text(1).endsWith(error));
  }

  void stopDuringTheDesignStartsNoOtherRun() {
    QVERIFY(ui_->openSmall());
    ui_->showPage("whatIfPage");
    QVERIFY(ui_->finish());
    ui_->find<QDoubleSpinBox>("designMargin").setValue(3);
    emit ui_->window.workspace().redrawDue();
    ui_->trigger("stop");
    QVERIFY(ui_->settle() && workspace().queue.stopped() && !workspace().queue.running());
    ui_->trigger("restart");
    QVERIFY(ui_->finish() && workspace().queue.missing().empty() && levels() > 0);
  }

  void eachPointOfTheCostLeadsToWhatItPromises() {
    QVERIFY(ui_->openSmall());
    ui_->showPage("whatIfPage");
    for (const auto& [plot, series] : {std::pair{"costByTolerance", 0},
                                       {"costByRadius", 0},
                                       {"costByRadius", 2},
                                       {"costByRadius", 1}}) {
      QVERIFY(ui_->finish());
      const DataPoint point = ui_->figure(plot).series.at(series).points.back();
      ui_->clickPoint(plot, point);
      QCOMPARE(levels(), point.y);
      QVERIFY(ui_->finish());
      QCOMPARE(workspace().design.found()->levels.total.value(), point.y);
      QCOMPARE(ui_->document().parameters().everyInput, series == 2);
    }
    QCOMPARE(ui_->document().parameters().budget.outputTolerance, 1.0);
    QCOMPARE(ui_->document().parameters().budget.region.radius, 0.0);
  }

  void adviceSavesWhatItSays() {
    QVERIFY(openFashion());
    const int before = levels();
    const int saved = plainText(ui_->text("saving0Text")).section(' ', -2, -2).toInt();
    follow("saving0");
    QCOMPARE(ui_->document().parameters().budget.outputTolerance, 0.1);
    QVERIFY(saved > 0);
    QCOMPARE(workspace().design.found()->levels.total.value(), before - saved);
  }

  void aMaxPoolIsOneBlockAndIsBlamed() {
    QVERIFY(openPooling());
    const std::vector<NetworkBlock>& blocks = map().blocks();
    QCOMPARE(blocks.size(), 4U);
    QCOMPARE(blocks[1].summary, "Conv 3×4×4, relu");
    QCOMPARE(blocks[2].summary, "MaxPool 3×2×2");
    QCOMPARE(blocks[3].sources, std::vector<std::size_t>{2});
    QVERIFY(plainText(ui_->text("costlyLayersText"))
                .startsWith(QString("The MaxPool takes %1 of %2 levels")
                                .arg(map().levelsOf(blocks[2]).value())
                                .arg(levels())));
    follow("costlyLayers");
    QCOMPARE(workspace().shownLayer(), 1U);
  }

  void aSkipConnectionIsOnTheMap() {
    ui_->drop({ui_->save("skip.onnx", smallResNetBytes(1))});
    QVERIFY(ui_->loaded());
    QCOMPARE(map().blocks().at(2).sources, std::vector<std::size_t>{1});
    QCOMPARE(map().blocks().at(3).sources, (std::vector<std::size_t>{1, 2}));
  }

  void aClickOnTheMapSelectsTheLayerEverywhere() {
    QVERIFY(openFashion());
    ui_->click(*map().viewport(), map().rectOf(3).center());
    QVERIFY(ui_->settle());
    QCOMPARE(ui_->figure("rangePlot").selected.value().layer, 2U);
    QVERIFY(ui_->figure("fitPlot").title.contains("layer 3"));
    ui_->showPage("stagesPage");
    QVERIFY(ui_->figure("stagePlot").title.endsWith("layer 3"));
    QTest::keyClick(&map(), Qt::Key_Left);
    ui_->showPage("layersPage");
    const Iteration& best = *ui_->analysis().shownIteration();
    const DataPoint point = ui_->figure("errorByConstantPlot").series.at(1).points.front();
    QCOMPARE(point.x, best.estimate.lipschitz[1][point.neuron->neuron]);
    QCOMPARE(point.y, best.epsilon[1][point.neuron->neuron]);
  }

  void aConvolutionShowsAsMaps() {
    QVERIFY(openPooling());
    ui_->window.workspace().document.selectLayer(0);
    ui_->showPage("layersPage");
    QVERIFY(ui_->settle() && ui_->find<QWidget>("errorMap").isVisible());
    const Figure figure = ui_->figure("errorMap");
    const Series& cells = figure.series.front();
    QCOMPARE(cells.points.size(), 48U);
    // Channel 2, row 3, column 4, in the second tile.
    const NeuronId neuron{0, 16 + 2 * 4 + 3};
    const auto cell = std::ranges::find(cells.points, neuron, &DataPoint::neuron);
    QVERIFY(cell->x == 5 + 3 && cell->y == -2);
    const double epsilon = ui_->analysis().shownIteration()->epsilon[0][neuron.neuron];
    QCOMPARE(cells.values[cell - cells.points.begin()], epsilon);
    QVERIFY(exportFigure(figure, FigureFormat::Csv, {}).find(fmt::format(",1,28,{}\n", epsilon)) !=
            std::string::npos);
    const std::string tex = exportFigure(figure, FigureFormat::Pgfplots, {});
    QCOMPARE(QString::fromStdString(tex).count("\\fill["), 48);
    ui_->clickPoint("errorMap", *cell);
    QVERIFY(ui_->document().selection() == neuron);
  }

  void aSampleShowsItsLayersAndNeverCostsMoreThanAll() {
    QVERIFY(openFashion());
    ui_->showPage("samplesPage");
    const Budget& budget = *ui_->analysis().budget();
    const std::vector<double> needed = neededDegrees(budget);
    QVERIFY(std::ranges::max(needed) <= budget.bestIteration().totalDegree.value());
    ui_->find<QTableView>("sampleTable").selectRow(2);
    const std::size_t sample = samplesByCost(budget)[2];
    QTRY_COMPARE(ui_->figure("sampleLayersPlot").series.back().name,
                 QString("sample %1").arg(sample + 1));
    QTRY_VERIFY(ui_->figure("sampleLayersPlot").hasData());
    double sum = 0;
    for (const DataPoint& point : ui_->figure("sampleLayersPlot").series.back().points)
      sum += point.y;
    QCOMPARE(sum, needed[sample]);
  }

  void theFirstFitMeetsItsErrorAndRemezIsAClickAway() {
    QVERIFY(openFashion());
    const NeuronFit& fit = workspace().fit;
    QVERIFY(fit.composite() != nullptr && fit.composite()->errorUpper <= fit.subject()->epsilon);
    double worst = 0;
    for (const DataPoint& point : ui_->figure("fitErrorPlot").series.back().points)
      worst = std::max(worst, std::abs(point.y));
    QVERIFY(worst <= fit.composite()->errorUpper && worst > 0.9 * fit.composite()->errorUpper);
    ui_->find<QAbstractButton>("followDegree").click();
    QVERIFY(ui_->settle() && fit.composite() == nullptr && fit.fit() != nullptr);
    QVERIFY(ui_->figure("fitPlot").note.contains("illustration"));
  }

  void convergenceGetsRoomOnlyForACurve() {
    QVERIFY(openFashion() && !ui_->find<QWidget>("convergencePlot").isVisible());
    ui_->find<QComboBox>("method").setCurrentIndex(1);
    QVERIFY(ui_->settle() && ui_->find<QWidget>("convergencePlot").isVisible());
    QVERIFY(ui_->find<QWidget>("method").isVisible() && !ui_->text("cost").contains("so far"));
  }

  void aRightClickOpensThePlotsMenuAndAButtonItsExport() {
    QVERIFY(ui_->openSmall());
    auto& plot = ui_->find<PlotWidget>("rangePlot");
    const QWidget& button = ui_->find<QAbstractButton>("exportPlot", &plot);
    // The click returns only once the menu has closed.
    QList<QAction*> offered;
    QTimer user;
    user.callOnTimeout([&] {
      QWidget* menu = QApplication::activePopupWidget();
      if (menu == nullptr) return;
      offered = menu->actions();
      menu->close();
    });
    user.start(10);
    ui_->click(plot, plot.rect().center(), Qt::RightButton);
    QTRY_COMPARE(offered, plot.actions());
    QVERIFY(button.isVisible() && ui_->shown<QDialog>() == nullptr);
    ui_->click(button, button.rect().center());
    QTRY_VERIFY(ui_->shown<QDialog>() != nullptr);
  }

  void controlTabTurnsThePageFromTheSidePanel() {
    QTest::keyClick(&ui_->window, Qt::Key_1, Qt::ControlModifier);
    QTest::keyClick(ui_->window.focusWidget(), Qt::Key_Tab, Qt::ControlModifier);
    QVERIFY(ui_->find<QWidget>("networkPage").isVisible());
  }

  void aSweepSaysWhenItsMethodIsNotThePapers() {
    QVERIFY(ui_->openSmall());
    ui_->showPage("table1Page");
    const QWidget& note = ui_->find<QWidget>("otherMethod");
    QVERIFY(note.isVisible());
    follow("usePaperMethod");
    QVERIFY(!note.isVisible() && ui_->document().parameters().budget.method == Method::Paper);
  }
};

const RegisterTest<CostTest> kCostTest;

}  // namespace ligar::test

#include "cost_test.moc"
