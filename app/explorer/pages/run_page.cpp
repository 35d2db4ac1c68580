#include "app/explorer/pages/run_page.h"

#include <QComboBox>
#include <algorithm>

#include "core/study/run_description.h"
#include "widgets/controls/table_widget.h"

namespace ligar {
namespace {

std::optional<NeuronId> neuronInRow(const Table& table, std::size_t row) {
  const auto indexIn = [&](const char* key) -> std::optional<std::size_t> {
    const auto column = std::ranges::find(table.columns, key, &Column::key);
    if (column == table.columns.end() || row >= table.rows.size()) return std::nullopt;
    const auto* number = std::get_if<std::size_t>(&table.rows[row][column - table.columns.begin()]);
    return number != nullptr ? std::optional(*number - 1) : std::nullopt;
  };
  const auto layer = indexIn("layer");
  const auto neuron = indexIn("neuron");
  return layer && neuron ? std::optional(NeuronId{*layer, *neuron}) : std::nullopt;
}

}  // namespace

RunPage::RunPage(Workspace& workspace, const char* objectName, const QString& title,
                 const QString& hint)
    : Page(workspace, objectName, title, hint) {
  followResults();
  connect(&workspace.document, &Document::selectionChanged, this, &RunPage::refresh);
}

void RunPage::setLayerStyle(LayerStyle style) {
  if (styleBox_ != nullptr) styleBox_->setCurrentIndex(static_cast<int>(style));
  Page::setLayerStyle(style);
}

std::vector<Run> RunPage::request(std::vector<Run> runs, RunParts first, RunParts all) {
  const Document& document = workspace_.document;
  if (workspace_.design.outOfReach()) first.levels = all.levels = false;
  std::vector<Run> wanted = runs;
  for (Run& run : runs) run = document.runs().filled(std::move(run));
  const bool waits = std::ranges::any_of(runs, [&](const Run& run) {
    return lacks(run, first, document.inputs().holdout != nullptr);
  });
  workspace_.queue.want(this, std::move(wanted), waits ? first : all);
  return runs;
}

QWidget* RunPage::addStyleBox() {
  auto* box = styleBox_ = new QComboBox(this);
  box->setObjectName("layerStyle");
  box->setAccessibleName(tr("How layers are drawn"));
  box->setToolTip(tr("Draw each layer as its sorted neurons, or as a box of their quartiles"));
  box->addItems({tr("Neurons"), tr("Boxes")});
  connect(box, &QComboBox::activated, this,
          [this](int index) { setLayerStyle(static_cast<LayerStyle>(index)); });
  return box;
}

TableWidget* RunPage::addTable(const QString& objectName) {
  auto* view = new TableWidget(this);
  view->setObjectName(objectName);
  const auto select = [this, view](const QModelIndex& index) {
    if (const auto neuron = neuronInRow(view->table(), index.row()))
      workspace_.document.select(*neuron);
  };
  connect(view, &TableWidget::clicked, this, select);
  connect(view, &TableWidget::activated, this, select);
  return view;
}

void RunPage::present(PlotWidget& plot, Figure figure, const std::vector<Run>& runs) const {
  const Inputs& inputs = workspace_.document.inputs();
  if (inputs.complete()) figure.parameters = describeRuns(*inputs.network, *inputs.samples, runs);
  const bool computing = !workspace_.queue.missing().empty() && !workspace_.queue.stopped();
  figure.placeholder = computing ? tr("Computing…") : tr("Nothing to show");
  if (const auto& subject = workspace_.fit.subject()) figure.selected = subject->id;
  plot.setFigure(std::move(figure));
}

void RunPage::hideEvent(QHideEvent* event) {
  Page::hideEvent(event);
  workspace_.queue.release(this);
}

}  // namespace ligar
