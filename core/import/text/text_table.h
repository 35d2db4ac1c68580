#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/network/provenance.h"
#include "core/numeric/matrix.h"

namespace ligar {

using Cells = std::vector<std::string_view>;

/// A table of numbers as people save it. It views the text, and decodes cells when asked for them.
class TextTable {
 public:
  struct Line {
    std::size_t number = 0;  ///< From 1, as an editor shows it.
    std::string_view text;
  };

  /// Finds the separator, the header and the rows. Refuses a text without a row of numbers.
  explicit TextTable(std::string_view text);

  std::size_t rows() const { return rows_.size(); }
  std::size_t width() const { return width_; }
  char separator() const { return separator_; }
  /// A name for each column, or none. An unnamed column has an empty one.
  const Cells& header() const { return header_; }
  /// Notes and guesses on the lines that are, or are not, taken as rows.
  const Provenance& remarks() const { return remarks_; }
  Cells firstRow() const;

  const Cells& column(std::size_t index) const;
  /// These columns of the first `count` rows. Refuses a cell that is not a finite number.
  Matrix numbers(std::span<const std::size_t> columns, std::size_t count) const;

 private:
  /// Gives the number of its line, or 0.
  std::size_t findHeader(std::span<const Line> above, std::span<const Line> comments);
  void splitRow(const Line& line, Cells& cells) const;

  char separator_ = ',';  ///< A space stands for any run of blanks.
  std::size_t width_ = 0;
  Cells header_;
  std::vector<Line> rows_;
  Provenance remarks_;
  mutable std::map<std::size_t, Cells> columns_;  ///< Each pass over the text is kept.
};

/// 1 for True and 0 for False, in any case, as pandas, R and spreadsheets write them.
std::optional<double> parseTruth(std::string_view cell);

/// A table's cell, which holds a number or a truth value.
std::optional<double> parseCell(std::string_view cell);

/// Whether a column with this name holds the labels, whatever the network.
bool isLabelName(std::string_view name);

/// Whether the cells are consecutive whole numbers from 0 or 1.
bool countsUp(std::span<const std::string_view> cells);

}  // namespace ligar
