#include "app/explorer/shell/manual_window.h"

#include <QAction>
#include <QBoxLayout>
#include <QDesktopServices>
#include <QDialog>
#include <QFile>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace ligar {
namespace {

constexpr int kPictureWidth = 780;

QUrl manualPage(const QString& path) {
  return {"qrc:/manual/" + path};
}

/// Qt reads Markdown, but gives its headings no anchors and its pictures no bounds.
class ManualPages : public QTextBrowser {
 public:
  ManualPages() {
    setObjectName("manualPages");
    setOpenLinks(false);
    document()->setDocumentMargin(18);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
      const QUrl target = source().resolved(link);
      if (target.scheme() == "qrc") return setSource(target);
      QDesktopServices::openUrl(target);
    });
  }

 protected:
  void doSetSource(const QUrl& page, QTextDocument::ResourceType type) override {
    QTextBrowser::doSetSource(page, type);
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
      polish(block);
    for (QTextFrame* frame : document()->rootFrame()->childFrames())
      if (auto* table = qobject_cast<QTextTable*>(frame)) polish(*table);
    // Qt leaves the backslash of a table's bar where that is within code.
    for (QTextCursor bar; !(bar = document()->find("\\|", bar)).isNull();) bar.insertText("|");
    cursor.endEditBlock();
    if (page.hasFragment()) scrollToAnchor(page.fragment());
  }

 private:
  static void polish(const QTextBlock& block) {
    QTextCursor cursor(block);
    if (QTextBlockFormat heading = block.blockFormat(); heading.headingLevel() > 0) {
      static const QRegularExpression punctuation(R"([^\w\- ])",
                                                  QRegularExpression::UseUnicodePropertiesOption);
      heading.setTopMargin(16);
      heading.setBottomMargin(6);
      cursor.setBlockFormat(heading);
      QTextCharFormat anchor;
      anchor.setAnchor(true);
      anchor.setAnchorNames({block.text().toLower().remove(punctuation).replace(' ', '-')});
      cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
      return cursor.mergeCharFormat(anchor);
    }
    cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
    if (QTextImageFormat picture = cursor.charFormat().toImageFormat();
        picture.isValid() && block.length() > 1) {
      picture.setWidth(kPictureWidth);
      cursor.setCharFormat(picture);
    }
  }

  void polish(QTextTable& table) const {
    QTextTableFormat format = table.format();
    format.setBorder(1);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderCollapse(true);
    format.setBorderBrush(palette().mid());
    format.setCellPadding(4);
    format.setTopMargin(6);
    format.setBottomMargin(6);
    table.setFormat(format);
  }

  QVariant loadResource(int type, const QUrl& name) override {
    if (type != QTextDocument::ImageResource) return QTextBrowser::loadResource(type, name);
    // The document would scale it without smoothing.
    return QImage::fromData(QTextBrowser::loadResource(type, name).toByteArray())
        .convertToFormat(QImage::Format_RGB32)
        .scaledToWidth(qRound(kPictureWidth * devicePixelRatio()), Qt::SmoothTransformation);
  }
};

/// The README, and then the pages of its table.
QListWidget* newContents() {
  auto* contents = new QListWidget;
  contents->setObjectName("manualContents");
  contents->setAccessibleName(QObject::tr("Contents"));
  const auto add = [contents](const QString& title, const QString& path) {
    (new QListWidgetItem(title, contents))->setData(Qt::UserRole, manualPage(path));
  };
  add("LiGAR Explorer", "README.md");
  QFile readme(":/manual/README.md");
  readme.open(QIODevice::ReadOnly);
  const QRegularExpression row(R"(\n\| \[(.+?)\]\((docs/.+?)\))");
  for (const QRegularExpressionMatch& page : row.globalMatch(QString::fromUtf8(readme.readAll())))
    add(page.captured(1), page.captured(2));
  contents->setFixedWidth(contents->sizeHintForColumn(0) + 30);
  return contents;
}

}  // namespace

QWidget* newManual(QWidget& window) {
  auto* manual = new QDialog(&window, Qt::Window);
  manual->setObjectName("manual");
  manual->setWindowTitle(QObject::tr("Manual"));
  manual->setAttribute(Qt::WA_DeleteOnClose);
  auto* pages = new ManualPages;
  pages->setAccessibleName(manual->windowTitle());
  QListWidget* contents = newContents();
  QObject::connect(contents, &QListWidget::currentItemChanged, pages,
                   [pages](const QListWidgetItem* item) {
                     if (item != nullptr) pages->setSource(item->data(Qt::UserRole).toUrl());
                   });
  QObject::connect(pages, &QTextBrowser::sourceChanged, contents, [contents](const QUrl& page) {
    const QSignalBlocker blocker(contents);
    const QModelIndexList found =
        contents->model()->match(contents->model()->index(0, 0), Qt::UserRole,
                                 page.adjusted(QUrl::RemoveFragment), 1, Qt::MatchExactly);
    contents->setCurrentIndex(found.value(0));
  });
  auto* sought = new QLineEdit;
  sought->setPlaceholderText(QObject::tr("Find on this page"));
  sought->setAccessibleName(sought->placeholderText());
  QObject::connect(sought, &QLineEdit::returnPressed, pages, [pages, sought] {
    if (pages->find(sought->text())) return;
    pages->moveCursor(QTextCursor::Start);
    pages->find(sought->text());
  });
  manual->addAction({}, QKeySequence::Find, sought, qOverload<>(&QWidget::setFocus));
  auto* layout = new QGridLayout(manual);
  layout->addWidget(contents, 0, 0, 2, 1);
  layout->addWidget(pages, 0, 1);
  layout->addWidget(sought, 1, 1);
  manual->resize(contents->width() + kPictureWidth + 100, 680);
  contents->setCurrentRow(0);
  return manual;
}

}  // namespace ligar
