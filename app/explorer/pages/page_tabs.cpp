#include "app/explorer/pages/page_tabs.h"

#include <QBoxLayout>

namespace ligar {

PageTabs::PageTabs(Workspace& workspace, QWidget* parent)
    : QTabWidget(parent), workspace_(workspace) {
  connect(this, &QTabWidget::currentChanged, this, &PageTabs::verdictChanged);
}

Page& PageTabs::current() const {
  return *static_cast<Page*>(currentWidget());
}

void PageTabs::turn(int direction) {
  int index = currentIndex();
  do index = (index + direction + count()) % count();
  while (!isTabEnabled(index));
  setCurrentIndex(index);
}

void PageTabs::offer(Page& page) {
  const int index = addTab(&page, page.title());
  setTabToolTip(index, page.hint());
  const auto enable = [this, &page, index] {
    const bool suits = page.suits(workspace_.document.inputs());
    if (!suits && currentIndex() == index) setCurrentIndex(0);
    setTabEnabled(index, suits);
  };
  connect(&workspace_.document, &Document::inputsChanged, &page, enable);
  connect(&page, &Page::verdictChanged, this, &PageTabs::verdictChanged);
  enable();
}

PageGroup::PageGroup(Workspace& workspace, const char* objectName, const QString& title,
                     const QString& hint)
    : Page(workspace, objectName, title, hint), views_(new PageTabs(workspace, this)) {
  views_->setAccessibleName(title);
  views_->setDocumentMode(true);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(6, 6, 6, 6);
  layout->setSpacing(4);
  layout->addWidget(views_, 1);
  connect(views_, &PageTabs::verdictChanged, this, &Page::verdictChanged);
}

void PageGroup::addHeader(QWidget* header) {
  static_cast<QBoxLayout*>(layout())->insertWidget(0, header);
}

}  // namespace ligar
