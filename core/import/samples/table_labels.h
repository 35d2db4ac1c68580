#pragma once

#include "core/import/samples/sample_formats.h"
#include "core/import/text/text_table.h"

// Finds and reads the column of a text table that holds the labels.
namespace ligar {

using Columns = std::vector<std::size_t>;

/// The names must be in lower case.
bool isNamed(const TextTable& table, std::size_t column, const Cells& names);
bool isNamedLikeLabels(const TextTable& table, std::size_t column);
/// "Column 3" or "Column 3, 'name',", as the subject of a sentence.
std::string columnPhrase(const TextTable& table, std::size_t column);
bool holdsNames(const Cells& cells);

/// By the user's choice of a name, or else by the header.
std::optional<std::size_t> findNamedLabels(const TextTable& table,
                                           const std::optional<std::string>& name);
/// At either end of these columns.
std::optional<std::size_t> findUnnamedLabels(const TextTable& table, const Columns& columns,
                                             const SampleRequest& request);
void takeLabels(StoredSamples& stored, const TextTable& table, std::size_t column,
                const SampleRequest& request);

}  // namespace ligar
