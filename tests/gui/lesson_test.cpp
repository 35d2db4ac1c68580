#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QMessageBox>
#include <QPushButton>
#include <QScreen>
#include <QSlider>
#include <QSpinBox>
#include <QStatusBar>
#include <QTabWidget>

#include "app/explorer/lesson/lesson_highlight.h"
#include "tests/gui/explorer_driver.h"
#include "tests/gui/test_registry.h"
#include "widgets/controls/log_slider.h"
#include "widgets/wording.h"

namespace ligar::test {
namespace {

struct Expected {
  std::string example;
  double inputRadius;
  double errorLimit;
  double outputTolerance;
  QString page;
  QString target;
};

const std::vector<Expected> kSteps{
    {"spirals", 0.001, 0.1, 0.5, "overviewPage", "fitPlot"},
    {"spirals", 0.001, 0.1, 0.5, "overviewPage", "fitErrorPlot"},
    {"fashion", 0.001, 1, 0.01, "overviewPage", "rangePlot"},
    {"fashion", 0.001, 0.1, 0.01, "networkPage", "errorByConstantPlot"},
    {"fashion", 0.001, 1, 0.01, "overviewPage", "convergencePlot"},
    {"fashion", 0.001, 0.1, 0.01, "polynomialsPage", "stagePlot"},
    {"spirals", 0.02, 0.1, 0.5, "polynomialsPage", "planeErrorPlot"},
    {"fashion", 0, 0.1, 0.01, "whatIfPage", "costByRadius"},
    {"fashion", 0, 0.1, 0.01, "improvePage", "tuneRangePlot"},
    {"fashion", 0.001, 0.1, 0.01, "improvePage", "variancePlot"},
    {"fashion-tuned", 0, 0.1, 0.01, "encryptPage", "encryptRun"}};

double height(const Series& series) {
  double largest = 0;
  for (const DataPoint& point : series.points) largest = std::max(largest, std::abs(point.y));
  return largest;
}

}  // namespace

class LessonTest : public QObject {
  Q_OBJECT

  std::unique_ptr<ExplorerDriver> ui_;

  void press(Qt::Key key) {
    QTest::keyClick(ui_->window.focusWidget(), key);
    QVERIFY(ui_->settle());
  }
  void jumpTo(int step) {
    emit ui_->find<QComboBox>("lessonSteps").activated(step);
    QVERIFY(ui_->settle());
  }
  int step() const { return ui_->find<QComboBox>("lessonSteps").currentIndex(); }
  bool isOpen() const { return ui_->find<QWidget>("lessonPanel").isVisible(); }

  void expectStep(int index) {
    const Expected& expected = kSteps[index];
    QCOMPARE(step(), index);
    QCOMPARE(ui_->document().inputs().sources.example, expected.example);
    const auto field = [this](const char* name) {
      return *parseNumber(ui_->find<LogSlider>(name).findChild<QLineEdit*>()->text());
    };
    QCOMPARE(field("inputRadius"), expected.inputRadius);
    QCOMPARE(field("errorLimit"), expected.errorLimit);
    QCOMPARE(field("outputTolerance"), expected.outputTolerance);
    QCOMPARE(ui_->find<QSpinBox>("sampleLimit").value() == 1, index == 2);
    QCOMPARE(ui_->analysis().iterationIsChosen(), index == 4);
    QVERIFY(!ui_->document().selection());
    QCOMPARE(ui_->analysis().standing(), Standing::Certified);
    QCOMPARE(ui_->find<QTabWidget>("pages").currentWidget()->objectName(), expected.page);
    const auto& highlight = ui_->find<LessonHighlight>("lessonHighlight");
    const auto& target = *ui_->find<QWidget>(expected.page).findChild<QWidget*>(expected.target);
    QCOMPARE(highlight.target(), &target);
    QVERIFY(highlight.isVisible() && target.isVisible());
    QVERIFY(highlight.geometry().contains(
        QRect(target.mapTo(highlight.parentWidget(), QPoint()), target.size())));
    QTRY_VERIFY_WITH_TIMEOUT(!ui_->text("lessonText").contains("…"), ExplorerDriver::kPatienceMs);
    QVERIFY(!ui_->document().hasUnsavedWork());
  }

