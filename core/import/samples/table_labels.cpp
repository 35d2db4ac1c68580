#include "core/import/samples/table_labels.h"

#include <cmath>
#include <map>
#include <set>

#include "core/import/file_kind.h"
#include "core/import/samples/labels.h"
#include "core/import/text/text_content.h"
#include "core/network/network.h"
#include "core/support/refusal.h"

namespace ligar {
namespace {

struct LabelValues {
  std::vector<double> values;
  std::map<std::string_view, double> classes;  ///< If they are written as names.
};

/// Names are numbered in sorted order, as scikit-learn does.
LabelValues readLabelValues(const TextTable& table, std::size_t column) {
  const Cells& cells = table.column(column);
  LabelValues labels;
  if (holdsNames(cells)) {
    for (const std::string_view cell : cells) labels.classes[cell] = 0;
    double next = 0;
    for (auto& entry : labels.classes) entry.second = next++;
    for (const std::string_view cell : cells) labels.values.push_back(labels.classes[cell]);
  } else {
    for (const std::string_view cell : cells)
      labels.values.push_back(parseCell(cell).value_or(NAN));
    // This names the cell that is not a number.
    if (!std::ranges::all_of(labels.values, [](double value) { return std::isfinite(value); })) {
      table.numbers(Columns{column}, table.rows());
    }
  }
  return labels;
}

/// Cells such as −1 or 3+ are labels too, if the network lists them all as its classes.
bool takeListedLabels(StoredSamples& stored, const Cells& cells, const SampleRequest& request) {
  if (request.network == nullptr) return false;
  const std::vector<std::string>& listed = request.network->classes;
  const auto isPlain = [](const std::string& name) {
    return isClassNumber(parseNumber(name).value_or(-1));
  };
  if (std::ranges::all_of(listed, isPlain)) return false;
  std::map<std::string_view, int> positions;
  for (const std::string& name : listed) positions.emplace(name, positions.size());
  const std::vector<std::string>& ofOthers = request.options.classes;
  if ((!ofOthers.empty() && ofOthers != listed) ||
      !std::ranges::all_of(cells, [&](std::string_view cell) { return positions.contains(cell); }))
    return false;
  for (const std::string_view cell : cells) stored.samples.labels.push_back(positions[cell]);
  stored.samples.classes = listed;
  // Names alone are numbered the same in sorted order.
  const std::set present(cells.begin(), cells.end());
  if (!holdsNames(cells) || !std::ranges::equal(present, listed)) stored.markRevised();
  return true;
}

}  // namespace

bool isNamed(const TextTable& table, std::size_t column, const Cells& names) {
  return !table.header().empty() &&
         std::ranges::count(names, lowerCase(table.header()[column])) > 0;
}

bool isNamedLikeLabels(const TextTable& table, std::size_t column) {
  return isNamed(table, column, {"class", "target", "label", "labels"});
}

std::string columnPhrase(const TextTable& table, std::size_t column) {
  const std::string name = table.header().empty() ? "" : ", " + cited(table.header()[column]) + ",";
  return fmt::format("Column {}{}", column + 1, name);
}

std::optional<std::size_t> findNamedLabels(const TextTable& table,
                                           const std::optional<std::string>& name) {
  const Cells& header = table.header();
  const std::string wanted = lowerCase(name.value_or(""));
  if (wanted == "first" || wanted == "last" || wanted == "none") return std::nullopt;
  const auto matches = [&](std::string_view cell) {
    return name ? lowerCase(cell) == wanted : isLabelName(cell);
  };
  const auto found = std::ranges::find_if(header, matches);
  if (found == header.end()) return std::nullopt;
  if (std::ranges::count_if(header, matches) > 1) {
    refuse("several columns are named {}", cited(*found));
  }
  return found - header.begin();
}

bool holdsNames(const Cells& cells) {
  return std::ranges::none_of(cells, [](auto cell) { return cell.empty() || parseNumber(cell); }) &&
         !std::ranges::all_of(cells, [](auto cell) { return parseTruth(cell).has_value(); });
}

std::optional<std::size_t> findUnnamedLabels(const TextTable& table, const Columns& columns,
                                             const SampleRequest& request) {
  if (!request.options.labelColumn && request.network != nullptr &&
      columns.size() == request.network->inputSize() + 1) {
    for (const std::size_t end : {columns.back(), columns.front()}) {
      if (isNamedLikeLabels(table, end) || holdsNames(table.column(end))) return end;
    }
    if (table.width() == 2 && table.separator() == ',' && table.header().empty() &&
        std::ranges::all_of(readLabelValues(table, 1).values, isClassNumber) &&
        std::ranges::all_of(readLabelValues(table, 0).values,
                            [](double value) { return value == std::floor(value); })) {
      refuse(
          "the commas may mark decimals or separate a label; use decimal points, or give "
          "--label-column first or last");
    }
  }
  const auto read = [&](std::size_t at) { return readLabelValues(table, columns[at]).values; };
  const auto found = findLabelColumn(columns.size(), read, request);
  return found ? std::optional(columns[*found]) : std::nullopt;
}

void takeLabels(StoredSamples& stored, const TextTable& table, std::size_t column,
                const SampleRequest& request) {
  if (takeListedLabels(stored, table.column(column), request))
    return stored.note(columnPhrase(table, column) + " holds the labels.");
  const bool isChosen = request.options.labelColumn.has_value();
  const LabelValues labels = readLabelValues(table, column);
  adoptLabels(stored, labels.values, columnPhrase(table, column),
              isChosen || isNamedLikeLabels(table, column));
  for (const auto& entry : labels.classes) stored.samples.classes.emplace_back(entry.first);
}

}  // namespace ligar
