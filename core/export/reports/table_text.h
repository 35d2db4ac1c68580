#pragma once

#include "core/export/reports/table.h"

// Numbers always have a decimal point.
namespace ligar {

enum class TableFormat { Csv, Json, Latex };

std::string tableText(const Table& table, TableFormat format);

/// For people: a number has three digits, rounded as its column says.
std::string cellText(const Cell& cell, Rounding rounding);

/// Quoted where needed, and never taken for a formula by a spreadsheet.
std::string csvField(std::string_view text);

}  // namespace ligar