 private slots:
  void init() {
    ui_ = std::make_unique<ExplorerDriver>();
    ui_->window.centralWidget()->setFocus();
  }
  void cleanup() { ui_.reset(); }

  void everyStepSetsItsStateInBothDirections() {
    const QSize size = ui_->window.size();
    press(Qt::Key_F1);
    const int count = ui_->find<QComboBox>("lessonSteps").count();
    QCOMPARE(count, static_cast<int>(kSteps.size()));
    for (int index = 0; index < count; ++index) {
      expectStep(index);
      ui_->find<QPushButton>("lessonNext").click();
      QVERIFY(ui_->settle());
    }
    for (int index = count - 1; index >= 0; --index) {
      expectStep(index);
      ui_->window.workspace().document.select({0, 3});
      ui_->type(Qt::Key_3, "0.07");
      press(Qt::Key_PageUp);
    }
    QCOMPARE(ui_->window.size(), size);
    ui_->find<QPushButton>("lessonClose").click();
    QVERIFY(!isOpen() && !ui_->find<QWidget>("lessonHighlight").isVisible());
    QVERIFY(ui_->find<QWidget>("rangePlot").isVisible());
    QVERIFY(ui_->window.close());
  }

  void theTextQuotesTheLiveFit() {
    press(Qt::Key_F1);
    for (const int degree : {4, 9}) {
      ui_->find<QSpinBox>("degree").setValue(degree);
      QVERIFY(ui_->settle());
      const MinimaxFit& fit = *ui_->window.workspace().fit.fit();
      QCOMPARE(fit.series.degree(), degree);
      QVERIFY(ui_->text("lessonText").contains(formatBound(fit.errorUpper)));
    }
  }

  void exchangesLevelTheError() {
    press(Qt::Key_F1);
    press(Qt::Key_Right);
    const Figure& error = ui_->figure("fitErrorPlot");
    QTRY_VERIFY(error.note.startsWith("exchange 1 of"));
    QVERIFY(!error.standing);
    QCOMPARE(error.series.back().points.size(), 6U);
    QVERIFY(height(error.series[1]) > 1.1 * height(error.series.back()));
    const MinimaxFit& fit = *ui_->window.workspace().fit.fit();
    for (int exchange = 1; exchange < fit.exchanges; ++exchange) press(Qt::Key_Down);
    QCOMPARE(error.note, QString("exchange %1 of %1").arg(fit.exchanges));
    QVERIFY(std::abs(height(error.series.back()) / fit.errorUpper - 1) < 1e-3);
  }

  void theDownKeyStepsThroughIterations() {
    press(Qt::Key_F1);
    jumpTo(4);
    QCOMPARE(ui_->analysis().view().index, 0U);
    press(Qt::Key_Down);
    QCOMPARE(ui_->analysis().view().index, 1U);
  }

  void theTextsAgreeWithTheResults() {
    const Workspace& workspace = ui_->window.workspace();
    press(Qt::Key_F1);
    jumpTo(2);
    const Figure& ranges = ui_->figure("rangePlot");
    QVERIFY(height(ranges.series.front()) > 10 * height(ranges.series.back()));
    jumpTo(5);
    QVERIFY(ui_->finish() && workspace.fit.subject().value().neededDegree > 1000);
    QVERIFY(ui_->figure("stagePlot").series.size() > 1);
    jumpTo(6);
    QVERIFY(ui_->finish() && workspace.design.report().value().escaped > 0);
    jumpTo(7);
    QVERIFY(ui_->finish() && workspace.design.report().value().escaped == 0);
    jumpTo(10);
    QTRY_VERIFY_WITH_TIMEOUT(workspace.encryption.schedule(), ExplorerDriver::kPatienceMs);
    QCOMPARE(workspace.encryption.schedule()->bootstraps(), 0);
  }

  void theFitIsDrawnBeyondItsRangeWithoutAMark() {
    press(Qt::Key_F1);
    ui_->find<QSpinBox>("degree").setValue(10);
    ui_->find<QCheckBox>("beyondRange").click();
    QVERIFY(ui_->settle());
    const MinimaxFit& fit = *ui_->window.workspace().fit.fit();
    QVERIFY(ui_->figure("fitPlot").xRange().upper > fit.series.range.upper);
    QVERIFY(height(ui_->figure("fitErrorPlot").series.front()) > 100 * fit.errorUpper);
    QVERIFY(!ui_->figure("fitPlot").standing && !ui_->figure("fitErrorPlot").standing);
  }

