#include <QLabel>
#include <QSlider>
#include <QTest>

#include "app/explorer/pages/improve/uld_theory_pane.h"
#include "tests/gui/test_registry.h"
#include "widgets/export/figure_export.h"
#include "widgets/figures/norm_figures.h"
#include "widgets/plot/plot_widget.h"

namespace ligar::test {

class UldTheoryTest : public QObject {
  Q_OBJECT

  static double valueAt(const Series& series, double x) {
    const auto found = std::ranges::find(series.points, x, &DataPoint::x);
    return found == series.points.end() ? -1 : found->y;
  }

  static QString exported(const Figure& figure, FigureFormat format) {
    return QString::fromStdString(exportFigure(figure, format, {}));
  }

 private slots:
  void outputDeviationHasTheKnownValuesForAnyMu() {
    for (const double mu : {0.6, 1.0}) {
      const Series deviation = inverseRootFigure(4, mu).below.at(0).series.back();
      for (const auto& [v, expected] :
           {std::pair{0.25, 0.7109}, {0.5, 0.8986}, {1, 1}, {2, 0.8250}, {4, 0.5}, {6, 1.4289}})
        QVERIFY(std::abs(valueAt(deviation, std::round(20 * mu * v) / 20) - expected) < 1e-4);
    }
  }

  void slidersDriveThePlots() {
    UldTheoryPane pane;
    pane.resize(1000, 600);
    pane.show();
    pane.showPlots();
    QCOMPARE(pane.size(), QSize(1000, 600));
    const Figure& root = pane.findChild<PlotWidget*>("inverseRootPlot")->figure();
    const Figure& variance = pane.findChild<PlotWidget*>("variancePlot")->figure();
    QVERIFY(root == inverseRootFigure(4, 1));
    QVERIFY(variance == varianceFigure({}));

    const auto press = [&](const char* name, Qt::Key key) {
      QTest::keyClick(pane.findChild<QSlider*>(name), key);
    };
    press("theoryK", Qt::Key_End);
    press("theoryMu", Qt::Key_End);
    QCOMPARE(root.series.front().points.back().x, 4.99 * 2);
    press("theoryK", Qt::Key_Home);
    QCOMPARE(pane.findChild<QLabel*>("theoryKValue")->text(), "2.44");
    for (const char* name : {"theoryRatio", "theoryDegree", "theoryLayers"})
      press(name, Qt::Key_End);
    QVERIFY(variance == varianceFigure({.ratio = 12, .degree = 3, .layers = 24, .k = 2.44}));
  }

  void exportsCarryTheSafeRegionAndParameters() {
    const Figure figure = inverseRootFigure(3, 1.5);
    const QString csv = exported(figure, FigureFormat::Csv);
    QVERIFY(csv.contains("safe region 0 < x ≤ kμ,Value,4.5,"));
    QVERIFY(csv.contains("# mu,1.5\n"));
    QVERIFY(exported(figure, FigureFormat::Pgfplots).contains("(4.5,2.2)\n(4.5,0)\n(0,0)\n"));
  }

  void overflowEndsACurveAndIsNamed() {
    const Figure figure = varianceFigure({});
    const Series& shared = figure.series.front();
    QVERIFY(shared.name.endsWith(QString("overflows in layer %1").arg(shared.points.size())));
    QVERIFY(shared.points == figure.shownPoints(shared));
    QCOMPARE(figure.shownLabels().size(), 1);
    for (const FigureFormat format : {FigureFormat::Csv, FigureFormat::Pgfplots})
      QVERIFY(exported(figure, format).contains("then overflow"));
    QVERIFY(varianceFigure({.degree = 1}).shownLabels().empty());
  }
};

const RegisterTest<UldTheoryTest> kUldTheoryTest;

}  // namespace ligar::test

#include "uld_theory_test.moc"
