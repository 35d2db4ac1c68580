#include "app/explorer/pages/what_if/changes_pane.h"

#include <QComboBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QTreeWidget>

#include "app/explorer/pages/what_if/compare_changes.h"
#include "core/study/run_description.h"
#include "widgets/controls/panel_parts.h"
#include "widgets/controls/table_widget.h"

namespace ligar {
namespace {

QComboBox* addRunBox(QBoxLayout& row, const char* name, const QString& text, const QString& tip) {
  auto* box = new QComboBox;
  addInlineField(row, box, {name, text, tip});
  box->setAccessibleName(tip);
  box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  box->setMinimumContentsLength(18);
  return box;
}

}  // namespace

ChangesPane::ChangesPane(TableWidget* neurons) : neurons_(neurons) {
  auto* layout = new QGridLayout(this);
  layout->setContentsMargins(0, 6, 0, 0);
  auto* row = new QHBoxLayout;
  layout->addLayout(row, 0, 0, 1, 2);
  from_ = addRunBox(*row, "compareFrom", tr("F&rom A"), tr("The run to start from"));
  to_ = addRunBox(*row, "compareTo", tr("&to B"), tr("The run to compare it with"));
  hint_ = plainLabel("compareHint", this);
  row->addWidget(hint_, 1);

  changes_ = new QTreeWidget;
  changes_->setObjectName("changes");
  changes_->setAccessibleName(tr("Parameters that differ, and results"));
  changes_->setRootIsDecorated(false);
  changes_->setAlternatingRowColors(true);
  changes_->setHeaderLabels({tr("Quantity"), "A", "B", tr("Change")});
  changes_->header()->setSectionResizeMode(QHeaderView::Stretch);
  changes_->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
  layout->addWidget(new QLabel(changes_->accessibleName()), 1, 0);
  layout->addWidget(changes_, 2, 0);
  neurons_->setAccessibleName(tr("Neurons whose estimated degree changed most"));
  layout->addWidget(new QLabel(neurons_->accessibleName()), 1, 1);
  layout->addWidget(neurons_, 2, 1);
  layout->setColumnStretch(0, 2);
  layout->setColumnStretch(1, 3);
  for (QComboBox* box : {from_, to_})
    connect(box, &QComboBox::activated, this, &ChangesPane::choiceChanged);
}

void ChangesPane::offerChoices(const std::vector<ListedRun>& runs) {
  const int count = static_cast<int>(runs.size());
  // A new or removed pin starts over, from the latest pin to the current run.
  if (from_->count() != count) {
    for (QComboBox* box : {from_, to_}) {
      box->clear();
      box->addItems(QStringList(count, QString()));
    }
    from_->setCurrentIndex(count - 1);
  }
  for (int row = 0; row < count; ++row) {
    for (QComboBox* box : {from_, to_})
      box->setItemText(row, QString::fromStdString(runs[row].run.name));
  }
}

void ChangesPane::showRuns(const std::vector<ListedRun>& runs, const Inputs& inputs) {
  offerChoices(runs);
  const ListedRun& first = runs[from_->currentIndex()];
  const ListedRun& second = runs[to_->currentIndex()];
  const bool sameNeurons = first.onOpenInputs && second.onOpenInputs;
  const Run from = sameNeurons ? first.run : Run();
  const Run to = sameNeurons ? second.run : Run();
  if (!sameNeurons) {
    hint_->setText(tr("Neurons are compared only on the open network and samples."));
  } else if (sameRun(from, to)) {
    hint_->setText(tr("Both have the same parameters. Move a slider, or choose another run."));
  } else if (from.certifiedIteration() == nullptr || to.certifiedIteration() == nullptr) {
    hint_->setText(tr("Results show once both runs are certified."));
  } else {
    hint_->clear();
  }
  const std::vector<QStringList> rows = changeRows(*inputs.network, first, second);
  const int count = static_cast<int>(rows.size());
  while (changes_->topLevelItemCount() > count) delete changes_->takeTopLevelItem(count);
  for (int row = 0; row < count; ++row) {
    QTreeWidgetItem* item = changes_->topLevelItem(row);
    if (item == nullptr) item = new QTreeWidgetItem(changes_);
    for (int column = 0; column < rows[row].size(); ++column)
      item->setText(column, rows[row][column]);
  }
  Table table = changedNeuronsTable(*inputs.network, from, to);
  table.parameters = describeRuns(*inputs.network, *inputs.samples, std::array{from, to});
  neurons_->setTable(std::move(table));
}

}  // namespace ligar
