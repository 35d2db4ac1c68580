#include "app/explorer/shell/advice_list.h"

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

#include "app/explorer/model/workspace.h"
#include "widgets/controls/panel_parts.h"
#include "widgets/wording.h"

namespace ligar {

AdviceList::AdviceList(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), rows_(new QGridLayout(this)) {
  setObjectName("advice");
  rows_->setContentsMargins({});
  rows_->setVerticalSpacing(4);
  rows_->setColumnStretch(0, 1);
  connect(&workspace.design, &DesignJob::changed, this, &AdviceList::refresh);
  refresh();
}

void AdviceList::refresh() {
  const std::vector<Advice> before = std::exchange(shown_, adviceFor(workspace_));
  if (std::ranges::equal(before, shown_, {}, &Advice::text, &Advice::text)) return;
  for (QWidget* part : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
    // A button may be in the midst of its click.
    part->hide();
    part->setObjectName({});
    part->deleteLater();
  }
  if (shown_.empty()) return;
  auto* heading = new QLabel("<b>" + tr("What to change") + "</b>", this);
  rows_->addWidget(heading, 0, 0, 1, 2);
  for (int index = 0; index < std::ssize(shown_); ++index) {
    const Advice& advice = shown_[index];
    QLabel* text = verdictLabel(advice.key + "Text", this);
    text->setText(advice.text);
    text->setAlignment(Qt::AlignVCenter);
    rows_->addWidget(text, index + 1, 0, 1, advice.button.isEmpty() ? 2 : 1);
    if (advice.button.isEmpty()) continue;
    auto* button = new QToolButton(this);
    button->setObjectName(advice.key);
    button->setText(advice.button);
    button->setAccessibleDescription(plainText(advice.text));
    button->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
    rows_->addWidget(button, index + 1, 1);
    connect(button, &QToolButton::clicked, this, [this, index] {
      // Following it replaces the list.
      const std::function<void()> follow = shown_.at(index).follow;
      follow();
    });
  }
}

}  // namespace ligar
