#include "core/export/reports/table_latex.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <numeric>
#include <span>

#include "core/export/reports/latex_text.h"
#include "core/export/reports/table_text.h"

namespace ligar {
namespace {

/// A tabular cannot break, so a long table becomes several that each fit a page.
constexpr std::size_t kRowsPerTabular = 42;
/// Computer Modern's digits at 8 pt, and the space between two columns, in millimetres.
constexpr double kCharacterWidth = 1.42;
constexpr double kColumnGap = 1.75;
/// The standard classes' columns are narrower than the usual 85 mm.
constexpr double kUsableShare = 0.97;
/// A run's name wraps beyond this many characters.
constexpr std::size_t kLongestName = 18;

/// Sets a tabular more tightly, step by step, if the document's font is wider than was estimated.
constexpr const char* kFittingMacro =
    R"(\def\LigarTry#1#2#3{\ifdim\wd0>\LigarWidth\setbox0\hbox{#1\tabcolsep#2pt\relax#3}\fi}%
\def\LigarFit#1#2#3{\setbox0\hbox{#1\tabcolsep#2pt\relax#3}\LigarTry\footnotesize{2}{#3}%
  \LigarTry\scriptsize{2}{#3}\LigarTry\tiny{1}{#3}\noindent\box0\par\smallskip}%
)";

using ColumnList = std::vector<std::size_t>;

std::size_t characterCount(std::string_view text) {
  return std::ranges::count_if(text, [](char byte) { return (byte & 0xc0) != 0x80; });
}

std::size_t longestWord(std::string_view text) {
  const std::size_t space = text.find(' ');
  if (space == std::string_view::npos) return characterCount(text);
  return std::max(characterCount(text.substr(0, space)), longestWord(text.substr(space + 1)));
}

bool isAmong(std::string_view key, std::initializer_list<std::string_view> keys) {
  return std::ranges::find(keys, key) != keys.end();
}

bool describesRun(const Column& column) {
  return isAmong(column.key, {"run", "delta_x", "delta_eps", "delta_y", "method", "covered"});
}

bool namesRow(const Column& column) {
  return (describesRun(column) && column.key != "covered") ||
         isAmong(column.key, {"set", "layer", "neuron"});
}

/// Neighbours whose headings share their first line stand under it together.
struct Heading {
  std::string group;
  std::string upper;
  std::string lower;
};

std::vector<Heading> headingsOf(const std::vector<Column>& columns) {
  const auto firstLine = [&](std::size_t index) {
    if (index >= columns.size()) return std::string();
    const std::string& heading = columns[index].heading;
    const std::size_t end = heading.find('\n');
    return end == std::string::npos ? std::string() : heading.substr(0, end);
  };
  std::vector<Heading> headings;
  for (std::size_t index = 0; index < columns.size(); ++index) {
    const std::string first = firstLine(index);
    const std::string rest = columns[index].heading.substr(first.empty() ? 0 : first.size() + 1);
    const std::size_t space = rest.find(' ');
    if (first.empty() || (first != firstLine(index - 1) && first != firstLine(index + 1))) {
      headings.push_back({{}, first, rest});
    } else if (space == std::string::npos) {
      headings.push_back({first, {}, rest});
    } else {
      headings.push_back({first, rest.substr(0, space), rest.substr(space + 1)});
    }
  }
  return headings;
}

class Typesetter {
 public:
  Typesetter(const Table& table, const LatexTableOptions& options)
      : table_(table), options_(options), headings_(headingsOf(table.columns)) {
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
      widths_.push_back(kCharacterWidth * static_cast<double>(charactersIn(column)));
      (isSharedSetting(column) ? shared_ : shown_).push_back(column);
    }
  }

  std::string body() const {
    const std::vector<ColumnList> blocks = splitColumns();
    // At 9 pt and with the usual gaps, a table takes about a quarter more.
    const bool roomy = 1.25 * widthOf(shown_) <= room();
    std::string text = "\\par\\begingroup" + latexWidth(options_.millimetres) + kFittingMacro;
    std::span rest(table_.rows);
    do {
      const std::size_t count = std::min(rest.size(), kRowsPerTabular);
      for (const ColumnList& block : blocks) {
        text += fmt::format("\\LigarFit{}{{%\n{}}}\n", roomy ? "\\small{5}" : "\\footnotesize{2.5}",
                            tabular(block, rest.first(count)));
      }
      rest = rest.subspan(count);
    } while (!rest.empty());
    return text + footnote() + "\\endgroup\n";
  }

 private:
  double room() const { return kUsableShare * options_.millimetres; }

  std::size_t charactersIn(std::size_t column) const {
    std::size_t most =
        std::max(characterCount(headings_[column].upper), characterCount(headings_[column].lower));
    for (const std::vector<Cell>& row : table_.rows) {
      const std::string text = cellText(row[column], table_.columns[column].rounding);
      const std::size_t count = characterCount(text);
      // A power of ten is longer than its e.
      const bool hasPower =
          std::holds_alternative<double>(row[column]) && text.find('e') != std::string::npos;
      most = std::max(most, wraps(column, text) ? std::max(kLongestName, longestWord(text))
                                                : count + (hasPower ? 1 : 0));
    }
    return most;
  }

  bool wraps(std::size_t column, std::string_view text) const {
    return table_.columns[column].key == "run" && characterCount(text) > kLongestName;
  }

