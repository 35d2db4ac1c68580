#pragma once

#include <QAbstractTableModel>
#include <array>

#include "core/ligar/budget.h"
#include "widgets/plot/figure.h"

namespace ligar {

/// Every neuron of one iteration. It sorts itself, which is far quicker than a proxy model.
class NeuronModel : public QAbstractTableModel {
  Q_OBJECT

 public:
  enum Column { Layer, Neuron, Lower, Upper, Lipschitz, Epsilon, Degree, Asymptote, ColumnCount };

  using QAbstractTableModel::QAbstractTableModel;

  /// The iteration may be null, and then so may the network.
  void show(const Network* network, std::shared_ptr<const Iteration> iteration);
  NeuronId neuronAt(int row) const;
  /// −1 if there is no such neuron.
  int rowOf(NeuronId neuron) const;

  int rowCount(const QModelIndex& parent) const override;
  int columnCount(const QModelIndex& parent) const override;
  QVariant data(const QModelIndex& index, int role) const override;
  QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
  void sort(int column, Qt::SortOrder order) override;

 private:
  using Row = std::array<double, ColumnCount>;

  /// Sorts the rows and shows them in place of the present ones.
  void setRows(std::vector<Row> rows);

  std::shared_ptr<const Iteration> iteration_;
  std::vector<Row> rows_;
  bool smooth_ = false;  ///< Some layer has a smooth activation.
  int sortColumn_ = Degree;
  Qt::SortOrder sortOrder_ = Qt::DescendingOrder;
};

}  // namespace ligar
