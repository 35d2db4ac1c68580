#include "core/study/export_choices.h"

#include <algorithm>

#include "core/numeric/interval.h"
#include "core/support/refusal.h"

namespace ligar {
namespace {

/// Replaces or adds an entry, or drops it if it changes nothing. The others keep their order.
template <typename Entry>
void keepEntry(std::vector<Entry>& entries, std::string Entry::*key, const Entry& entry,
               bool changesNothing) {
  const auto found = std::ranges::find(entries, entry.*key, key);
  if (found == entries.end()) {
    if (!changesNothing) entries.push_back(entry);
  } else if (changesNothing) {
    entries.erase(found);
  } else {
    *found = entry;
  }
}

}  // namespace

FigureEdits ExportChoices::editsOf(const std::string& figure) const {
  const auto found = std::ranges::find(figures, figure, &FigureEdits::figure);
  return found != figures.end() ? *found : FigureEdits{.figure = figure};
}

void ExportChoices::setEdits(const FigureEdits& edits) {
  keepEntry(figures, &FigureEdits::figure, edits, edits == FigureEdits{.figure = edits.figure});
}

std::string ExportChoices::nameOf(const std::string& original) const {
  const auto found = std::ranges::find(names, original, &SeriesName::original);
  return found != names.end() ? found->name : original;
}

void ExportChoices::rename(const SeriesName& series) {
  keepEntry(names, &SeriesName::original, series, series.name == series.original);
}

void ExportChoices::validate() const {
  const Interval sides{PageSize::kLeastMillimetres, PageSize::kMostMillimetres};
  const Interval fonts{PageSize::kLeastFontPoints, PageSize::kMostFontPoints};
  for (const FigureEdits& edits : figures) {
    const PageSize size = edits.size.value_or(PageSize());
    if (!sides.contains(size.width) || !sides.contains(size.height) ||
        !fonts.contains(size.fontPoints)) {
      refuse("the size of {} needs sides of {} to {} mm, and text of {} to {} pt", edits.figure,
             sides.lower, sides.upper, fonts.lower, fonts.upper);
    }
  }
}

}  // namespace ligar
