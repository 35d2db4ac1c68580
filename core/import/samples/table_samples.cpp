// What a text table's columns mean: an index, labels or values.
#include <cmath>
#include <numeric>
#include <set>

#include "core/import/file_kind.h"
#include "core/import/samples/input_fit.h"
#include "core/import/samples/labels.h"
#include "core/import/samples/table_labels.h"
#include "core/import/text/text_content.h"
#include "core/import/text/text_table.h"
#include "core/network/network.h"
#include "core/support/refusal.h"

namespace ligar {
namespace {

/// All but an unnamed index. pandas calls it "Unnamed: 0" once it has been read and saved again.
Columns columnsWithoutIndex(const TextTable& table) {
  Columns columns(table.width());
  std::iota(columns.begin(), columns.end(), 0);
  std::erase_if(columns, [&](std::size_t column) {
    return (column == 0 && isNamed(table, 0, {""})) || isNamed(table, column, {"unnamed: 0"});
  });
  return columns;
}

bool isNamedLikeIndex(const TextTable& table, std::size_t column) {
  return isNamed(table, column, {"id", "index"});
}

bool countsRows(const TextTable& table, std::size_t classes) {
  return table.rows() > std::max<std::size_t>(classes, 2) && countsUp(table.column(0));
}

/// Class names, file names or remarks: the columns of text, if the others can fill the input.
Columns textColumns(const TextTable& table, const Columns& columns, std::size_t inputs) {
  const Cells first = table.firstRow();
  Columns texts;
  std::ranges::copy_if(columns, std::back_inserter(texts),
                       [&](std::size_t column) { return !parseCell(first[column]); });
  // Each column costs a pass over the table.
  constexpr std::size_t kMostTextColumns = 16;
  if (columns.size() < inputs + texts.size() || texts.size() > kMostTextColumns) return {};
  std::erase_if(texts, [&](std::size_t column) { return !holdsNames(table.column(column)); });
  return texts;
}

/// Of several columns of text, the only one that is named or filled like the network's classes.
std::optional<std::size_t> findLabelsAmongText(const TextTable& table, const Columns& texts,
                                               const Network& network) {
  const auto named = std::ranges::find_if(
      texts, [&](std::size_t column) { return isNamedLikeLabels(table, column); });
  if (named != texts.end()) return *named;
  Columns likely = texts;
  std::erase_if(likely, [&](std::size_t column) {
    const Cells& cells = table.column(column);
    const std::size_t names = std::set(cells.begin(), cells.end()).size();
    return names < 2 || names > std::max<std::size_t>(network.outputSize(), 2);
  });
  if (likely.size() > 1) {
    refuse("columns {} and {} could each hold the labels; give --label-column with a name, or none",
           likely[0] + 1, likely[1] + 1);
  }
  return likely.empty() ? std::nullopt : std::optional(likely[0]);
}

void dropRemarks(StoredSamples& stored, const TextTable& table, Columns& columns,
                 const Network& network) {
  for (const std::size_t column : textColumns(table, columns, network.inputSize())) {
    std::erase(columns, column);
    stored.note(fmt::format("Column {} holds text, and is left out.", column + 1));
  }
}

/// Leaves out the index, and gives the other columns.
Columns dropIndex(StoredSamples& stored, const TextTable& table, std::optional<std::size_t> label,
                  const SampleRequest& request) {
  Columns columns = columnsWithoutIndex(table);
  bool isSettled = true;
  if (request.network != nullptr && columns.size() == table.width() && label != 0) {
    const bool labelled = label || request.options.labelColumn.value_or("none") != "none";
    isSettled = isNamedLikeIndex(table, 0);
    if (columns.size() > request.network->inputSize() + (labelled ? 1 : 0) &&
        (isSettled || countsRows(table, request.network->outputSize()))) {
      columns.erase(columns.begin());
    }
  }
  if (columns.size() < table.width()) {
    stored.note(isSettled ? "The index column is left out."
                          : fmt::format("{} counts the rows, so it is left out as an index.",
                                        columnPhrase(table, 0)),
                isSettled);
  }
  return columns;
}

/// Where the request names no label column, text that the network has no input for goes first.
std::optional<std::size_t> findLabelsBesideText(StoredSamples& stored, const TextTable& table,
                                                Columns& columns, const SampleRequest& request) {
  const Network* network = request.network;
  if (network != nullptr && !request.options.labelColumn &&
      columns.size() > network->inputSize() + 1) {
    const Columns texts = textColumns(table, columns, network->inputSize());
    if (columns.size() == network->inputSize() + texts.size())
      return findLabelsAmongText(table, texts, *network);
    dropRemarks(stored, table, columns, *network);
  }
  return findUnnamedLabels(table, columns, request);
}

/// Says so where what is taken as values looks like something else.
void doubtValues(StoredSamples& stored, const TextTable& table, const Columns& columns,
                 const SampleRequest& request) {
  constexpr std::size_t kLongestChanceCount = 9;
  const Cells first = table.firstRow();
  const bool isSettled = request.options.labelColumn == "none";
  for (const std::size_t column : columns) {
    const bool likeIndex =
        isNamedLikeIndex(table, column) ||
        (column == 0 && columns.size() > 1 && countsUp(std::span(first).first(1)) &&
         countsRows(table, kLongestChanceCount));
    if (likeIndex || (isNamedLikeLabels(table, column) && !isSettled)) {
      stored.guess(fmt::format("{} is taken as an input, though it looks like {}.",
                               columnPhrase(table, column), likeIndex ? "an index" : "labels"));
    }
  }
  const auto row = stored.samples.values.row(0);
  if (row.size() > 2 && stored.count > 1 && std::ranges::all_of(row, [&](const double& value) {
        return value == static_cast<double>(&value - row.data());
      })) {
    stored.guess(
        "The first row counts 0, 1, 2 and is taken as a sample. If it is a header, name the "
        "columns.");
  }
}

Matrix reshaped(const Matrix& values, std::size_t rows) {
  Matrix result(rows, values.values().size() / rows);
  std::ranges::copy(values.values(), result.data());
  return result;
}

}  // namespace

StoredSamples tableSamples(std::string_view text, const SampleRequest& request) {
  const TextTable table(text);
  StoredSamples stored{.samples = {.source = table.remarks()}, .count = table.rows()};
  auto label = findNamedLabels(table, request.options.labelColumn);
  Columns columns = dropIndex(stored, table, label, request);
  if (!label) label = findLabelsBesideText(stored, table, columns, request);
  if (label) {
    takeLabels(stored, table, *label, request);
    std::erase(columns, *label);
  }
  if (request.network != nullptr) dropRemarks(stored, table, columns, *request.network);

  if (!label && isOneSample({table.rows(), columns.size()}, request.network)) {
    stored.note("The whole table is one sample.");
    stored.count = 1;
    stored.samples.values = reshaped(table.numbers(columns, table.rows()), 1);
    stored.samples.shape = {table.rows(), columns.size()};
  } else {
    stored.samples.values = table.numbers(columns, request.kept(table.rows()));
    stored.samples.shape = {columns.size()};
  }
  doubtValues(stored, table, columns, request);
  return stored;
}

Matrix tableLabels(std::string_view text) {
  const TextTable table(text);
  const auto named = findNamedLabels(table, std::nullopt);
  const Matrix rows =
      table.numbers(named ? Columns{*named} : columnsWithoutIndex(table), table.rows());
  return rows.rows() == 1 ? reshaped(rows, rows.columns()) : rows;
}

bool tableHoldsLabels(std::string_view text) {
  const TextTable table(text);
  const Columns columns = columnsWithoutIndex(table);
  return columns.size() == 1 &&
         std::ranges::all_of(table.numbers(columns, table.rows()).values(), isClassNumber);
}

}  // namespace ligar
