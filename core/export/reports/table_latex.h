#pragma once

#include "core/export/reports/table.h"

namespace ligar {

struct LatexTableOptions {
  double millimetres = 85;  ///< It also stays within the line that it is set in.
  bool decimalComma = false;
};

/// A booktabs table. If its columns do not fit the width, it becomes several, one below another.
std::string booktabsText(const Table& table, const LatexTableOptions& options = {});

}  // namespace ligar
