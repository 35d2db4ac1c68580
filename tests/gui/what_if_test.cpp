#include <QComboBox>
#include <QDoubleSpinBox>
#include <QPushButton>
#include <QTabBar>
#include <QTabWidget>
#include <QTreeWidget>

#include "app/explorer/pages/paper/sweep_controls.h"
#include "core/numeric/input_error.h"
#include "tests/gui/explorer_driver.h"
#include "tests/gui/test_registry.h"
#include "tests/support/ligar_process.h"
#include "widgets/controls/table_widget.h"
#include "widgets/wording.h"

namespace ligar::test {

class WhatIfTest : public QObject {
  Q_OBJECT

  std::unique_ptr<ExplorerDriver> ui_;

  const RunQueue& queue() const { return ui_->window.workspace().queue; }
  const RunCache& cache() const { return ui_->document().runs(); }
  QTreeWidget& pins() const { return ui_->find<QTreeWidget>("pins"); }
  const Table& table(const QString& name) const { return ui_->find<TableWidget>(name).table(); }

  QWidget& show(const QString& name) const {
    ui_->showPage(name);
    return ui_->find<QWidget>(name);
  }

  void press(const QString& button, const QObject* parent = nullptr) const {
    QTest::mouseClick(&ui_->find<QPushButton>(button, parent), Qt::LeftButton);
  }

  static void typeInto(QLineEdit& field, const QString& text) {
    field.selectAll();
    QTest::keyClicks(&field, text);
    QTest::keyClick(&field, Qt::Key_Return);
  }

  void sweep(const QString& controls, const QString& text) const {
    typeInto(ui_->find<QLineEdit>("sweepValues", &ui_->find<QWidget>(controls)), text);
  }

  std::size_t drawnSeries(const QString& plot) const {
    return std::ranges::count_if(ui_->figure(plot).series,
                                 [](const Series& series) { return !series.points.empty(); });
  }

  Run runAt(double radius) const {
    Run run = ui_->document().request();
    run.options.region.radius = radius;
    return cache().filled(run);
  }

  /// Leaves one pin, and a current run with a larger δx.
  bool pinAndMoveOn() {
    show("whatIfPage");
    ui_->find<QTabWidget>("compareTabs").setCurrentIndex(1);
    press("pinRunButton");
    ui_->type(Qt::Key_1, "0.05");
    return ui_->finish() && ui_->document().pins().size() == 1;
  }

 private slots:
  void init() {
    ui_ = std::make_unique<ExplorerDriver>();
    QVERIFY(ui_->openSmall() && ui_->finish());
  }
  void cleanup() {
    ui_.reset();
    QLocale::setDefault(QLocale::c());
  }

  void readsSweepValuesWithoutGuessing() {
    const auto read = [](const char* text) {
      return parseSweepValues(text, SweptParameter::InputRadius);
    };
    QCOMPARE(read(" 0, 1e-3;0.5 0.5,"), (std::vector<double>{0, 0.001, 0.5}));
    for (const char* bad : {"0,1", "", "-1", "nan", "1 x", "1 2 3 4 5 6 7 8 9"})
      QVERIFY_THROWS_EXCEPTION(InputError, read(bad));
    QVERIFY_THROWS_EXCEPTION(InputError, parseSweepValues("0", SweptParameter::OutputTolerance));
    QLocale::setDefault(QLocale::German);
    QCOMPARE(read("0,1; 0,25, 0.001 1e-4"), (std::vector<double>{0.1, 0.25, 0.001, 0.0001}));
    QVERIFY_THROWS_EXCEPTION(InputError, read("0,1,2"));
  }

  void keepsARunThatTheUserReturnsTo() {
    Document& document = ui_->window.workspace().document;
    const Run first = ui_->analysis().currentRun();
    ui_->type(Qt::Key_1, "0.05");
    QVERIFY(ui_->finish());
    Run other = first;
    const auto addOther = [&] {
      ++other.options.region.radius;
      document.runs().add(other);
    };
    while (cache().size() < RunCache::kMostRuns) addOther();
    document.undoStack().undo();
    addOther();
    QVERIFY(cache().filled(first.request()).budget == first.budget);
  }

