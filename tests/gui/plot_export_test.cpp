#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTest>

#include "tests/gui/test_registry.h"
#include "widgets/figures/paper_figures.h"
#include "widgets/plot/plot_widget.h"
#include "widgets/wording.h"

namespace ligar::test {

class PlotExportTest : public QObject {
  Q_OBJECT

  std::unique_ptr<PlotWidget> plot_;

  void saveAs(const QString& path) {
    plot_->findChild<QPushButton*>("save")->click();
    QFileDialog* files = plot_->findChildren<QFileDialog*>().back();
    emit files->fileSelected(path);
    files->close();
  }

 private slots:
  void init() {
    plot_ = std::make_unique<PlotWidget>();
    const LayerSeries series{richLabel("a_b&c%<i>"), {{3, 1, 2}, {5, 4}}};
    plot_->setFigure(allocationFigure({&series, 1}, LayerStyle::Neurons));
    plot_->resize(600, 400);
    plot_->show();
    plot_->activateWindow();
    plot_->setFocus();
    QVERIFY(QTest::qWaitForWindowActive(plot_.get()));
  }

  void cleanup() { plot_.reset(); }

  void keysSelectZoomAndReset() {
    connect(plot_.get(), &PlotWidget::neuronClicked, this, [this](NeuronId id) {
      Figure figure = plot_->figure();
      figure.selected = id;
      plot_->setFigure(figure);
    });
    for (const auto& [key, id] : {std::pair{Qt::Key_Right, NeuronId{0, 1}},
                                  {Qt::Key_Right, {0, 2}},
                                  {Qt::Key_Up, {1, 1}}}) {
      QTest::keyClick(plot_.get(), key);
      QVERIFY(plot_->figure().selected == id);
    }
    const DataPoint point = plot_->figure().series[0].points[0];
    const QPoint before = plot_->positionOf(point);
    QTest::keyClick(plot_.get(), Qt::Key_Plus);
    QVERIFY(plot_->positionOf(point) != before);
    QTest::keyClick(plot_.get(), Qt::Key_Home);
    QCOMPARE(plot_->positionOf(point), before);
  }

  void copiesDataWithTheUsersText() {
    QTest::keyClick(plot_.get(), Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
    QVERIFY(QApplication::clipboard()->text().contains("a_b&c%<i>,Error ε,2,1,5\n"));
  }

  void dialogPreviewsExplainsAndSaves() {
    QTest::keyClick(plot_.get(), Qt::Key_E, Qt::ControlModifier);
    auto* preview = plot_->findChild<QLabel*>("preview");
    QVERIFY(preview != nullptr);
    const QSize column = preview->pixmap().size();
    plot_->findChild<QComboBox*>("size")->setCurrentIndex(1);
    QVERIFY(preview->pixmap().height() < column.height());

    const QTemporaryDir folder;
    saveAs(folder.filePath("absent/f.png"));
    auto* message = plot_->findChild<QMessageBox*>();
    QVERIFY(message != nullptr && message->text().contains("cannot be written"));
    message->accept();
    saveAs(folder.filePath("f.png"));
    QCOMPARE(QImage(folder.filePath("f.png")).width(), 2102);  // 178 mm at 300 dpi
  }
};

const RegisterTest<PlotExportTest> kPlotExportTest;

}  // namespace ligar::test

#include "plot_export_test.moc"
