#include "widgets/figures/comparison_figure.h"

#include <QTest>

#include "tests/gui/test_registry.h"
#include "widgets/export/figure_export.h"

namespace ligar::test {

class ComparisonFigureTest : public QObject {
  Q_OBJECT

  static training::Comparison finished() {
    return {.options = {.model = {"uld-mlp", 64, 2}},
            .accuracy = 0.875,
            .levels = 10,
            .reluModel = {"relu-mlp", 64, 2},
            .sameShape = true,
            .reluAccuracy = 0.75,
            .designs = {{100, 6, 0.5, 3}, {0.01, 34, 0.75, 0}},
            .certifiedSamples = 200,
            .testSamples = 500,
            .finished = true};
  }

 private slots:
  void nothingComparedGivesAPlaceholder() {
    const Figure figure = comparisonFigure({});
    QVERIFY(!figure.hasData() && !figure.placeholder.isEmpty());
  }

  void exportsNameEachGuaranteeAndTolerance() {
    const Figure figure = comparisonFigure(finished());
    QCOMPARE(figure.note, "up to 3 of 500 test samples escape");
    const QString csv = QString::fromStdString(exportFigure(figure, FigureFormat::Csv, {}));
    QVERIFY(csv.contains("no bound proven\",Test accuracy (%),10,87.5,\n"));
    QVERIFY(csv.contains("200 training samples only,Test accuracy (%),34,75,0.01\n"));
    QVERIFY(csv.contains("# escaped_at_delta_y_100,3\n"));
    const QString latex = QString::fromStdString(exportFigure(figure, FigureFormat::Pgfplots, {}));
    QVERIFY(latex.contains("(axis cs:6,50) {100}") && latex.contains("(axis cs:34,75) {0.01}"));
  }

  void saysWhatIsMissing() {
    training::Comparison comparison = finished();
    comparison.uncertified = {0.1};
    QVERIFY(comparisonFigure(comparison).note.startsWith("none certified for δ<sub>y</sub> = 0.1"));
    comparison.designs.clear();
    comparison.levels.reset();
    comparison.sameShape = false;
    const Figure figure = comparisonFigure(comparison);
    QCOMPARE(figure.note, "no design could be certified");
    QCOMPARE(figure.series.size(), 1);
    QVERIFY(figure.series.front().name.contains("default shape"));
    comparison.reluAccuracy.reset();
    QCOMPARE(comparisonFigure(comparison).note, "the ReLU network diverged");
    comparison.finished = false;
    QCOMPARE(comparisonFigure(comparison).note, "unfinished");
  }
};

const RegisterTest<ComparisonFigureTest> kComparisonFigureTest;

}  // namespace ligar::test

#include "comparison_figure_test.moc"
