#include "app/explorer/pages/network/neuron_page.h"

#include <QAction>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QScopedValueRollback>
#include <QSplitter>
#include <QTableView>

#include "app/explorer/pages/network/neuron_model.h"
#include "app/explorer/pages/parts/fit_pane.h"
#include "app/explorer/pages/parts/iteration_bar.h"
#include "app/explorer/pages/parts/iteration_view.h"
#include "widgets/controls/panel_parts.h"
#include "widgets/wording.h"

namespace ligar {

NeuronPage::NeuronPage(Workspace& workspace)
    : Page(workspace, "neuronPage", tr("Neurons")),
      model_(new NeuronModel(this)),
      heading_(new QLabel(this)),
      table_(new QTableView(this)) {
  heading_->setObjectName("neuronStanding");
  setUpTable();
  auto* all = new QVBoxLayout(new QWidget);
  all->setContentsMargins({});
  all->addWidget(heading_);
  all->addWidget(table_, 1);
  all->addWidget(new IterationBar(workspace.analysis, this));
  auto* one = new QVBoxLayout(new QWidget);
  one->setContentsMargins({});
  one->addLayout(addFacts());
  one->addWidget(new FitPane(workspace, this), 1);
  auto* layout = new QHBoxLayout(this);
  layout->setContentsMargins(0, 6, 0, 0);
  layout->addWidget(splitter(Qt::Horizontal, {all->parentWidget(), one->parentWidget()}));
  followResults();
}

void NeuronPage::setUpTable() {
  table_->setObjectName("neuronTable");
  table_->setAccessibleName(tr("Neurons"));
  table_->setModel(model_);
  styleAsList(*table_);
  table_->setSelectionMode(QAbstractItemView::SingleSelection);
  table_->verticalHeader()->hide();
  table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
  QHeaderView* header = table_->horizontalHeader();
  header->setSectionResizeMode(QHeaderView::Stretch);
  header->setSectionResizeMode(NeuronModel::Epsilon, QHeaderView::Fixed);
  header->resizeSection(NeuronModel::Epsilon, fontMetrics().horizontalAdvance("0.00000000"));
  header->setHighlightSections(false);
  header->setSortIndicator(NeuronModel::Degree, Qt::DescendingOrder);
  table_->setSortingEnabled(true);
  // Headers cannot take the focus, so the keyboard sorts by the current cell's column.
  QAction* sort = table_->addAction(tr("&Sort by This Column"), Qt::Key_S, this, [this, header] {
    const int column = std::max(0, table_->currentIndex().column());
    const bool reverse = header->sortIndicatorSection() == column &&
                         header->sortIndicatorOrder() == Qt::AscendingOrder;
    header->setSortIndicator(column, reverse ? Qt::DescendingOrder : Qt::AscendingOrder);
  });
  sort->setShortcutContext(Qt::WidgetShortcut);
  table_->setContextMenuPolicy(Qt::ActionsContextMenu);
  connect(header, &QHeaderView::sortIndicatorChanged, this, &NeuronPage::showSelection);
  connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
          [this](const QItemSelection& rows) {
            if (following_ || rows.isEmpty()) return;
            workspace_.document.select(model_->neuronAt(rows.front().top()));
          });
}

QLayout* NeuronPage::addFacts() {
  const QStringList captions{
      tr("Range from <i>l</i>"),         tr("Range to <i>u</i>"),
      tr("Lipschitz constant <i>L</i>"), tr("Allocated error ε"),
      tr("Estimated degree <i>C</i>/ε"), tr("Asymptote <i>d</i><sub>∞</sub>")};
  auto* grid = new QGridLayout;
  grid->setVerticalSpacing(2);
  for (int fact = 0; fact < captions.size(); ++fact) {
    QLabel* caption = captions_.emplace_back(new QLabel(captions[fact], this));
    QLabel* value = facts_.emplace_back(new QLabel(this));
    value->setObjectName("neuronFact");
    value->setMinimumWidth(fontMetrics().horizontalAdvance("-0.000000"));
    const QVariant tip =
        model_->headerData(NeuronModel::Lower + fact, Qt::Horizontal, Qt::ToolTipRole);
    for (QLabel* label : {caption, value}) label->setToolTip(tip.toString());
    grid->addWidget(caption, fact / 2, 2 * (fact % 2));
    grid->addWidget(value, fact / 2, 2 * (fact % 2) + 1);
  }
  return grid;
}

void NeuronPage::redraw() {
  const Analysis::View view = workspace_.analysis.view();
  const Network* network = workspace_.document.inputs().network.get();
  model_->show(network, view.iteration);
  const auto hasRelu = [](const Layer& layer) {
    return layer.activation->name() == relu()->name();
  };
  table_->setColumnHidden(NeuronModel::ColumnCount - 1,
                          network != nullptr && std::ranges::none_of(network->layers, hasRelu));
  heading_->setText(view.iteration
                        ? "<b>" + standingName(view.standing) + "</b> &nbsp;" + viewNote(view)
                        : tr("No result yet"));
  showSelection();
}

void NeuronPage::showSelection() {
  const auto& subject = workspace_.fit.subject();
  const int row = subject ? model_->rowOf(subject->id) : -1;
  const QModelIndex current = table_->currentIndex();
  if (row != current.row()) {
    const QScopedValueRollback guard(following_, true);
    table_->setCurrentIndex(model_->index(row, std::max(0, current.column())));
  }
  int column = NeuronModel::Lower;
  for (QLabel* fact : facts_)
    fact->setText("<b>" + model_->index(row, column++).data().toString() + "</b>");
  if (subject) captionFor(*subject->activation);
}

void NeuronPage::captionFor(const Activation& activation) {
  captions_[NeuronModel::Degree - NeuronModel::Lower]->setText(
      activation.isPiecewiseLinear() ? tr("Estimated degree <i>C</i>/ε") : tr("Sufficient degree"));
  for (QLabel* asymptote : {captions_.back(), facts_.back()})
    asymptote->setVisible(activation.name() == relu()->name());
}

}  // namespace ligar
