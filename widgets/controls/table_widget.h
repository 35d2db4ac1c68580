#pragma once

#include <QTableView>

#include "core/export/reports/table.h"

namespace ligar {

class TableCells;

/// Shows a table. Its context menu copies and exports it, as do Ctrl+C and Ctrl+E.
class TableWidget : public QTableView {
  Q_OBJECT

 public:
  explicit TableWidget(QWidget* parent = nullptr);

  const Table& table() const;
  void setTable(Table table);
  /// Asks for a file, and writes CSV, JSON or LaTeX by its extension.
  void exportTable();

 private:
  void copySelection() const;

  TableCells* cells_;
};

}  // namespace ligar
