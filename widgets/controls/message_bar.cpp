#include "widgets/controls/message_bar.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

#include "widgets/controls/panel_parts.h"

namespace ligar {

MessageBar::MessageBar(QWidget* parent) : QFrame(parent), label_(plainLabel("message", this)) {
  setObjectName("messageBar");
  setAccessibleName(tr("Problem"));
  setStyleSheet(
      "#messageBar { background: rgba(213, 94, 0, 15%); border: 1px solid #d55e00;"
      " border-radius: 4px }");
  label_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  label_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  QPushButton* dismiss = pushButton("dismiss", tr("Dismiss"), {}, this);
  connect(dismiss, &QPushButton::clicked, this, &QWidget::hide);
  auto* layout = new QHBoxLayout(this);
  layout->setContentsMargins(10, 4, 4, 4);
  layout->addWidget(label_, 1);
  layout->addWidget(dismiss);
  hide();
}

void MessageBar::showMessage(const QString& plainText) {
  label_->setText(plainText);
  show();
}

}  // namespace ligar