  /// What all rows say of their run is said once, below the table.
  bool isSharedSetting(std::size_t column) const {
    return describesRun(table_.columns[column]) && table_.rows.size() > 1 &&
           std::ranges::all_of(table_.rows, [&](const std::vector<Cell>& row) {
             return row[column] == table_.rows.front()[column];
           });
  }

  double widthOf(const ColumnList& columns) const {
    return std::accumulate(
        columns.begin(), columns.end(), -kColumnGap,
        [&](double sum, std::size_t column) { return sum + widths_[column] + kColumnGap; });
  }

  /// Each block starts with the columns that name a row. The blocks are about equally wide.
  std::vector<ColumnList> splitColumns() const {
    if (widthOf(shown_) <= room()) return {shown_};
    ColumnList naming;
    ColumnList values;
    for (const std::size_t column : shown_)
      (namesRow(table_.columns[column]) ? naming : values).push_back(column);
    for (std::size_t count = 2;; ++count) {
      std::vector<ColumnList> blocks(count, naming);
      for (std::size_t place = 0; place < values.size(); ++place)
        blocks[((place + 1) * count - 1) / values.size()].push_back(values[place]);
      std::erase(blocks, naming);
      const auto fits = [&](const ColumnList& block) { return widthOf(block) <= room(); };
      if (count >= values.size() || std::ranges::all_of(blocks, fits)) return blocks;
    }
  }

  std::string cell(const Cell& value, std::size_t column) const {
    if (std::holds_alternative<std::monostate>(value)) return "--";
    const Rounding rounding = table_.columns[column].rounding;
    std::string text = cellText(value, rounding);
    if (wraps(column, text)) {
      return fmt::format(R"(\parbox[t]{{{:.1f}em}}{{\raggedright {}\strut}})",
                         0.55 * widths_[column] / kCharacterWidth, latexText(text));
    }
    const auto* number = std::get_if<double>(&value);
    if (number == nullptr || !std::isfinite(*number)) return latexText(text);
    if (rounding == Rounding::Percent) text.insert(text.size() - 1, "\\");
    if (const std::size_t mark = text.find('e'); mark != std::string::npos) {
      text = fmt::format("{}{{\\cdot}}10^{{{}}}", text.substr(0, mark),
                         std::stoi(text.substr(mark + 1)));
    }
    if (const std::size_t point = text.find('.'); options_.decimalComma && point < text.size())
      text.replace(point, 1, "{,}");
    return '$' + text + '$';
  }

  /// A row of the groups' names, with a rule under each. Empty if there is no group.
  std::string groupRow(const ColumnList& columns) const {
    std::vector<std::string> fields;
    std::string rules;
    for (std::size_t first = 0, end = 0; first < columns.size(); first = end) {
      const std::string& group = headings_[columns[first]].group;
      end = first + 1;
      while (!group.empty() && end < columns.size() && headings_[columns[end]].group == group)
        ++end;
      fields.emplace_back();
      if (group.empty()) continue;
      const bool last = end == columns.size();
      fields.back() = fmt::format("\\multicolumn{{{}}}{{c{}}}{{{}}}", end - first,
                                  last ? "@{}" : "", latexText(group));
      rules += fmt::format("\\cmidrule(l{{2pt}}{}){{{}-{}}}", last ? "" : "r{2pt}", first + 1, end);
    }
    return rules.empty() ? "" : fmt::format("{} \\\\\n{}\n", fmt::join(fields, " & "), rules);
  }

  std::string tabular(const ColumnList& columns, std::span<const std::vector<Cell>> rows) const {
    const auto line = [&](const auto& textOf) {
      std::vector<std::string> fields(columns.size());
      std::ranges::transform(columns, fields.begin(), textOf);
      const bool blank = std::ranges::all_of(fields, &std::string::empty);
      return blank ? std::string() : fmt::format("{} \\\\\n", fmt::join(fields, " & "));
    };
    std::string alignment;
    for (const std::size_t column : columns)
      alignment += isAmong(table_.columns[column].key, {"run", "set", "method"}) ? 'l' : 'r';
    std::string text = "\\begin{tabular}{@{}" + alignment + "@{}}\n\\toprule\n" + groupRow(columns);
    text += line([&](std::size_t column) { return latexText(headings_[column].upper); });
    text += line([&](std::size_t column) { return latexText(headings_[column].lower); });
    text += "\\midrule\n";
    for (const std::vector<Cell>& row : rows)
      text += line([&](std::size_t column) { return cell(row[column], column); });
    return text + "\\bottomrule\n\\end{tabular}";
  }

  std::string footnote() const {
    if (shared_.empty()) return {};
    std::vector<std::string> settings;
    for (const std::size_t column : shared_) {
      const Cell& value = table_.rows.front()[column];
      const bool isNumber = std::holds_alternative<double>(value);
      settings.push_back(
          latexText(table_.columns[column].heading) + (isNumber ? "~=~" : ": ") +
          (isNumber ? cell(value, column) : latexText(cellText(value, Rounding::Nearest))));
    }
    return fmt::format("{{\\noindent\\footnotesize {}\\par}}%\n", fmt::join(settings, "; "));
  }

  const Table& table_;
  LatexTableOptions options_;
  std::vector<Heading> headings_;
  std::vector<double> widths_;  ///< Estimated, in millimetres.
  ColumnList shown_;
  ColumnList shared_;
};

}  // namespace

std::string booktabsText(const Table& table, const LatexTableOptions& options) {
  return latexFile("booktabs", latexText(table.title + '.'), table.parameters,
                   Typesetter(table, options).body());
}

}  // namespace ligar
