#pragma once

#include <functional>

#include "core/import/samples/sample_formats.h"

namespace ligar {

/// A class number for each row, which is that number or one-hot.
std::vector<int> labelsOf(const Matrix& rows);

/// The values of a table's or an array's column, in all rows.
using ColumnReader = std::function<std::vector<double>(std::size_t column)>;

/// Which of `width` columns the request names by position or, where the network takes one value
/// fewer, the values show to be the labels. Refuses if they do not show it.
std::optional<std::size_t> findLabelColumn(std::size_t width, const ColumnReader& read,
                                           const SampleRequest& request);

/// Keeps a column's values as labels if they are class numbers, and says which it did: as a
/// guess, unless the column `isSettled` by its name or by the user.
void adoptLabels(StoredSamples& stored, std::span<const double> values, const std::string& column,
                 bool isSettled);

/// Readers number class names in sorted order. This renumbers the labels by the network's list of
/// classes, or else by the request's. Refuses a name that the list lacks.
void matchClasses(StoredSamples& stored, const SampleRequest& request);

}  // namespace ligar
