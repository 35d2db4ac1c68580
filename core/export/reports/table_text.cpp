#include "core/export/reports/table_text.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/export/reports/latex_text.h"
#include "core/export/reports/report_json.h"
#include "core/export/reports/table_latex.h"
#include "core/numeric/shown_digits.h"

namespace ligar {
namespace {

/// A number whose first three digits lie on the safe side of the value.
double roundedAsTold(double value, Rounding rounding) {
  if (rounding == Rounding::Up) return digitsUp(value, 3);
  return rounding == Rounding::Down ? digitsDown(value, 3) : value;
}

std::string csvCell(const Cell& cell) {
  if (const auto* number = std::get_if<double>(&cell)) return fmt::to_string(*number);
  return csvField(cellText(cell, Rounding::Nearest));
}

std::string csvText(const Table& table) {
  std::string text;
  for (const auto& [key, value] : table.parameters)
    text += fmt::format("# {},{}\n", key, csvField(oneLine(value)));
  std::vector<std::string> fields(table.columns.size());
  std::ranges::transform(table.columns, fields.begin(), &Column::key);
  text += fmt::format("{}\n", fmt::join(fields, ","));
  for (const std::vector<Cell>& row : table.rows) {
    std::ranges::transform(row, fields.begin(), csvCell);
    text += fmt::format("{}\n", fmt::join(fields, ","));
  }
  return text;
}

std::string jsonText(const Table& table) {
  const auto cellJson = []<typename Value>(const Value& value) {
    if constexpr (std::is_same_v<Value, std::monostate>) {
      return Json();
    } else {
      return Json(value);
    }
  };
  Json parameters = Json::object();
  for (const auto& [key, value] : table.parameters) parameters[key] = value;
  Json rows = Json::array();
  for (const std::vector<Cell>& row : table.rows) {
    Json& entry = rows.emplace_back();
    for (std::size_t index = 0; index < row.size(); ++index) {
      const std::string& key = table.columns[index].key;
      const auto* count = std::get_if<std::size_t>(&row[index]);
      // Indices count from 0 in every JSON file.
      const bool isIndex = count != nullptr && (key == "layer" || key == "neuron");
      entry[key] = isIndex ? Json(*count - 1) : std::visit(cellJson, row[index]);
    }
  }
  return reportText(table.kind + "-table", parameters, {{"rows", rows}});
}

}  // namespace

std::string tableText(const Table& table, TableFormat format) {
  if (format == TableFormat::Csv) return csvText(table);
  return format == TableFormat::Json ? jsonText(table) : booktabsText(table);
}

std::string cellText(const Cell& cell, Rounding rounding) {
  if (const auto* text = std::get_if<std::string>(&cell)) return *text;
  if (const auto* count = std::get_if<std::size_t>(&cell)) return std::to_string(*count);
  const auto* number = std::get_if<double>(&cell);
  if (number == nullptr) return {};
  if (rounding == Rounding::Percent) return fmt::format("{:.1f}%", 100 * *number);
  return fmt::format("{:.3g}", roundedAsTold(*number, rounding));
}

std::string csvField(std::string_view text) {
  const std::size_t start = text.find_first_not_of(" \t\r\n");
  // A leading # would turn the row into a comment.
  const bool misread = start != std::string_view::npos &&
                       std::string_view("=+-@#").find(text[start]) != std::string_view::npos;
  std::string field = misread ? "'" : "";
  for (const char letter : text) field.append(letter == '"' ? 2 : 1, letter);
  return field.find_first_of("\",;#\t\r\n") == std::string::npos ? field : '"' + field + '"';
}

}  // namespace ligar
