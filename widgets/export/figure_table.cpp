#include "widgets/export/figure_table.h"

#include <algorithm>

#include "widgets/wording.h"

namespace ligar {
namespace {

/// Counts from 1.
Cell pieceOf(const Series& series, std::size_t point) {
  if (!series.hasPieces()) return {};
  const auto later = std::ranges::upper_bound(series.breaks, point);
  return static_cast<std::size_t>(later - series.breaks.begin()) + 1;
}

ExportParameters ofPair(const ExportParameters& a, const ExportParameters& b) {
  ExportParameters both;
  for (const auto& entry : a)
    both.emplace_back((std::ranges::count(b, entry) > 0 ? "" : "a_") + entry.first, entry.second);
  for (const auto& entry : b)
    if (std::ranges::count(a, entry) == 0) both.emplace_back("b_" + entry.first, entry.second);
  return both;
}

Table pointTable(const Figure& figure) {
  const auto plain = [](const QString& html) { return plainText(html).toStdString(); };
  const bool perNeuron = std::ranges::any_of(figure.series, [](const Series& series) {
    return !series.points.empty() && series.points.front().neuron;
  });
  // Otherwise a neuron's x is only its place in the picture.
  const bool scattered = figure.x.scale == Scale::Logarithmic;
  Table table{
      .kind = "figure", .columns = {{"series"}, {"quantity"}}, .parameters = figure.parameters};
  table.parameters.emplace_back("title", plain(figure.title));
  if (const QString note = figure.noteAndRemark(); !note.isEmpty())
    table.parameters.emplace_back("note", plain(note));
  if (!figure.caption.isEmpty())
    table.parameters.emplace_back("caption", plain(figure.caption.join(' ')));
  if (figure.standing)
    table.parameters.emplace_back("standing", plain(standingName(*figure.standing)));
  if (perNeuron) {
    table.columns.insert(table.columns.end(), {Column{"layer"}, Column{"neuron"}, Column{"value"}});
    if (scattered) table.columns.push_back({"x"});
    if (scattered) table.parameters.emplace_back("x", plain(figure.x.label));
  } else {
    table.columns.insert(table.columns.end(), {Column{"x"}, Column{"y"}});
    table.parameters.emplace_back("x", plain(figure.x.label));
  }
  const bool labelled = !perNeuron && !figure.shownLabels().empty();
  if (labelled) table.columns.push_back({"label"});
  const bool pieced = std::ranges::any_of(figure.series, &Series::hasPieces);
  if (pieced) table.columns.push_back({"piece"});
  for (const Figure& panel : stackedPanels(figure)) {
    const std::string quantity =
        plain(panel.y.scale == Scale::Unmarked ? panel.title : panel.y.label);
    for (const Series& series : panel.series) {
      // A series that stays out of the legend is known by the top panel's series of its style.
      const auto namesake = std::ranges::find(figure.series, series.style, &Series::style);
      std::string name = plain(series.name);
      if (name.empty() && namesake != figure.series.end())
        name = plain(namesake->name) + (series.kind == SeriesKind::Points ? " (markers)" : "");
      for (std::size_t index = 0; index < series.points.size(); ++index) {
        const DataPoint& point = series.points[index];
        if (!perNeuron) {
          table.rows.push_back({name, quantity, point.x, point.y});
          if (labelled)
            table.rows.back().emplace_back(series.labels.empty() ? ""
                                                                 : plain(series.labels[index]));
          if (pieced) table.rows.back().push_back(pieceOf(series, index));
        } else if (point.neuron) {
          table.rows.push_back({name, quantity, point.neuron->layer + 1, point.neuron->neuron + 1,
                                series.values.empty() ? point.y : series.values[index]});
          if (scattered) table.rows.back().emplace_back(point.x);
        }
      }
    }
  }
  return table;
}

}  // namespace

ExportParameters parametersOf(const Figure& figure) {
  return figure.beside.empty() ? figure.parameters
                               : ofPair(figure.parameters, figure.beside.front().parameters);
}

Table figureTable(const Figure& figure) {
  Table a = pointTable(figure);
  if (figure.beside.empty()) return a;
  Table b = pointTable(figure.beside.front());
  // Only a figure without points has other columns than its partner.
  Table pair{.kind = a.kind,
             .columns = a.rows.empty() ? b.columns : a.columns,
             .parameters = ofPair(a.parameters, b.parameters)};
  pair.columns.insert(pair.columns.begin(), {"panel"});
  for (const auto& [panel, table] : {std::pair{"a", &a}, std::pair{"b", &b}}) {
    for (std::vector<Cell>& row : table->rows) {
      row.insert(row.begin(), panel);
      pair.rows.push_back(std::move(row));
    }
  }
  return pair;
}

}  // namespace ligar