  void unsavedWorkIsAskedAboutAndOtherFilesEndTheLesson() {
    QVERIFY(ui_->openSmall());
    ui_->type(Qt::Key_3, "0.07");
    const auto answer = [this](QMessageBox::StandardButton button) {
      press(Qt::Key_F1);
      ui_->find<QMessageBox>("unsavedQuestion").button(button)->click();
      QVERIFY(ui_->settle());
      ui_->window.activateWindow();
      QVERIFY(QTest::qWaitForWindowActive(&ui_->window));
    };
    answer(QMessageBox::Cancel);
    QVERIFY(!isOpen() && ui_->document().hasUnsavedWork());
    QCOMPARE(ui_->document().parameters().budget.outputTolerance, 0.07);
    answer(QMessageBox::Discard);
    expectStep(0);
    QVERIFY(ui_->openSmall());
    QVERIFY(!isOpen());
  }

  void presentingTurnsPagesAndLeavingRestoresTheWindow() {
    QVERIFY(ui_->openSmall());
    MainWindow& window = ui_->window;
    const QSize size = window.size();
    const QFont font = window.font();
    const int panelWidth = ui_->find<QWidget>("sidePanel").width();
    const auto& pages = ui_->find<QTabWidget>("pages");
    press(Qt::Key_PageDown);
    QCOMPARE(pages.currentIndex(), 0);
    press(Qt::Key_F11);
    QVERIFY(window.isFullScreen() && !window.statusBar()->isVisible());
    QCOMPARE(window.size(), window.screen()->size());
    press(Qt::Key_Right);
    QCOMPARE(pages.currentIndex(), 1);
    press(Qt::Key_PageUp);
    QCOMPARE(pages.currentIndex(), 0);

    ui_->find<LogSlider>("outputTolerance").findChild<QSlider*>()->setFocus();
    const double tolerance = ui_->document().parameters().budget.outputTolerance;
    press(Qt::Key_Right);
    QVERIFY(ui_->document().parameters().budget.outputTolerance > tolerance);
    QCOMPARE(pages.currentIndex(), 0);
    press(Qt::Key_PageDown);
    QCOMPARE(pages.currentIndex(), 1);

    press(Qt::Key_Escape);
    QVERIFY(!window.isFullScreen() && window.statusBar()->isVisible());
    QCOMPARE(window.size(), size);
    QCOMPARE(window.font(), font);
    QCOMPARE(ui_->find<QWidget>("sidePanel").width(), panelWidth);
    QVERIFY(ui_->find<QWidget>("moreParameters").isVisible());
  }

  void presentingTurnsTheLessonInLargeType() {
    const int usual = ui_->window.fontInfo().pixelSize();
    press(Qt::Key_F11);
    press(Qt::Key_F1);
    press(Qt::Key_PageDown);
    press(Qt::Key_Right);
    expectStep(2);
    QVERIFY(ui_->find<QWidget>("rangePlot").fontInfo().pixelSize() > usual);
    press(Qt::Key_Left);
    expectStep(1);
    ui_->window.resize(1600, 900);
    jumpTo(10);
    QVERIFY(ui_->find<QWidget>("lessonText").fontInfo().pixelSize() > usual);
  }

  void quickTurnsAreNotLost() {
    press(Qt::Key_F1);
    for (int turn = 0; turn < 2; ++turn) QTest::keyClick(&ui_->window, Qt::Key_PageDown);
    QVERIFY(ui_->settle());
    expectStep(2);
  }

  void onePlotTakesThePage() {
    QVERIFY(ui_->openSmall());
    auto& plot = ui_->find<PlotWidget>("allocationPlot");
    const QSize size = plot.size();
    plot.setFocus();
    press(Qt::Key_F9);
    QVERIFY(plot.height() > 2 * size.height() && !ui_->find<QWidget>("rangePlot").isVisible());
    press(Qt::Key_F9);
    QCOMPARE(plot.size(), size);
  }
};

const RegisterTest<LessonTest> kLessonTest;

}  // namespace ligar::test

#include "lesson_test.moc"
