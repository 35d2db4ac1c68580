#include <QListWidget>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>

#include "tests/gui/explorer_driver.h"
#include "tests/gui/test_registry.h"

namespace ligar::test {

class ManualTest : public QObject {
  Q_OBJECT

 private slots:
  void everyPageOpensWithItsPicturesAndLinks() {
    const ExplorerDriver ui;
    ui.trigger("openManual");
    auto& pages = ui.find<QTextBrowser>("manualPages");
    auto& contents = ui.find<QListWidget>("manualContents");
    QVERIFY(pages.isVisible() && pages.toPlainText().startsWith("LiGAR Explorer"));
    QCOMPARE(contents.count(), QDir(":/manual/docs").entryList({"*.md"}).size() + 1);
    for (int row = 0; row < contents.count(); ++row) {
      contents.setCurrentRow(row);
      QVERIFY(pages.document()->begin().blockFormat().headingLevel() == 1);
      for (const QTextFormat& format : pages.document()->allFormats()) {
        const QString link = format.isImageFormat() ? format.toImageFormat().name()
                                                    : format.toCharFormat().anchorHref();
        const QUrl target = pages.source().resolved(link);
        if (link.isEmpty() || link.startsWith('#') || target.scheme() != "qrc") continue;
        QVERIFY2(QFile::exists(':' + target.path()), qPrintable(link));
      }
    }
    contents.setCurrentRow(0);
    emit pages.anchorClicked(QUrl("docs/designs.md#verifying"));
    QCOMPARE(contents.currentItem()->text(), "Designs");
    QCOMPARE(pages.cursorForPosition({20, 8}).block().text(), "Verifying");
    QVERIFY(pages.toPlainText().contains("--form classic|best"));
  }
};

const RegisterTest<ManualTest> kManualTest;

}  // namespace ligar::test

#include "manual_test.moc"
