#include "app/explorer/pages/what_if/pin_list.h"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QTreeWidget>
#include <algorithm>

#include "app/explorer/model/workspace.h"
#include "widgets/plot/colors.h"
#include "widgets/wording.h"

namespace ligar {
namespace {

constexpr int kLongestName = 80;
/// The name, the levels, the total degree and the accuracy come first.
constexpr int kAccuracyColumn = 3;

QStringList cellsOf(const ListedRun& listed) {
  const Run& run = listed.run;
  QStringList cells{QString::fromStdString(run.name), levelsText(run), degreeText(run),
                    accuracyText(listed.accuracy)};
  for (const ParameterText& parameter : parameterTexts(listed)) cells << parameter.value;
  const Iteration* best = run.certifiedIteration();
  return cells << (best != nullptr ? formatBound(best->certifiedError.value_or(0)) : "–");
}

QPushButton* buttonFor(QAction* action) {
  auto* button = new QPushButton(action->text());
  button->setObjectName(action->objectName() + "Button");
  button->setToolTip(QObject::tr("%1 (%2)").arg(
      action->toolTip(), action->shortcut().toString(QKeySequence::NativeText)));
  QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
  QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
  return button;
}

}  // namespace

PinList::PinList(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      workspace_(workspace),
      tree_(new QTreeWidget(this)),
      pin_(new QPushButton(tr("&Pin Run"), this)) {
  tree_->setObjectName("pins");
  tree_->setAccessibleName(tr("Current and pinned runs; the ticked ones are drawn"));
  tree_->setRootIsDecorated(false);
  tree_->setAllColumnsShowFocus(true);
  tree_->setEditTriggers(QAbstractItemView::NoEditTriggers);
  tree_->setContextMenuPolicy(Qt::ActionsContextMenu);
  tree_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
  QStringList headings{tr("Run"), tr("Levels"), tr("Total degree"), tr("Accuracy")};
  for (const ParameterText& parameter : parameterTexts({})) headings << parameter.name;
  tree_->setHeaderLabels(headings << tr("Certified error"));
  tree_->headerItem()->setToolTip(
      kAccuracyColumn, tr("Of the original network, on the test data or else on the samples"));
  tree_->headerItem()->setToolTip(0, tr("Tick the runs to draw. Double-click a pin to rename it."));
  tree_->header()->setMinimumSectionSize(fontMetrics().horizontalAdvance("0.00000"));
  tree_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);

  pin_->setObjectName("pinRunButton");
  pin_->setToolTip(tr("Keep the current run, once it is certified, to compare others with it"));
  connect(pin_, &QPushButton::clicked, &workspace, &Workspace::pinCurrentRun);
  addPinAction("renamePin", tr("Re&name"), tr("Give the pin another name"), Qt::Key_F2,
               &PinList::rename);
  addPinAction("restorePin", tr("Re&store"), tr("Go back to the pin’s network and parameters"),
               tr("Ctrl+Return"), &PinList::restore);
  addPinAction("removePin", tr("Rem&ove"), tr("Remove the pin; Undo brings it back"),
               QKeySequence::Delete, &PinList::remove);
  auto* buttons = new QVBoxLayout;
  buttons->addWidget(pin_);
  for (QAction* action : tree_->actions()) buttons->addWidget(buttonFor(action));
  auto* layout = new QHBoxLayout(this);
  layout->setContentsMargins({});
  layout->addWidget(tree_, 1);
  layout->addLayout(buttons);

  connect(tree_, &QTreeWidget::itemChanged, this, &PinList::acceptEdit);
  connect(tree_, &QTreeWidget::itemDoubleClicked, this, &PinList::rename);
  connect(tree_, &QTreeWidget::currentItemChanged, this, &PinList::enableActions);
  connect(&workspace.queue, &RunQueue::changed, this, &PinList::enableActions);
  connect(&workspace.document, &Document::inputsChanged, this, [this] { hiddenPins_.clear(); });
  enableActions();
}

void PinList::addPinAction(const char* name, const QString& text, const QString& tip,
                           const QKeySequence& key, void (PinList::*slot)()) {
  QAction* action = tree_->addAction(text, key, this, slot);
  action->setObjectName(name);
  action->setToolTip(tip);
  action->setShortcutContext(Qt::WidgetShortcut);
}

void PinList::showRuns(const std::vector<ListedRun>& runs) {
  // Rows are changed in place, so that arriving results do not end a renaming.
  const QScopedValueRollback filling(filling_, true);
  const int count = static_cast<int>(runs.size());
  while (tree_->topLevelItemCount() > count) delete tree_->takeTopLevelItem(count);
  for (int row = 0; row < count; ++row) {
    QTreeWidgetItem* item = tree_->topLevelItem(row);
    if (item == nullptr) {
      item = new QTreeWidgetItem(tree_);
      if (row > 0) item->setFlags(item->flags() | Qt::ItemIsEditable);
      tree_->setCurrentItem(item);
    }
    const QStringList cells = cellsOf(runs[row]);
    for (int column = 0; column < cells.size(); ++column) item->setText(column, cells[column]);
    QFont bold;
    bold.setBold(true);
    item->setFont(1, bold);
    // Another network's neurons have no place in these plots.
    const bool drawable = runs[row].onOpenInputs;
    item->setData(0, Qt::CheckStateRole,
                  drawable ? QVariant(overlaid(row) ? Qt::Checked : Qt::Unchecked) : QVariant());
    item->setData(0, Qt::DecorationRole, drawable ? seriesColor(row, palette()) : QVariant());
  }
  showColumns(runs);
  enableActions();
}

void PinList::showColumns(const std::vector<ListedRun>& runs) {
  const auto differs = [this](int column) {
    for (int row = 1; row < tree_->topLevelItemCount(); ++row)
      if (tree_->topLevelItem(row)->text(column) != tree_->topLevelItem(0)->text(column))
        return true;
    return false;
  };
  int column = kAccuracyColumn;
  tree_->setColumnHidden(column, std::ranges::none_of(runs, [](const ListedRun& listed) {
                           return listed.accuracy.has_value();
                         }));
  for (const ParameterText& parameter : parameterTexts({})) {
    ++column;
    tree_->setColumnHidden(column, !parameter.isBasic && !differs(column));
  }
}

bool PinList::overlaid(std::size_t row) const {
  return row == 0 ? !currentHidden_
                  : !holdsRequest(hiddenPins_, workspace_.document.pins()[row - 1]);
}

std::optional<std::size_t> PinList::chosenPin() const {
  const int row = tree_->currentIndex().row();
  if (row < 1 || row > std::ssize(workspace_.document.choices().listedPins())) return std::nullopt;
  return row - 1;
}

void PinList::enableActions() {
  pin_->setEnabled(workspace_.canPin());
  for (QAction* action : tree_->actions()) action->setEnabled(chosenPin().has_value());
}

void PinList::acceptEdit(QTreeWidgetItem* item) {
  if (filling_) return;
  const int row = tree_->indexOfTopLevelItem(item);
  const bool hidden = item->checkState(0) == Qt::Unchecked;
  if (row == 0) {
    currentHidden_ = hidden;
  } else {
    if (row <= std::ssize(workspace_.document.pins())) {
      const Run& pin = workspace_.document.pins()[row - 1];
      std::erase_if(hiddenPins_, [&](const Run& run) { return sameRun(run, pin); });
      if (hidden) hiddenPins_.push_back(pin.request());
    }
    const QString name = item->text(0).simplified().left(kLongestName);
    if (!name.isEmpty()) workspace_.document.renamePin(row - 1, name.toStdString());
  }
  emit overlayChanged();
}

void PinList::rename() {
  if (chosenPin()) tree_->editItem(tree_->currentItem(), 0);
}

void PinList::restore() {
  const auto index = chosenPin();
  if (!index) return;
  const auto [run, inputs] = workspace_.document.choices().listedPins()[*index];
  if (inputs != nullptr) return workspace_.loader.restore(inputs->sources, run->request());
  workspace_.document.goTo(run->request());
}

void PinList::remove() {
  if (const auto index = chosenPin()) workspace_.document.removePin(*index);
}

}  // namespace ligar
