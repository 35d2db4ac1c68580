#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QPushButton>

#include "core/study/study_file.h"
#include "tests/gui/explorer_driver.h"
#include "tests/gui/test_registry.h"

namespace ligar::test {

class ExportEditsTest : public QObject {
  Q_OBJECT

  std::unique_ptr<ExplorerDriver> ui_;

  void openDialog(const QString& plot) {
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    ui_->find<PlotWidget>(plot).exportFigure();
  }
  void type(const QString& field, const QString& text) {
    ui_->find<QLineEdit>(field).setText(text);
  }
  void close() { ui_->find<QDialog>("exportDialog").reject(); }
  const ExportChoices& choices() const { return ui_->document().choices().exports; }

 private slots:
  void init() {
    ui_ = std::make_unique<ExplorerDriver>();
    QVERIFY(ui_->openSmall());
    ui_->showPage("figure4Page");
    QVERIFY(ui_->finish());
  }
  void cleanup() { ui_.reset(); }

  void editsReachTheFileAndTheStudy() {
    openDialog("figure4b");
    type("yLabel", "Slope L & more");
    type("yUpper", "1e3");
    type("series2", "small");
    type("note", "");
    ui_->find<QComboBox>("legend").setCurrentIndex(static_cast<int>(LegendPlace::BottomLeft));
    ui_->find<QComboBox>("typeface").setCurrentIndex(static_cast<int>(Typeface::Serif));
    ui_->find<QCheckBox>("asPair").click();
    QCOMPARE(ui_->find<QLineEdit>("series2").text(), "small");
    ui_->find<QComboBox>("size").setCurrentIndex(0);
    ui_->find<QComboBox>("format").setCurrentIndex(3);
    ui_->find<QPushButton>("copyCaption").click();
    QVERIFY(QApplication::clipboard()->text().contains("(b) Lipschitz constants"));
    QVERIFY(QApplication::clipboard()->text().contains(R"($\delta_\varepsilon$ = 0.1)"));
    const auto file = ui_->save("pair.tex", "");
    QTest::keyClick(&ui_->find<QLineEdit>("series2"), Qt::Key_Return);
    ui_->choose(toText(file));
    const QString latex = QString::fromStdString(readBytes(file));
    for (const char* part : {R"(ylabel={Slope \textit{L} \& more})", "ymax=1000,",
                             "legend pos=south west", R"(\rmfamily)"})
      QVERIFY2(latex.contains(part), part);
    QCOMPARE(latex.count("{{small}}"), 2);
    QCOMPARE(latex.count("one pass at"), 1);

    QVERIFY(ui_->document().hasUnsavedWork());
    const auto study = ui_->saveAs(file.parent_path() / "edits.ligar");
    QVERIFY(readStudy(study).exports == choices());
    QCOMPARE(choices().editsOf("figure4").size.value().height, 124);
    openDialog("figure4b");
    QCOMPARE(ui_->find<QLineEdit>("yUpper").text(), "1000");
    ui_->find<QPushButton>("resetEdits").click();
    close();
    QVERIFY(choices().names.empty() && !choices().editsOf("figure4b").y.label);
    ui_->trigger("undo");
    QVERIFY(readStudy(study).exports == choices());
  }

  void badLimitsAreExplainedAndLoseNothing() {
    openDialog("figure4a");
    type("xLabel", "Stratum");
    const auto& save = ui_->find<QPushButton>("save", &ui_->find<QDialog>("exportDialog"));
    for (const auto& [limit, cause] :
         {std::pair{"0", "logarithmic"}, {"1e99", "cannot run"}, {"ten", "no number"}}) {
      type("yLower", limit);
      QVERIFY2(!save.isEnabled() && ui_->text("preview").contains(cause), limit);
    }
    type("yLower", "");
    QVERIFY(save.isEnabled());
    close();
    QVERIFY(choices().editsOf("figure4a").x.label == "Stratum");
  }
};

const RegisterTest<ExportEditsTest> kExportEditsTest;

}  // namespace ligar::test

#include "export_edits_test.moc"