  void dropsTheFitWhenAFinishedStudyOpens() {
    Workspace& workspace = ui_->window.workspace();
    ui_->type(Qt::Key_1, "0.05");
    QVERIFY(ui_->settle());
    QVERIFY(workspace.fit.fit() != nullptr);
    workspace.document.openStudy(workspace.document.inputs(), workspace.study());
    QCOMPARE(ui_->analysis().standing(), Standing::Certified);
    QVERIFY(workspace.fit.fit() == nullptr);
  }

  void fillsASweepOnlyWhileItIsVisibleAndReusesIt() {
    QVERIFY(!runAt(0.1).pass);
    show("figure4Page");
    QVERIFY(ui_->finish());
    QCOMPARE(drawnSeries("figure4a"), 4);
    QCOMPARE(drawnSeries("figure4b"), 4);
    const Run known = runAt(0.1);
    QVERIFY(known.pass && !known.budget);

    sweep("boundsSweep", "1e-1; 0.2");
    QCOMPARE(queue().missing().size(), 1);
    QVERIFY(ui_->finish());
    QCOMPARE(runAt(0.1).pass, known.pass);
    QCOMPARE(drawnSeries("figure4a"), 2);

    sweep("boundsSweep", "0.3 oops");
    QVERIFY(ui_->find<QLabel>("sweepComplaint", &ui_->find<QWidget>("boundsSweep")).isVisible());
    QCOMPARE(ui_->document().choices().sweep.values, (std::vector<double>{0.1, 0.2}));

    sweep("boundsSweep", "0.3 0.4");
    show("overviewPage");
    QVERIFY(ui_->finish());
    QVERIFY(!runAt(0.4).pass);
  }

  void theCommandDrawsFigure5FromAStudyAsItWasShown() {
    show("figure5Page");
    QVERIFY(ui_->finish());
    ui_->window.workspace().document.setSweep({SweptParameter::InputRadius, {0.125, 0.25}});
    ui_->window.workspace().document.setSweep({SweptParameter::OutputTolerance, {0.5, 2}});
    QVERIFY(ui_->finish());
    const auto study = ui_->folder / "a.ligar";
    writeFile(study, studyText(ui_->window.workspace().study(), study));
    for (const auto& [figure, series] : {std::pair{"5a", "\nδx = 0.125,"}, {"5b", "\nδy = 2,"}}) {
      QCOMPARE(runLigar({"plot", figure, "--study", study, "--out", ui_->folder / "f.csv"}).status,
               0);
      QVERIFY(fileText(ui_->folder / "f.csv").find(series) != std::string::npos);
    }
  }

  void stopsSaysWhatIsMissingAndContinues() {
    QWidget& page = show("figure5Page");
    press("stopRuns", &page);
    QTRY_VERIFY(!queue().running());
    const QString text = ui_->find<QLabel>("missingRuns", &page).text();
    QVERIFY2(text.startsWith("Stopped") && text.contains("δx = 0.1"), qPrintable(text));
    press("stopRuns", &page);
    QVERIFY(ui_->finish());
    QCOMPARE(ui_->figure("figure5a").series.size(), 4);
    QCOMPARE(drawnSeries("figure5b"), 3);
  }

  void neverShowsRunsOfOtherInputs() {
    show("figure4Page");
    QVERIFY(queue().running());
    ui_->drop({ui_->saveNetwork("other.onnx", {4, 3, 2})});
    QVERIFY(ui_->finish());
    QCOMPARE(drawnSeries("figure4a"), 4);
    for (const Series& series : ui_->figure("figure4a").series) QVERIFY(series.points.size() <= 3);
  }

  void selectsANeuronInAFigure() {
    show("figure4Page");
    sweep("boundsSweep", "0.1");
    QVERIFY(ui_->finish());
    auto& plot = ui_->find<PlotWidget>("figure4a");
    const DataPoint point = plot.figure().series.front().points.back();
    const QPoint position = plot.positionOf(point);
    QWidget* canvas = plot.childAt(position);
    QTest::mouseClick(canvas, Qt::LeftButton, {}, canvas->mapFrom(&plot, position));
    QVERIFY(ui_->document().selection() == point.neuron);
    QTRY_VERIFY(ui_->figure("figure4b").selected == point.neuron);
    QTest::keyClick(&ui_->find<QComboBox>("layerStyle", &show("figure4Page")), Qt::Key_Down);
    QVERIFY(plot.figure().series.front().kind == SeriesKind::Box);
  }

