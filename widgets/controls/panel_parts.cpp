#include "widgets/controls/panel_parts.h"

#include <QAbstractSpinBox>
#include <QAction>
#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QSplitter>
#include <QTableView>
#include <QToolButton>

#include "widgets/wording.h"

namespace ligar {

void styleAsCard(QFrame& frame) {
  frame.setFrameShape(QFrame::StyledPanel);
  frame.setBackgroundRole(QPalette::Base);
  frame.setAutoFillBackground(true);
}

QString emphasised(const QString& html, const QColor& color) {
  return QString("<b style='color:%1'>%2</b>").arg(color.name(), html);
}

QString headlineText(const QString& html, const QColor& color) {
  return "<big>" + emphasised(html, color) + "</big>";
}

QLabel* plainLabel(const QString& objectName, QWidget* parent) {
  auto* label = new QLabel(parent);
  label->setObjectName(objectName);
  label->setTextFormat(Qt::PlainText);
  label->setWordWrap(true);
  return label;
}

QLabel* verdictLabel(const QString& objectName, QWidget* parent) {
  QLabel* label = plainLabel(objectName, parent);
  label->setTextFormat(Qt::RichText);
  label->setAlignment(Qt::AlignTop);
  label->setTextInteractionFlags(Qt::TextSelectableByMouse);
  return label;
}

QPushButton* pushButton(const QString& objectName, const QString& text, const QString& help,
                        QWidget* parent) {
  auto* button = new QPushButton(text, parent);
  button->setObjectName(objectName);
  button->setToolTip(help);
  return button;
}

QSplitter* splitter(Qt::Orientation orientation, const QList<QWidget*>& parts) {
  // Sizes beyond the room are taken as shares.
  constexpr int kShare = 10'000;
  auto* split = new QSplitter(orientation);
  split->setChildrenCollapsible(false);
  for (QWidget* part : parts) split->addWidget(part);
  split->setSizes(QList<int>(parts.size(), kShare));
  return split;
}

QToolButton* disclosure(const QString& objectName, QWidget& content, QWidget* parent) {
  auto* more = new QToolButton(parent);
  more->setObjectName(objectName);
  more->setText(QObject::tr("More"));
  more->setCheckable(true);
  more->setAutoRaise(true);
  more->setArrowType(Qt::RightArrow);
  more->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
  content.hide();
  QObject::connect(more, &QToolButton::toggled, &content, [more, &content](bool open) {
    more->setArrowType(open ? Qt::DownArrow : Qt::RightArrow);
    content.setVisible(open);
  });
  return more;
}

void styleAsList(QTableView& table) {
  table.setSelectionBehavior(QAbstractItemView::SelectRows);
  table.setTabKeyNavigation(false);
  table.setShowGrid(false);
  table.setAlternatingRowColors(true);
}

QLabel* addField(QGridLayout& row, QWidget* field, const FieldLabel& label, int stretch) {
  field->setObjectName(label.objectName);
  field->setAccessibleName(plainText(label.caption));
  field->setToolTip(label.help);
  field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  field->setMinimumWidth(stretch * field->fontMetrics().height());
  if (auto* box = qobject_cast<QAbstractSpinBox*>(field)) box->setKeyboardTracking(false);
  auto* caption = new QLabel(label.caption, field->parentWidget());
  caption->setBuddy(field);
  caption->setToolTip(label.help);
  const int column = row.count() / 2;
  row.addWidget(caption, 0, column, Qt::AlignBottom);
  row.addWidget(field, 1, column);
  row.setColumnStretch(column, stretch);
  return caption;
}

void addInlineField(QBoxLayout& row, QWidget* field, const FieldLabel& label) {
  field->setObjectName(label.objectName);
  field->setAccessibleName(QString(label.caption).remove('&'));
  field->setToolTip(label.help);
  auto* caption = new QLabel(label.caption, field->parentWidget());
  caption->setBuddy(field);
  row.addWidget(caption);
  row.addWidget(field);
}

QAction* addSymbolButton(QWidget& bar, const QString& objectName, const QString& symbol,
                         const QString& name, const QKeySequence& shortcut) {
  QAction* action = bar.addAction(symbol, shortcut);
  action->setObjectName(objectName);
  action->setToolTip(QObject::tr("%1 (%2)").arg(name, shortcut.toString(QKeySequence::NativeText)));
  auto* button = new QToolButton(&bar);
  button->setDefaultAction(action);
  button->setAccessibleName(name);
  bar.layout()->addWidget(button);
  return action;
}

}  // namespace ligar
