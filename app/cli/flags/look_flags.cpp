#include "app/cli/flags/look_flags.h"

#include <algorithm>
#include <fmt/format.h>

#include "core/support/refusal.h"
#include "widgets/wording.h"

namespace ligar::cli {
namespace {

std::optional<double> parseLimit(const std::string& text) {
  return text.empty() ? std::nullopt : std::optional(parseNumber(text));
}

LegendPlace parseLegendPlace(const std::string& text) {
  const std::vector<std::string> names = optionNames(LegendPlace());
  const auto found = std::ranges::find(names, text);
  if (found == names.end()) refuse("expected one of {}, not '{}'.", fmt::join(names, ", "), text);
  return static_cast<LegendPlace>(found - names.begin());
}

}  // namespace

void LookFlags::declare(Flags flags) {
  flags
      .custom("--size", "SIZE",
              "one-column, two-columns, slide, or WxH in mm, cm, in or pt, such as 85x60mm. A pair "
              "takes two-columns unless you choose",
              [this](const std::string& text) {
                size_ = QString::fromStdString(text);
                parsePageSize(*size_);  // So that a bad one is refused before the work.
              })
      .byDefault("one-column");
  flags.custom("--font-size", "PT", "The text's size in points, in place of the size's own",
               [this](const std::string& text) {
                 const Interval allowed{PageSize::kLeastFontPoints, PageSize::kMostFontPoints};
                 fontPoints_ = parseNumber(text);
                 if (!allowed.contains(*fontPoints_))
                   refuse("must be {} to {}, not {}.", allowed.lower, allowed.upper, text);
               });
  flags
      .choice("--font", optionNames(Typeface()),
              "The usual one is sans, or in LaTeX the document's",
              [this](std::size_t index) { typeface_ = static_cast<Typeface>(index); })
      .byDefault("usual");
  flags.toggle("--title", title_, "Draw the title");
  Flags edits = flags.under("Edits (give one twice to edit a pair's figures in turn)");
  declareAxis(edits, "x", "the x axis", &FigureEdits::x);
  declareAxis(edits, "y", "the y axis", &FigureEdits::y);
  declareAxis(edits, "y2", "a lower panel's y axis", &FigureEdits::y2);
  declareEdit(edits, "--note", "TEXT", "The line above the axes", [](const std::string& text) {
    return [text](FigureEdits& figure) { figure.note = text; };
  });
  declareEdit(
      edits, "--legend", "PLACE", "above, top-left, top-right, bottom-left, bottom-right or none",
      [](const std::string& text) {
        return [place = parseLegendPlace(text)](FigureEdits& figure) { figure.legend = place; };
      });
  edits
      .custom("--series-name", "TEXT",
              "Renames the next series of the legend; give it once for each",
              [this](const std::string& text) { seriesNames_.push_back(text); })
      .repeatable();
}

void LookFlags::declareEdit(Flags& flags, const std::string& name, const std::string& valueName,
                            const std::string& help,
                            const std::function<Edit(const std::string&)>& read) {
  flags
      .custom(name, valueName, help,
              [this, name, read](const std::string& text) { edits_[name].push_back(read(text)); })
      .repeatable();
}

void LookFlags::declareAxis(Flags& flags, const std::string& name, const std::string& which,
                            AxisEdits FigureEdits::*axis) {
  declareEdit(flags, "--" + name + "-label", "TEXT", "The label of " + which,
              [axis](const std::string& text) {
                return [axis, text](FigureEdits& figure) { (figure.*axis).label = text; };
              });
  declareEdit(flags, "--" + name + "-limits", "LO:HI", "Its limits, of which one may be left out",
              [axis](const std::string& text) {
                const std::size_t colon = text.find(':');
                if (colon == std::string::npos)
                  refuse("expected LO:HI such as 0:1, not '{}'.", text);
                const std::optional<double> lower = parseLimit(text.substr(0, colon));
                const std::optional<double> upper = parseLimit(text.substr(colon + 1));
                if (lower && upper && *lower >= *upper)
                  refuse("LO must be below HI, unlike in '{}'.", text);
                return [=](FigureEdits& figure) {
                  (figure.*axis).lower = lower;
                  (figure.*axis).upper = upper;
                };
              });
}

void LookFlags::rename(ExportChoices& choices, std::span<const ExportSource> sources) const {
  std::vector<std::string> originals;
  for (const ExportSource& source : sources) {
    for (const Series& series : source.english.series) {
      const std::string name = plainText(series.name).toStdString();
      if (!name.empty() && std::ranges::count(originals, name) == 0) originals.push_back(name);
    }
  }
  if (seriesNames_.size() > originals.size()) {
    refuse("--series-name is given {} times, but the series are: {}.", seriesNames_.size(),
           fmt::join(originals, "; "));
  }
  for (std::size_t index = 0; index < seriesNames_.size(); ++index)
    choices.rename({originals[index], seriesNames_[index]});
}

ExportChoices LookFlags::applyTo(ExportChoices choices,
                                 std::span<const ExportSource> sources) const {
  choices.typeface = typeface_.value_or(choices.typeface);
  choices.translated = false;
  rename(choices, sources);
  for (std::size_t index = 0; index < sources.size(); ++index) {
    FigureEdits figure = choices.editsOf(sources[index].name);
    // As with every flag, the last ones win.
    for (const auto& [name, given] : edits_)
      given[given.size() - std::min(given.size(), sources.size() - index)](figure);
    choices.setEdits(figure);
  }
  const bool isPair = sources.size() > 1;
  FigureEdits sheet = choices.editsOf(sheetName(sources));
  PageSize size = size_ ? parsePageSize(*size_, isPair) : sheet.size.value_or(defaultSize(isPair));
  size.fontPoints = fontPoints_.value_or(size.fontPoints);
  sheet.size = size;
  sheet.title = sheet.title || title_;
  choices.setEdits(sheet);
  return choices;
}

}  // namespace ligar::cli
