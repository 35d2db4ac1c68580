#include "app/cli/output/text_table.h"

#include <algorithm>
#include <fmt/core.h>

#include "core/numeric/shown_digits.h"

namespace ligar::cli {
namespace {

/// Counts code points, since headings hold Greek letters.
std::size_t displayWidth(const std::string& text) {
  return std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; });
}

}  // namespace

std::string formatTable(const std::vector<TextRow>& rows) {
  std::vector<std::size_t> widths(rows.front().size());
  for (const TextRow& row : rows)
    for (std::size_t i = 0; i < row.size(); ++i)
      widths[i] = std::max(widths[i], displayWidth(row[i]));
  std::string text;
  for (const TextRow& row : rows) {
    if (!text.empty()) text += '\n';
    for (std::size_t i = 0; i < row.size(); ++i)
      text.append(widths[i] - displayWidth(row[i]) + (i == 0 ? 0 : 2), ' ').append(row[i]);
  }
  return text;
}

std::string brief(double value) {
  return fmt::format("{:.4g}", value);
}

std::string percent(double share) {
  return fmt::format("{:.2f}%", 100 * share);
}

std::string upperBound(double value) {
  return fmt::format("{:.6g}", digitsUp(value, 6));
}

std::string lowerBound(double value) {
  return fmt::format("{:.6g}", digitsDown(value, 6));
}

}  // namespace ligar::cli
