#pragma once

#include <string>
#include <variant>
#include <vector>

namespace ligar {

/// What made an export, as keys and plain text.
using ExportParameters = std::vector<std::pair<std::string, std::string>>;

/// Empty, a count, a number or plain text.
using Cell = std::variant<std::monostate, std::size_t, double, std::string>;

/// How people see a column's numbers. CSV and JSON keep every digit.
enum class Rounding {
  Nearest,
  Up,    ///< An upper bound stays one.
  Down,  ///< A lower bound or an allowance stays one.
  Percent,
};

struct Column {
  std::string key;      ///< For CSV and JSON.
  std::string heading;  ///< For people, in English.
  Rounding rounding = Rounding::Nearest;

  bool operator==(const Column&) const = default;
};

struct Table {
  std::string kind;  ///< Names the JSON format.
  std::string title;
  std::vector<Column> columns;
  std::vector<std::vector<Cell>> rows;
  ExportParameters parameters;

  bool operator==(const Table&) const = default;
};

}  // namespace ligar