  void fitsTheChosenDegrees() {
    show("figure3Page");
    QTRY_VERIFY(ui_->figure("figure3b").hasData());
    const std::size_t before = drawnSeries("figure3a");
    typeInto(ui_->find<QLineEdit>("fitDegrees"), "1, 2, 3");
    QTRY_VERIFY(drawnSeries("figure3a") > before);
    typeInto(ui_->find<QLineEdit>("fitDegrees"), "2.5");
    QVERIFY(ui_->find<QLabel>("fitComplaint").isVisible());
  }

  void showsEveryTable() {
    show("table1Page");
    QVERIFY(ui_->finish());
    QCOMPARE(table("paperTable").rows.size(), 4);
    QVERIFY(
        ui_->text("sweepCosts").contains(QString("; %1 · ").arg(runAt(0.1).levels->total.value())));
    const auto budget = runAt(0.1).budget;
    show("table2Page");
    QVERIFY(ui_->finish());
    QVERIFY(runAt(0.1).onSamples && runAt(0.1).budget == budget);
    show("costTablePage");
    QCOMPARE(std::get<std::size_t>(table("paperTable").rows.back().at(2)),
             runAt(0.1).levels->total.value());
    show("neuronBudgetPage");
    QCOMPARE(table("paperTable").rows.size(), 11);
    auto& view = ui_->find<TableWidget>("paperTable");
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {},
                      view.visualRect(view.model()->index(7, 0)).center());
    QVERIFY(ui_->document().selection() == (NeuronId{1, 1}));
  }

  void pinsRenamesHidesAndRemoves() {
    show("whatIfPage");
    ui_->find<QTabWidget>("compareTabs").setCurrentIndex(1);
    QVERIFY(ui_->find<QLabel>("noPins").isVisible());
    QVERIFY(pinAndMoveOn());
    QCOMPARE(drawnSeries("comparedRanges"), 2);

    press("renamePinButton");
    typeInto(*pins().findChild<QLineEdit*>(), "<b>a&b");
    QTRY_VERIFY(ui_->document().pins().front().name == "<b>a&b");
    QCOMPARE(ui_->figure("comparedRanges").series.back().name, "&lt;b&gt;a&amp;b");

    pins().setFocus();
    QTest::keyClick(&pins(), Qt::Key_Space);
    QCOMPARE(drawnSeries("comparedRanges"), 1);
    QTest::keyClick(&pins(), Qt::Key_Delete);
    QVERIFY(ui_->document().pins().empty() && ui_->find<QLabel>("noPins").isVisible());
  }

  void restoresAPinWithoutComputing() {
    const Parameters pinned = ui_->document().parameters();
    QVERIFY(pinAndMoveOn());
    press("restorePinButton");
    QVERIFY(ui_->document().parameters() == pinned);
    QVERIFY(ui_->analysis().state() == Analysis::State::Finished);
    QVERIFY(ui_->analysis().standing() == Standing::Certified);
    QVERIFY(!ui_->find<QPushButton>("pinRunButton").isEnabled());
  }

  void listsWhatChanged() {
    QVERIFY(pinAndMoveOn());
    ui_->find<QTabWidget>("compareTabs").setCurrentIndex(2);
    const auto& changes = ui_->find<QTreeWidget>("changes");
    QCOMPARE(changes.topLevelItemCount(), 7);
    QCOMPARE(changes.topLevelItem(0)->text(0), "δx");
    QCOMPARE(changes.topLevelItem(0)->text(2), "0.05");
    QCOMPARE(changes.topLevelItem(1)->text(2), levelsText(runAt(0.05)));
    QCOMPARE(changes.topLevelItem(2)->text(2),
             formatNumber(*ui_->analysis().shownIteration()->totalDegree));
    const auto& rows = table("changedNeurons").rows;
    QVERIFY(rows.size() > 1);
    QVERIFY(std::ranges::is_sorted(rows, std::greater(), [](const std::vector<Cell>& row) {
      return std::abs(std::get<double>(row[2]) - std::get<double>(row[3]));
    }));
  }
};

const RegisterTest<WhatIfTest> kWhatIfTest;

}  // namespace ligar::test

#include "what_if_test.moc"
