#include "core/import/text/text_table.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <set>

#include "core/import/samples/stored_array.h"
#include "core/import/text/text_content.h"
#include "core/numeric/rounding.h"
#include "core/support/limits.h"
#include "core/support/refusal.h"

namespace ligar {
namespace {

using Line = TextTable::Line;
constexpr std::size_t kNone = std::string_view::npos;

/// Where the cell at `start` ends. Separators within quotes (RFC 4180) belong to the cell.
std::size_t endOfCell(std::string_view line, std::size_t start, char separator) {
  bool inQuotes = false;
  for (std::size_t at = start; at < line.size(); ++at) {
    if (line[at] == '"') inQuotes = !inQuotes;
    if (!inQuotes && (line[at] == separator || (separator == ' ' && line[at] == '\t'))) return at;
  }
  return line.size();
}

/// Leaves out empty cells at the end.
void split(std::string_view line, char separator, Cells& cells) {
  cells.clear();
  for (std::size_t start = 0; start < line.size();) {
    const std::size_t end = endOfCell(line, start, separator);
    std::string_view cell = trimmed(line.substr(start, end - start));
    start = end + 1;
    if (cell.empty() && separator == ' ') continue;
    if (cell.size() > 1 && (cell[0] == '"' || cell[0] == '\'') && cell.back() == cell[0]) {
      cell = trimmed(cell.substr(1, cell.size() - 2));
    }
    if (cells.size() == limits::kTableColumns) {
      refuse("a row exceeds the limit of {} columns", limits::kTableColumns);
    }
    cells.push_back(cell);
  }
  while (!cells.empty() && cells.back().empty()) cells.pop_back();
}

Cells split(std::string_view line, char separator) {
  Cells cells;
  split(line, separator, cells);
  return cells;
}

bool isNumber(std::string_view cell) {
  return parseNumber(cell).has_value();
}

std::ptrdiff_t countWords(const Cells& cells) {
  return std::ranges::count_if(cells, [](auto cell) { return !cell.empty() && !parseCell(cell); });
}

/// Such as #DIV/0!.
bool isSpreadsheetError(std::string_view cell) {
  return cell.starts_with('#') &&
         (cell == "#N/A" || cell == "#NV" || cell.ends_with('!') || cell.ends_with('?'));
}

bool isMissingValue(std::string_view cell) {
  constexpr std::array<std::string_view, 7> kMarkers{"na", "n/a", "<na>", "null", "none", "?", "-"};
  return isSpreadsheetError(cell) || std::ranges::count(kMarkers, lowerCase(cell)) > 0;
}

/// A spreadsheet's errors start like comments but are cells of a row.
bool isComment(std::string_view line) {
  if (line.starts_with('"')) line.remove_prefix(1);
  const std::string_view word = line.substr(0, line.find_first_of(" \t,;|\""));
  return line.starts_with('#') && !isSpreadsheetError(word);
}

struct Lines {
  std::vector<Line> filled;
  std::vector<Line> comments;
  std::vector<std::size_t> emptyRows;  ///< The numbers of the lines that hold only separators.
  std::optional<char> declaredSeparator;
};

Lines findLines(std::string_view text) {
  const char ending = text.find('\n') == kNone ? '\r' : '\n';
  Lines lines;
  for (std::size_t number = 1; !text.empty(); ++number) {
    if (number > limits::kTableLines) refuse("exceeds the limit of {} lines", limits::kTableLines);
    const std::string_view line = text.substr(0, text.find(ending));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    const std::string_view content = trimmed(line);
    const std::size_t start = content.find_first_not_of(" \t,;\"");
    if (start == kNone && !content.empty()) lines.emptyRows.push_back(number);
    if (start == kNone || content.starts_with("```")) continue;
    if (lines.filled.empty() && line.size() > 4 && lowerCase(line.substr(0, 4)) == "sep=") {
      lines.declaredSeparator = line[4];
    } else if (isComment(content)) {
      lines.comments.push_back({number, line});
    } else {
      lines.filled.push_back({number, line});
    }
  }
  return lines;
}

/// The separator that leaves the fewest cells of a row unreadable.
char findSeparator(std::string_view row) {
  char best = ',';
  double fewest = 1;
  for (const char separator : {';', '\t', ',', '|', ' '}) {
    if (endOfCell(row, 0, separator) == row.size() && separator != ' ') continue;
    const Cells cells = split(row, separator);
    const double share =
        static_cast<double>(countWords(cells)) / static_cast<double>(cells.size() + 1);
    if (share < fewest) std::tie(best, fewest) = std::pair(separator, share);
  }
  // Names in a single column may hold spaces.
  return best == ' ' && split(row, ' ').size() == 1 ? ';' : best;
}

std::string_view withoutMark(std::string_view comment) {
  return comment.substr(comment.find('#') + 1);
}

/// In a table whose rows start with names, "#1" is one more name. But "#cat" beside rows named
/// "cat", or "# cat", is a row that was commented out.
void adoptMarkedRows(Lines& lines, Provenance& remarks) {
  if (lines.comments.empty()) return;
  std::set<std::string_view> names;
  for (const Line& line : lines.filled) {
    const std::string_view text =
        line.text.substr(std::min(line.text.find_first_not_of(" \""), line.text.size()));
    const std::string_view name = text.substr(0, text.find_first_of(" \t,;|\""));
    if (parseCell(name)) return;
    names.insert(name);
  }
  const std::string_view model = (lines.filled.empty() ? lines.comments : lines.filled).back().text;
  const auto isMarkedRow = [&](const Line& line) {
    const char separator = findSeparator(line.text);
    const Cells cells = split(line.text, separator);
    if (cells.size() < 2 || cells[0].size() < 2 || cells[0][1] == ' ') return false;
    return !names.contains(cells[0].substr(1)) && 2 * countWords(cells) <= std::ssize(cells) &&
           cells.size() == split(model, separator).size();
  };
  std::vector<Line> marked;
  std::ranges::copy_if(lines.comments, std::back_inserter(marked), isMarkedRow);
  if (marked.empty()) return;
  remarks.readingRevision = 1;
  remarks.noteGuess(
      fmt::format("Lines that start with # are taken as rows, not comments: {}, from line {}.",
                  marked.size(), marked.front().number));
  lines.filled.insert(lines.filled.end(), marked.begin(), marked.end());
  std::erase_if(lines.comments, isMarkedRow);
  std::ranges::sort(lines.filled, {}, &Line::number);
}

/// pandas numbers the columns that have no name. A short row of data can look the same.
bool isNumberedHeader(const Cells& cells, const Cells& typical) {
  Cells numbered = cells;
  const bool named = std::erase_if(numbered, [](auto cell) { return cell.empty(); }) +
                         std::erase_if(numbered, isLabelName) >
                     0;
  if (numbered.empty() || !countsUp(numbered)) return false;
  if (named) return cells.front().empty() || countWords(cells) > 0;
  const auto hasFraction = [](auto cell) { return cell.find_first_of(".,") != kNone; };
  return cells.front() == "0" && cells.size() > 1 && cells != typical &&
         (cells.size() > 4 || std::ranges::all_of(typical, hasFraction));
}

/// Tells a row, even one with a mistake in it, from a title or a header.
bool isRow(const Cells& cells, const Cells& typical) {
  const auto numbers =
      std::ranges::count_if(cells, [](auto cell) { return parseCell(cell).has_value(); });
  if (numbers == 0 || isNumberedHeader(cells, typical)) return false;
  const auto words = countWords(cells);
  // A header may name a column "true".
  if (words > countWords(typical) && numbers <= words && std::ranges::none_of(cells, isNumber))
    return false;
  return words == 0 || numbers > words ||
         (numbers + words == std::ssize(typical) && numbers + 1 >= words);
}

/// A title such as "2024 results" can pass for a row, but not where a header follows it.
bool isTitle(const Cells& cells, const Cells& next, const Cells& typical) {
  const bool likeRows = cells.size() == typical.size() && countWords(cells) <= countWords(typical);
  return !likeRows && next.size() == typical.size() && !isRow(next, typical);
}

/// Whether the first row could be a header of numbers, such as years: in most columns it lies far
/// outside the range of the next rows, or it alone is a monotonic sequence of integers.
bool isFirstRowOutlier(std::span<const Line> rows, char separator) {
  constexpr std::size_t kMaxRowCount = 100;
  static constexpr std::size_t kMaxColumnCount = 64;
  if (rows.size() < 3) return false;
  rows = rows.first(std::min(rows.size(), kMaxRowCount));
  const auto parseRow = [separator](const Line& line) {
    constexpr std::size_t kMaxLineLength = 64 * kMaxColumnCount;
    std::vector<double> values;
    for (const std::string_view cell : split(line.text.substr(0, kMaxLineLength), separator))
      values.push_back(parseCell(cell).value_or(NAN));
    values.resize(std::min(values.size(), kMaxColumnCount));
    return values;
  };
  const auto hasFraction = [](const std::vector<double>& values) {
    return std::ranges::any_of(values, [](double value) { return value > std::floor(value); });
  };
  const std::vector<double> first = parseRow(rows[0]);
  std::vector<Interval> ranges(first.size(), {kInfinity, -kInfinity});
  bool othersHaveFractions = true;
  for (const Line& line : rows.subspan(1)) {
    const std::vector<double> values = parseRow(line);
    othersHaveFractions = othersHaveFractions && hasFraction(values);
    for (std::size_t column = 0; column < std::min(values.size(), first.size()); ++column) {
      if (std::isfinite(values[column]))
        ranges[column] = hull(ranges[column], {values[column], values[column]});
    }
  }
  const bool isMonotonic =
      std::ranges::adjacent_find(first, std::not_fn(std::less())) == first.end() ||
      std::ranges::adjacent_find(first, std::not_fn(std::greater())) == first.end();
  if (first.size() > 2 && isMonotonic && !hasFraction(first) && othersHaveFractions) return true;
  // The range of a few rows says little, so the distance that counts grows as they get fewer.
  const double widthFactor = 2 + 200 / std::pow(static_cast<double>(rows.size() - 1), 2);
  std::size_t numericCount = 0;
  std::size_t outlierCount = 0;
  for (std::size_t column = 0; column < first.size(); ++column) {
    const Interval range = ranges[column];
    if (!std::isfinite(first[column]) || range.lower > range.upper) continue;
    ++numericCount;
    const double distance = std::abs(first[column] - range.midpoint());
    if (range.width() > 0 && distance > (widthFactor + 0.5) * range.width()) ++outlierCount;
  }
  return 2 * outlierCount > numericCount;
}

/// Watches how a table's numbers use points and commas, either of which may group thousands.
class DecimalMarks {
 public:
  void see(std::size_t line, std::string_view cell) {
    for (std::size_t at = 0; at < cell.size(); ++at) {
      if (cell[at] == '.') point_ = {line, cell};
      if (cell[at] != ',') continue;
      comma_ = {line, cell};
      const std::size_t lead = cell.find_first_not_of("+-");
      mayGroup_ &= cell.size() - at == 4 && at > lead && at - lead <= 3 && cell[lead] != '0';
    }
  }

