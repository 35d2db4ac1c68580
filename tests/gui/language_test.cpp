#include "app/explorer/shell/language.h"

#include <QAction>
#include <QMessageBox>
#include <QScopeGuard>
#include <QSettings>
#include <QTabWidget>
#include <QTest>

#include "app/explorer/pages/page_tabs.h"
#include "app/explorer/shell/main_window.h"
#include "tests/gui/explorer_driver.h"
#include "tests/gui/test_registry.h"
#include "widgets/export/figure_edits.h"
#include "widgets/wording.h"

namespace ligar::test {

class LanguageTest : public QObject {
  Q_OBJECT

  static QString firstTab(const QLocale& locale) {
    const Translation translation(locale);
    return MainWindow().findChild<QTabWidget*>("pages")->tabText(0);
  }

  static void expectEnglishBesideGerman(const ExportSource& source) {
    const auto text = [&](bool translated, FigureFormat format) {
      const auto [figure, options] = applyEdits({&source, 1}, {.translated = translated});
      return QString::fromStdString(exportFigure(figure, format, options));
    };
    QVERIFY2(source.english.title != source.translated.title ||
                 source.english.y.label != source.translated.y.label ||
                 source.english.x.label != source.translated.x.label,
             source.name.c_str());
    QStringList words{source.english.noteAndRemark(), source.english.caption.join(' ')};
    for (const Series& series : source.english.series)
      words << series.name << QStringList(series.labels.begin(), series.labels.end());
    QVERIFY2(!words.join(' ').contains(QRegularExpression("\\d,\\d|[äöüß]")),
             qPrintable(words.join(' ')));
    QVERIFY(!text(false, FigureFormat::Pgfplots).contains("use comma"));
    QVERIFY(text(true, FigureFormat::Pgfplots).contains("use comma"));
    // The data keep their decimal points, and so their columns.
    QCOMPARE(
        text(true, FigureFormat::Csv).count(QRegularExpression(",-?\\d+\\.\\d+(e-?\\d+)?\n")),
        text(false, FigureFormat::Csv).count(QRegularExpression(",-?\\d+\\.\\d+(e-?\\d+)?\n")));
  }

 private slots:
  void theLocaleChoosesTheLanguage() {
    QCOMPARE(firstTab(QLocale("de_AT")), "Übersicht");
    QCOMPARE(firstTab(QLocale("zh_CN")), "概览");
    QCOMPARE(firstTab(QLocale("fr_FR")), "Overview");
  }

  void qtsDialogsFollow() {
    const Translation translation(QLocale("de"));
    QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "Abbrechen");
  }

  void theMenusChoiceAppliesAtOnceAndLosesNothing() {
    const auto forget = qScopeGuard([] { QSettings().remove("view/language"); });
    ExplorerDriver ui;
    QVERIFY(ui.openSmall());
    ui.trigger("pinRun");
    ui.type(Qt::Key_3, "0.5");
    ui.showPage("samplesPage");
    QVERIFY(ui.finish());
    const Budget* budget = ui.analysis().budget();
    ui.trigger("language_de");
    QTRY_COMPARE(ui.find<QTabWidget>("pages").tabText(0), "Übersicht");
    QVERIFY(ui.text("standing").contains("Zertifiziert") && ui.find<QAction>("save").isEnabled());
    QTRY_VERIFY(ui.find<QWidget>("samplesPage").isVisible());
    QVERIFY(ui.analysis().budget() == budget && ui.document().pins().size() == 1);
    ui.type(Qt::Key_3, "0.25");
    QCOMPARE(ui.document().parameters().budget.outputTolerance, 0.25);
    QCOMPARE(firstTab(chosenLanguage()), "Übersicht");
    ui.trigger("language_en");
    QTRY_COMPARE(ui.find<QTabWidget>("pages").tabText(0), "Overview");
  }

  void aLessonKeepsItsStateInAnotherLanguage() {
    const auto forget = qScopeGuard([] { QSettings().remove("view/language"); });
    ExplorerDriver ui;
    ui.trigger("guidedLesson");
    QVERIFY(ui.settle());
    ui.type(Qt::Key_3, "0.25");
    ui.trigger("language_zh_CN");
    QTRY_COMPARE(ui.find<QTabWidget>("pages").tabText(0), "概览");
    QVERIFY(ui.settle() && ui.find<QWidget>("lessonPanel").isVisible());
    QCOMPARE(ui.document().parameters().budget.outputTolerance, 0.25);
  }

  void everyPlotExportsInEnglishUnlessAsked() {
    const auto restore = qScopeGuard([] { QLocale::setDefault(QLocale::c()); });
    const Translation translation(QLocale("de_DE"));
    QLocale::setDefault(QLocale("de_DE"));
    ExplorerDriver ui;
    QVERIFY(ui.openSmall());
    ui.trigger("pinRun");
    int checked = 0;
    for (Page* page : ui.window.findChildren<Page*>()) {
      // That page starts to train when it is shown.
      if (qobject_cast<PageGroup*>(page) || page->findChild<QWidget*>("uldLossPlot") ||
          !page->suits(ui.document().inputs()))
        continue;
      ui.showPage(page->objectName());
      QVERIFY(ui.finish());
      for (PlotWidget* plot : page->findChildren<PlotWidget*>()) {
        if (!plot->isVisible() || plot->objectName().isEmpty()) continue;
        if (plot->objectName().startsWith("figure3")) QTRY_VERIFY(plot->figure().hasData());
        if (!plot->figure().hasData()) continue;
        emit ui.window.workspace().redrawDue();  // A result may still wait to be drawn.
        const Figure shown = plot->figure();
        for (const ExportSource& source : plot->exportSources()) {
          if (source.name != plot->objectName().toStdString()) continue;
          expectEnglishBesideGerman(source);
          ++checked;
        }
        QVERIFY2(plot->figure() == shown, qPrintable(plot->objectName()));
      }
    }
    QVERIFY(checked > 20);
    QVERIFY(ui.text("standing").contains("Zertifiziert"));
  }
};

const RegisterTest<LanguageTest> kLanguageTest;

}  // namespace ligar::test

#include "language_test.moc"
