#pragma once

#include <QAbstractTableModel>

#include "app/explorer/model/analysis.h"

namespace ligar {

/// The samples, the costliest first once a budget ranks them. A thumbnail is made only when it is
/// asked for.
class SampleModel : public QAbstractTableModel {
  Q_OBJECT

 public:
  enum Column { Sample, Label, Cost, Status, Values, ColumnCount };
  static constexpr int kThumbnailSize = 42;

  using QAbstractTableModel::QAbstractTableModel;

  /// The budget may be null.
  void show(std::shared_ptr<const Samples> samples, const Budget* budget, Standing standing);

  /// The samples in the order of the rows.
  const std::vector<std::size_t>& order() const { return order_; }
  bool hasThumbnails() const { return hasThumbnails_; }

  int rowCount(const QModelIndex& parent) const override;
  int columnCount(const QModelIndex& parent) const override;
  QVariant data(const QModelIndex& index, int role) const override;
  QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

 private:
  QString text(std::size_t sample, int column) const;
  bool isCovered(std::size_t sample) const;

  std::shared_ptr<const Samples> samples_;
  std::vector<std::size_t> order_;
  std::vector<double> costs_;
  std::vector<std::size_t> covered_;
  bool hasThumbnails_ = false;
  Standing standing_ = Standing::OutOfDate;
};

}  // namespace ligar