  void requireClear(char separator) const {
    if (comma_.number == 0) return;
    if (point_.number != 0) {
      refuse("line {} has {} and line {} has {}; use one decimal mark and no thousands separator",
             comma_.number, cited(comma_.text), point_.number, cited(point_.text));
    }
    if (mayGroup_ && separator != ';') {
      refuse("line {}: the comma in {} may mark decimals or thousands; use decimal points",
             comma_.number, cited(comma_.text));
    }
  }

 private:
  Line point_;
  Line comma_;
  bool mayGroup_ = true;
};

}  // namespace

TextTable::TextTable(std::string_view text) {
  Lines lines = findLines(text);
  adoptMarkedRows(lines, remarks_);
  rows_ = std::move(lines.filled);
  if (rows_.empty()) refuse("is not a table of numbers: it has no rows");
  // The last line with a value, of those that a title can take, stands for the rows.
  const auto top = std::span(rows_).first(std::min(rows_.size(), limits::kTitleLines));
  const auto typical = std::find_if(top.rbegin(), top.rend() - 1, [](const Line& line) {
    const std::string_view start = line.text.substr(line.text.starts_with('"') ? 1 : 0);
    return line.text.find_first_of("0123456789") != kNone ||
           parseTruth(trimmed(start.substr(0, start.find_first_of(" \t,;|\""))));
  });
  separator_ = lines.declaredSeparator.value_or(findSeparator(typical->text));
  const Cells typicalCells = split(typical->text, separator_);
  const auto first = std::ranges::find_if(top, [&](const Line& line) {
    const Cells cells = split(line.text, separator_);
    return isRow(cells, typicalCells) &&
           (&line >= &*typical ||
            !isTitle(cells, split(std::next(&line)->text, separator_), typicalCells));
  });
  if (first == top.end()) refuse("is not a table of numbers: no row of numbers was found");

  const std::vector<Line> above(top.begin(), first);
  rows_.erase(rows_.begin(), rows_.begin() + std::ssize(above));
  width_ = split(rows_.front().text, separator_).size();
  for (Line& comment : lines.comments) comment.text = withoutMark(comment.text);
  const std::size_t headerLine = findHeader(above, lines.comments);
  std::erase_if(lines.comments, [&](const Line& line) {
    const Cells cells = split(line.text, separator_);
    return line.number == headerLine || cells.size() != width_ || !isRow(cells, typicalCells);
  });
  if (header_.empty() && isFirstRowOutlier(rows_, separator_)) {
    remarks_.noteGuess(fmt::format(
        "The first row, line {}, is taken as a sample, though it is unlike the others. If it is a "
        "header, delete it or name the columns.",
        rows_[0].number));
  }
  // pandas writes a row of NaN as empty cells.
  const auto firstEmptyRow =
      std::ranges::upper_bound(lines.emptyRows, above.empty() ? 0 : above.back().number);
  if (firstEmptyRow != lines.emptyRows.end() && *firstEmptyRow < rows_.back().number) {
    remarks_.noteGuess(
        fmt::format("Rows of empty cells are skipped, from line {}, so later samples move up.",
                    *firstEmptyRow));
  }
  if (!lines.comments.empty()) {
    remarks_.noteGuess(
        fmt::format("Lines that look like rows are skipped as comments: {}, from line {}.",
                    lines.comments.size(), lines.comments[0].number));
  }
}

std::size_t TextTable::findHeader(std::span<const Line> above, std::span<const Line> comments) {
  std::size_t found = 0;
  // NumPy writes its header as a comment, and R leaves out the cell above the row names.
  const auto consider = [&](const Line& line, bool mayLackIndex) {
    Cells names = split(line.text, separator_);
    if (mayLackIndex && width_ > 2 && names.size() + 1 == width_ && rows() > 1 &&
        countsUp(column(0))) {
      names.emplace(names.begin());
    }
    if (names.size() != width_ || std::ranges::any_of(header_, isLabelName)) return;
    header_ = std::move(names);
    found = line.number;
  };
  for (const Line& line : above) consider(line, &line == &above.back());
  const auto below = std::ranges::upper_bound(comments, rows_[0].number, {}, &Line::number);
  if (above.empty() && below != comments.begin()) consider(*std::prev(below), false);
  if (found != 0) {
    const std::string note = fmt::format("Line {} is taken as the header.", found);
    const bool couldBeRow = (2 * std::ranges::count_if(header_, isNumber) > std::ssize(header_) &&
                             !header_[0].empty()) ||
                            std::ranges::all_of(header_, isMissingValue);
    couldBeRow ? remarks_.noteGuess(note) : remarks_.notes.push_back(note);
  }
  const auto skipped =
      std::ranges::find_if(above, [&](const Line& line) { return line.number != found; });
  if (skipped != above.end()) {
    remarks_.notes.push_back(fmt::format("Text above the table is skipped, from {} on line {}.",
                                         cited(trimmed(skipped->text)), skipped->number));
  }
  return found;
}

Cells TextTable::firstRow() const {
  return split(rows_[0].text, separator_);
}

void TextTable::splitRow(const Line& line, Cells& cells) const {
  split(line.text, separator_, cells);
  if (cells.size() != width_) {
    refuse("line {} has {} columns, but line {} has {}", line.number, cells.size(), rows_[0].number,
           width_);
  }
}

const Cells& TextTable::column(std::size_t index) const {
  if (columns_.contains(index)) return columns_[index];
  // Both ends are looked at when labels are sought, so they come along.
  std::map<std::size_t, Cells> found = {{index, {}}, {0, {}}, {width_ - 1, {}}};
  Cells cells;
  for (const Line& line : rows_) {
    splitRow(line, cells);
    for (auto& [at, column] : found) column.push_back(cells[at]);
  }
  columns_.merge(found);
  return columns_[index];
}

Matrix TextTable::numbers(std::span<const std::size_t> columns, std::size_t count) const {
  if (columns.empty()) refuse("the table has no column of values");
  requireWithinValueLimit(count, columns.size());
  Cells cells;
  // A wide first row over many short ones must not get its memory.
  for (const Line& line : std::span(rows_).first(count)) {
    if (line.text.size() < width_) splitRow(line, cells);
  }
  Matrix values(count, columns.size());
  DecimalMarks marks;
  for (std::size_t row = 0; row < count; ++row) {
    splitRow(rows_[row], cells);
    for (std::size_t at = 0; at < columns.size(); ++at) {
      const std::string_view cell = cells[columns[at]];
      values(row, at) = parseCell(cell).value_or(NAN);
      if (!std::isfinite(values(row, at))) {
        refuse("line {} (row {}), column {}: {} is not a finite number", rows_[row].number, row + 1,
               columns[at] + 1, cell.empty() ? "an empty cell" : cited(cell));
      }
      marks.see(rows_[row].number, cell);
    }
  }
  marks.requireClear(separator_);
  return values;
}

std::optional<double> parseTruth(std::string_view cell) {
  if (cell.size() > 5) return std::nullopt;
  const std::string word = lowerCase(cell);
  if (word != "true" && word != "false") return std::nullopt;
  return word == "true" ? 1 : 0;
}

std::optional<double> parseCell(std::string_view cell) {
  const auto number = parseNumber(cell);
  return number ? number : parseTruth(cell);
}

bool isLabelName(std::string_view name) {
  const std::string lower = lowerCase(name);
  return lower == "label" || lower == "labels";
}

bool countsUp(std::span<const std::string_view> cells) {
  std::size_t next = !cells.empty() && cells[0] == "1" ? 1 : 0;
  return std::ranges::all_of(cells, [&](auto cell) { return cell == std::to_string(next++); });
}

}  // namespace ligar
