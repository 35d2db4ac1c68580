#include "widgets/controls/table_widget.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>

#include "core/export/reports/table_text.h"
#include "widgets/controls/panel_parts.h"
#include "widgets/export/table_export.h"

namespace ligar {
namespace {

QString shownText(const Cell& cell, const Column& column) {
  const std::string text = cellText(cell, column.rounding);
  if (std::holds_alternative<double>(cell))
    return QString::fromStdString(text).replace('.', QLocale().decimalPoint());
  return column.key == "run" ? QString::fromStdString(text) : tableWord(text);
}

}  // namespace

class TableCells : public QAbstractTableModel {
 public:
  using QAbstractTableModel::QAbstractTableModel;

  const Table& table() const { return table_; }
  void setTable(Table table) {
    beginResetModel();
    table_ = std::move(table);
    endResetModel();
  }

  int rowCount(const QModelIndex& parent) const override {
    return parent.isValid() ? 0 : static_cast<int>(table_.rows.size());
  }
  int columnCount(const QModelIndex& parent) const override {
    return parent.isValid() ? 0 : static_cast<int>(table_.columns.size());
  }
  QVariant data(const QModelIndex& index, int role) const override {
    if (role == Qt::TextAlignmentRole) return (Qt::AlignRight | Qt::AlignVCenter).toInt();
    if (role != Qt::DisplayRole) return {};
    return shownText(table_.rows[index.row()][index.column()], table_.columns[index.column()]);
  }
  QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
    if (orientation != Qt::Horizontal || section >= columnCount({})) return {};
    if (role == Qt::TextAlignmentRole) return (Qt::AlignRight | Qt::AlignBottom).toInt();
    if (role != Qt::DisplayRole) return {};
    const Column& column = table_.columns[section];
    if (!column.key.starts_with("layer_")) return tableWord(column.heading);
    return TableWidget::tr("Layer %1").arg(QString::fromStdString(column.key).section('_', 1));
  }

 private:
  Table table_;
};

TableWidget::TableWidget(QWidget* parent) : QTableView(parent), cells_(new TableCells(this)) {
  QTableView::setModel(cells_);
  verticalHeader()->hide();
  horizontalHeader()->setMinimumSectionSize(6 * fontMetrics().height());
  horizontalHeader()->setResizeContentsPrecision(50);
  styleAsList(*this);
  addAction(tr("&Copy as CSV"), QKeySequence::Copy, this, &TableWidget::copySelection);
  addAction(tr("&Export…"), Qt::CTRL | Qt::Key_E, this, &TableWidget::exportTable);
  for (QAction* action : actions()) action->setShortcutContext(Qt::WidgetShortcut);
  setContextMenuPolicy(Qt::ActionsContextMenu);
}

const Table& TableWidget::table() const {
  return cells_->table();
}

void TableWidget::setTable(Table table) {
  if (table == cells_->table()) return;
  setAccessibleName(tableWord(table.title));
  cells_->setTable(std::move(table));
  resizeColumnsToContents();
}

void TableWidget::exportTable() {
  askAndSaveTable(this, table());
}

void TableWidget::copySelection() const {
  Table copied = table();
  QModelIndexList selected = selectionModel()->selectedRows();
  std::sort(selected.begin(), selected.end());
  if (!selected.empty()) copied.rows.clear();
  for (const QModelIndex& index : selected) copied.rows.push_back(table().rows[index.row()]);
  QGuiApplication::clipboard()->setText(
      QString::fromStdString(tableText(copied, TableFormat::Csv)));
}

}  // namespace ligar
