#include <QAction>
#include <QApplication>
#include <QHeaderView>
#include <QMenu>
#include <QSlider>
#include <QSpinBox>
#include <QTabWidget>
#include <QTableView>

#include "app/explorer/pages/network/neuron_model.h"
#include "app/explorer/pages/network/neuron_page.h"
#include "app/explorer/shell/theme.h"
#include "tests/gui/explorer_driver.h"
#include "tests/gui/test_registry.h"
#include "widgets/plot/colors.h"
#include "widgets/wording.h"

namespace ligar::test {

/// Iterations, neurons, previews and palettes.
class ViewsTest : public QObject {
  Q_OBJECT

  std::unique_ptr<ExplorerDriver> ui_;

 private slots:
  void init() { ui_ = std::make_unique<ExplorerDriver>(); }
  void cleanup() { ui_.reset(); }

  void plotsFollowTheIterationAndSayWhatItIs() {
    QVERIFY(ui_->openSmall());
    const Figure best = ui_->figure("rangePlot");
    const auto& page = ui_->find<QWidget>("overviewPage");
    ui_->find<QSlider>("iterationSlider", &page).setValue(0);
    QVERIFY(ui_->settle());
    QVERIFY(ui_->figure("rangePlot").series.back().points != best.series.back().points);
    QVERIFY(ui_->figure("rangePlot").standing == Standing::Provisional);
    QVERIFY(ui_->figure("rangePlot").note.contains("survey"));
    QVERIFY(!ui_->figure("allocationPlot").hasData());
    QVERIFY(ui_->text("standing").contains("Certified"));

    auto& play = ui_->find<QAction>("playIterations", &page);
    play.trigger();
    QTRY_COMPARE(ui_->analysis().view().index, 1U);
    QTRY_VERIFY_WITH_TIMEOUT(!play.isChecked(), ExplorerDriver::kPatienceMs);
    QVERIFY(ui_->settle());
    QVERIFY(ui_->figure("rangePlot") == best);
  }

  void theTableSortsAndSharesItsSelection() {
    QVERIFY(ui_->openSmall());
    Workspace& workspace = ui_->window.workspace();
    NeuronPage& page = *ui_->window.findChild<NeuronPage*>();
    ui_->showPage("neuronPage");
    auto& table = ui_->find<QTableView>("neuronTable", &page);
    const auto& model = dynamic_cast<const NeuronModel&>(*table.model());
    QCOMPARE(model.rowCount({}), 11);
    QVERIFY(model.neuronAt(0) == workspace.fit.subject()->id);

    table.selectRow(1);
    const NeuronId chosen = model.neuronAt(1);
    table.sortByColumn(NeuronModel::Layer, Qt::AscendingOrder);
    QVERIFY(model.neuronAt(6) == (NeuronId{1, 0}));
    QVERIFY(workspace.document.selection() == chosen);
    QVERIFY(model.neuronAt(table.currentIndex().row()) == chosen);

    const Iteration& best = *ui_->analysis().shownIteration();
    const Interval range = best.estimate.range(chosen.layer, chosen.neuron);
    const double epsilon = best.epsilon[chosen.layer][chosen.neuron];
    QVERIFY(page.findChildren<QLabel*>("neuronFact")
                .back()
                ->text()
                .contains(formatNumber(0.1401 * std::sqrt(-range.lower * range.upper) / epsilon)));

    ui_->find<QSpinBox>("neuron", &page).setValue(chosen.neuron == 0 ? 2 : 1);
    QVERIFY(workspace.document.selection() != chosen);
    QTRY_VERIFY(workspace.document.selection() == model.neuronAt(table.currentIndex().row()));
  }

  void aPreviewIsMarkedAndIsNoResult() {
    bool previewed = false;
    const QObject scope;
    connect(&ui_->analysis(), &Analysis::changed, &scope, [&] {
      const Analysis::View view = ui_->analysis().view();
      if (!view.fewSamples) return;
      previewed = true;
      QVERIFY(view.standing == Standing::Provisional && view.iteration->totalDegree);
      QVERIFY(ui_->text("standing").contains("Provisional"));
      QVERIFY(ui_->text("verdict").contains("first 4 of 300 samples"));
      QVERIFY(!ui_->analysis().currentRun().budget);
      QVERIFY(!ui_->find<QAction>("pinRun").isEnabled());
      QVERIFY(!ui_->find<QAction>("exportRun").isEnabled());
    });
    ui_->drop({ui_->saveNetwork("n.onnx", {600, 400, 2}), ui_->saveSamples("s.npy", 300, 600)});
    QVERIFY(ui_->settle());
    QVERIFY(previewed);
    QVERIFY(ui_->analysis().view().isBest && ui_->find<QAction>("pinRun").isEnabled());
  }

  void aCachedRunIsNotComputedAgain() {
    QVERIFY(ui_->openSmall());
    Workspace other;
    other.document.open(ui_->document().inputs(), ui_->document().parameters());
    Run run = ui_->analysis().currentRun();
    --run.sampleCount;
    other.document.runs().add(run);
    other.analysis.restart();
    QVERIFY(other.analysis.budget() == nullptr);
    other.document.runs().add(ui_->analysis().currentRun());
    other.analysis.restart();
    QVERIFY(other.analysis.state() == Analysis::State::Finished);
    QVERIFY(other.analysis.standing() == Standing::Certified);
  }

  void aStoppedRunOfAStudyIsShownAndThenFinished() {
    QVERIFY(ui_->openSmall());
    Study study = ui_->window.workspace().study();
    Budget stopped = *study.current.budget;
    stopped.stopReason = StopReason::Stopped;
    study.current.budget = std::make_shared<const Budget>(stopped);
    const auto file = ui_->save("a.ligar", studyText(study, ui_->folder / "a.ligar"));
    const QObject scope;
    connect(&ui_->window.workspace().loader, &Loader::loaded, &scope, [this] {
      QVERIFY(ui_->analysis().standing() == Standing::Certified);
      QVERIFY(ui_->analysis().state() == Analysis::State::Running);
    });
    ui_->drop({file});
    QVERIFY(ui_->settle() && ui_->document().studyFile() == file);
    QVERIFY(ui_->analysis().currentRun().hasFinishedBudget());
    QCOMPARE(ui_->analysis().budget()->iterations.size(), stopped.iterations.size() + 1);
  }

  void aHiddenPageWaitsUntilItIsShown() {
    QVERIFY(ui_->openSmall());
    QVERIFY(!ui_->figure("coveragePlot").hasData());
    ui_->showPage("samplesPage");
    QVERIFY(ui_->figure("coveragePlot").hasData());
  }

  void thePaletteIsRemembered() {
    const QPalette system = QApplication::palette();
    QMenu first;
    addPaletteMenu(first);
    ui_->find<QAction>("darkPalette", &first).trigger();
    QVERIFY(isDark(QApplication::palette()));
    QApplication::setPalette(system);
    QMenu second;
    addPaletteMenu(second);
    QTRY_VERIFY(isDark(ui_->window.palette()));
    ui_->find<QAction>("systemPalette", &second).trigger();
    QCOMPARE(QApplication::palette().base(), system.base());
  }
};

const RegisterTest<ViewsTest> kViewsTest;

}  // namespace ligar::test

#include "views_test.moc"
