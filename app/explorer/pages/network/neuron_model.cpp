#include "app/explorer/pages/network/neuron_model.h"

#include <cmath>
#include <tuple>

#include "widgets/wording.h"

namespace ligar {
namespace {

/// Half of Bernstein's constant: ReLU's minimax error on [l, u] tends to this times √(−lu)/degree.
constexpr double kReluAsymptote = 0.1401;
/// Stands for a value that does not apply, and sorts below all others.
constexpr double kNone = -1;

double asymptoticDegree(const Activation& activation, Interval range, double epsilon) {
  if (activation.isLinearOn(range)) return 0;
  if (activation.name() != relu()->name()) return kNone;
  return kReluAsymptote * std::sqrt(-range.lower * range.upper) / epsilon;
}

}  // namespace

void NeuronModel::show(const Network* network, std::shared_ptr<const Iteration> iteration) {
  if (iteration == iteration_) return;
  iteration_ = std::move(iteration);
  if (!iteration_) return setRows({});
  smooth_ = std::ranges::any_of(
      network->layers, [](const auto& layer) { return !layer.activation->isPiecewiseLinear(); });
  emit headerDataChanged(Qt::Horizontal, Degree, Degree);
  std::vector<Row> rows;
  rows.reserve(network->neuronCount());
  for (std::size_t layer = 0; layer < network->layers.size(); ++layer) {
    for (std::size_t neuron = 0; neuron < network->layers[layer].size(); ++neuron) {
      const Interval range = iteration_->estimate.range(layer, neuron);
      const double epsilon = iteration_->epsilon[layer][neuron];
      rows.push_back({layer + 1.0, neuron + 1.0, range.lower, range.upper,
                      iteration_->estimate.lipschitz[layer][neuron], epsilon,
                      estimatedDegree(*network, *iteration_, layer, neuron),
                      asymptoticDegree(*network->layers[layer].activation, range, epsilon)});
    }
  }
  setRows(std::move(rows));
}

void NeuronModel::setRows(std::vector<Row> rows) {
  const double sign = sortOrder_ == Qt::AscendingOrder ? 1 : -1;
  std::ranges::sort(rows, {}, [&](const Row& row) {
    return std::tuple(sign * row[sortColumn_], row[Layer], row[Neuron]);
  });
  // Without a reset, the view stays where the user has scrolled to.
  if (rows.size() == rows_.size() && !rows.empty()) {
    rows_ = std::move(rows);
    emit dataChanged(index(0, 0), index(rowCount({}) - 1, ColumnCount - 1));
    return;
  }
  beginResetModel();
  rows_ = std::move(rows);
  endResetModel();
}

void NeuronModel::sort(int column, Qt::SortOrder order) {
  sortColumn_ = column;
  sortOrder_ = order;
  setRows(rows_);
}

NeuronId NeuronModel::neuronAt(int row) const {
  return {static_cast<std::size_t>(rows_[row][Layer]) - 1,
          static_cast<std::size_t>(rows_[row][Neuron]) - 1};
}

int NeuronModel::rowOf(NeuronId neuron) const {
  for (int row = 0; row < std::ssize(rows_); ++row)
    if (neuronAt(row) == neuron) return row;
  return -1;
}

int NeuronModel::rowCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int NeuronModel::columnCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : ColumnCount;
}

QVariant NeuronModel::data(const QModelIndex& index, int role) const {
  if (!index.isValid()) return {};
  if (role == Qt::TextAlignmentRole) return (Qt::AlignRight | Qt::AlignVCenter).toInt();
  if (role != Qt::DisplayRole) return {};
  const Row& row = rows_[index.row()];
  const double value = row[index.column()];
  if (index.column() <= Neuron) return formatCount(static_cast<std::size_t>(value));
  if (index.column() < Epsilon)
    return index.column() == Lower ? formatLowerBound(value) : formatBound(value);
  if (row[Degree] == 0) return index.column() == Epsilon ? tr("stable") : QString("–");
  if (!(row[Epsilon] > 0) || value == kNone) return QString("–");
  return index.column() == Epsilon ? formatLowerBound(value) : formatNumber(value);
}

QVariant NeuronModel::headerData(int section, Qt::Orientation orientation, int role) const {
  if (orientation != Qt::Horizontal) return {};
  const std::array<std::pair<QString, QString>, ColumnCount> headers{{
      {tr("Layer"), tr("The activation layer, from 1")},
      {tr("Neuron"), tr("The neuron within its layer, from 1")},
      {"l", tr("l: the lower end of the range of the neuron's potential")},
      {"u", tr("u: the upper end of the range of the neuron's potential")},
      {"L", tr("L, the Lipschitz constant: the most that an output moves per unit of this "
               "neuron's error")},
      {"ε", tr("ε: the error that this neuron may make. A stable neuron needs none.")},
      smooth_ ? std::pair(tr("Degree"), tr("For a smooth activation, a degree that is proven to "
                                           "suffice; otherwise the estimate C/ε"))
              : std::pair(QString("C/ε"),
                          tr("C/ε: the paper's estimate of the degree that this neuron needs")),
      {"d∞", tr("d∞ = 0.1401·√(−lu)/ε: the degree that a ReLU truly needs as ε tends to 0")},
  }};
  if (role == Qt::DisplayRole) return headers.at(section).first;
  if (role == Qt::ToolTipRole || role == Qt::AccessibleTextRole) return headers.at(section).second;
  return {};
}

}  // namespace ligar
