#include <QDoubleSpinBox>
#include <QPushButton>
#include <QTreeWidget>

#include "core/study/study_file.h"
#include "tests/gui/explorer_driver.h"
#include "tests/gui/test_registry.h"

namespace ligar::test {

/// Pins across networks and studies.
class PinsTest : public QObject {
  Q_OBJECT

  std::unique_ptr<ExplorerDriver> ui_;

  QTreeWidget& list() const { return ui_->find<QTreeWidget>("pins"); }

  /// Empty if the column is hidden.
  QString cell(int row, const QString& heading) const {
    for (int column = 0; column < list().columnCount(); ++column) {
      if (list().headerItem()->text(column) == heading && !list().isColumnHidden(column))
        return list().topLevelItem(row)->text(column);
    }
    return {};
  }

  bool pin() const {
    if (!ui_->finish()) return false;
    ui_->trigger("pinRun");
    return ui_->finish();
  }

  bool restore(int row) const {
    list().setCurrentItem(list().topLevelItem(row));
    ui_->trigger("restorePin");
    return ui_->loaded();
  }

 private slots:
  void init() {
    ui_ = std::make_unique<ExplorerDriver>();
    ui_->find<QTabWidget>("compareTabs").setCurrentIndex(1);
    ui_->showPage("whatIfPage");
  }
  void cleanup() { ui_.reset(); }

  void aPinOutlastsItsNetworkAndBringsItBack() {
    ui_->window.open({.example = "spirals", .sampleOptions = {.limit = 20}});
    QVERIFY(pin());
    const Parameters pinned = ui_->document().parameters();
    const QStringList cells{cell(1, "Levels"), cell(1, "Accuracy"), cell(1, "Total degree")};
    QVERIFY(cells[0].toInt() > 0 && cells[1].endsWith("% of 400") && cell(1, "Network").isEmpty());

    QVERIFY(ui_->openSmall() && pin());
    const auto file = ui_->saveAs(ui_->folder / "two.ligar");
    ui_->trigger("newStudy");
    QVERIFY(ui_->finish() && !ui_->document().hasPins());
    ui_->drop({file});
    QVERIFY(ui_->finish());
    QCOMPARE(cell(1, "Network"), "small.onnx");
    QCOMPARE(cell(2, "Network"), "spirals");
    QCOMPARE((QStringList{cell(2, "Levels"), cell(2, "Accuracy"), cell(2, "Total degree")}), cells);

    QVERIFY(restore(2) && ui_->document().parameters() == pinned);
    QVERIFY(ui_->analysis().standing() == Standing::Certified && ui_->finish());
    QCOMPARE(cell(1, "Network"), "spirals");
    QCOMPARE(cell(2, "Network"), "small.onnx");
    QVERIFY(ui_->document().studyFile() == file && ui_->window.isWindowModified());
  }

  void aPinInANewStudyHasItsLevels() {
    ui_->showPage("overviewPage");
    QVERIFY(ui_->openSmall() && ui_->finish());
    ui_->trigger("newStudy");
    QVERIFY(pin() && ui_->document().pins().at(0).totalLevels() > 0);
  }

  void aNetworkThatChangedKeepsItsPinApart() {
    QVERIFY(ui_->openSmall() && pin());
    ui_->drop({ui_->saveNetwork("small.onnx", {4, 3, 2})});
    QVERIFY(ui_->finish() && ui_->document().pins().empty());
    QCOMPARE(cell(1, "Network"), "small.onnx (2)");
    QVERIFY(restore(1) && ui_->text("message").contains("has changed"));
    QCOMPARE(ui_->document().inputs().network->layers.size(), 1U);
    ui_->trigger("removePin");
    QVERIFY(!ui_->document().hasPins());
    ui_->trigger("undo");
    QVERIFY(ui_->document().hasPins());
  }

  void pinsThatWaitForSamplesAreUnsavedWork() {
    QVERIFY(ui_->openSmall() && pin());
    ui_->drop({ui_->saveNetwork("wider.onnx", {9, 3, 2})});
    QVERIFY(ui_->finish() && !ui_->document().inputs().complete());
    QCOMPARE(cell(1, "Network"), "small.onnx");
    QVERIFY(!ui_->window.close());
    ui_->answer(QMessageBox::Cancel);
  }

  void theListShowsEveryParameterThatDiffers() {
    QVERIFY(ui_->openSmall() && pin());
    QVERIFY(cell(1, "Coverage").isEmpty() && cell(1, "Margin").isEmpty());
    ui_->find<QDoubleSpinBox>("designMargin").setValue(40);
    QVERIFY(pin());
    ui_->find<QDoubleSpinBox>("coverage").setValue(75);
    QVERIFY(ui_->finish());
    QVERIFY(cell(0, "Coverage") == "0.75" && cell(1, "Margin") == "Automatic" &&
            cell(2, "Margin") == "40");
    QVERIFY(cell(2, "Levels").toInt() > cell(1, "Levels").toInt());
    QVERIFY(restore(1));
    QCOMPARE(ui_->find<QDoubleSpinBox>("designMargin").value(), 2.0);
  }

  void aRestoredPinFindsItsSavedSweep() {
    QVERIFY(ui_->openSmall());
    ui_->showPage("figure5Page");
    QVERIFY(pin());
    ui_->showPage("whatIfPage");
    ui_->type(Qt::Key_2, "0.05");
    QVERIFY(ui_->finish());
    for (const bool leavesTheNetwork : {false, true}) {
      if (leavesTheNetwork) ui_->window.open({.example = "spirals", .sampleOptions = {.limit = 2}});
      QVERIFY(ui_->finish());
      ui_->drop({ui_->saveAs(ui_->folder / "a.ligar")});
      QVERIFY(ui_->finish() && restore(1));
      ui_->showPage("figure5Page");
      QVERIFY(ui_->window.workspace().queue.missing().empty() && ui_->figure("figure5a").hasData());
      ui_->showPage("whatIfPage");
    }
  }

  void fiftyPinsLeaveThePlotsTheirRoom() {
    QVERIFY(ui_->openSmall() && ui_->finish());
    for (int count = 0; count < 50; ++count) {
      Run run = ui_->analysis().currentRun();
      run.name = "A run with a long name " + std::to_string(count);
      ui_->window.workspace().document.pin(run);
    }
    QVERIFY(ui_->finish());
    const auto& plot = ui_->find<PlotWidget>("comparedRanges");
    const Interval y = plot.figure().yRange();
    QVERIFY(plot.positionOf({1, y.lower}).y() - plot.positionOf({1, y.upper}).y() >
            plot.height() / 3);
  }

  void versionFourStillOpens() {
    ui_->drop({projectFile("tests/fixtures/study-4/a.ligar")});
    QVERIFY(ui_->finish() && list().topLevelItemCount() == 3);
    QVERIFY(cell(2, "Network") == "spirals" && cell(2, "Levels").toInt() > 0);
    QVERIFY(restore(2) && ui_->analysis().standing() == Standing::Certified);
  }
};

const RegisterTest<PinsTest> kPinsTest;

}  // namespace ligar::test

#include "pins_test.moc"
