#include "app/explorer/pages/what_if/compare_changes.h"

#include <QObject>
#include <algorithm>
#include <cmath>
#include <numeric>

#include "widgets/wording.h"

namespace ligar {
namespace {

constexpr std::size_t kNeuronsListed = 50;
constexpr auto kUnknown = "–";
/// A smaller relative change is lost in three digits.
constexpr double kLeastChange = 1e-4;

using Value = std::optional<double>;

QString ratioText(Value from, Value to) {
  if (!from || !to || *from == *to || *from == 0) return {};
  const double ratio = *to / *from;
  if (std::abs(ratio - 1) < kLeastChange) return {};
  if (ratio >= 2 || ratio <= 0.5) return "× " + formatNumber(ratio);
  return QObject::tr("%1%2 %").arg(ratio > 1 ? "+" : "−", formatNumber(100 * std::abs(ratio - 1)));
}

QStringList valueRow(const QString& name, Value from, Value to, QString (*format)(double)) {
  return {name, from ? format(*from) : kUnknown, to ? format(*to) : kUnknown, ratioText(from, to)};
}

QStringList countRow(const QString& name, std::size_t from, std::size_t to) {
  const QString change = to > from ? "+" + formatCount(to - from) : "−" + formatCount(from - to);
  return {name, formatCount(from), formatCount(to), from == to ? QString() : change};
}

}  // namespace

std::vector<QStringList> changeRows(const Network& network, const ListedRun& first,
                                    const ListedRun& second) {
  const Run& from = first.run;
  const Run& to = second.run;
  std::vector<QStringList> rows;
  const std::vector<ParameterText> before = parameterTexts(first);
  const std::vector<ParameterText> after = parameterTexts(second);
  for (std::size_t i = 0; i < before.size(); ++i) {
    if (before[i].value != after[i].value)
      rows.push_back({before[i].name, before[i].value, after[i].value, {}});
  }
  const Iteration* a = from.certifiedIteration();
  const Iteration* b = to.certifiedIteration();
  const auto addResult = [&](const QString& name, Value Iteration::*member, auto format) {
    rows.push_back(valueRow(name, a ? a->*member : Value(), b ? b->*member : Value(), format));
  };
  const std::optional<int> levelsA = from.totalLevels();
  const std::optional<int> levelsB = to.totalLevels();
  rows.push_back({QObject::tr("Levels"), levelsText(from), levelsText(to),
                  levelsA && levelsB ? countRow({}, *levelsA, *levelsB).back() : QString()});
  addResult(QObject::tr("Total degree"), &Iteration::totalDegree, formatNumber);
  addResult(QObject::tr("Certified error"), &Iteration::certifiedError, formatBound);
  if (!first.onOpenInputs || !second.onOpenInputs) {
    rows.push_back(
        {QObject::tr("Accuracy"), accuracyText(first.accuracy), accuracyText(second.accuracy), {}});
    return rows;
  }
  if (a == nullptr || b == nullptr) return rows;

  const std::vector<std::size_t> stableA = stableCounts(network, a->estimate);
  const std::vector<std::size_t> stableB = stableCounts(network, b->estimate);
  rows.push_back(countRow(QObject::tr("Stable neurons"),
                          std::reduce(stableA.begin(), stableA.end()),
                          std::reduce(stableB.begin(), stableB.end())));
  for (std::size_t layer = 0; layer < stableA.size(); ++layer) {
    rows.push_back(countRow("    " + QObject::tr("in layer %1").arg(layer + 1), stableA[layer],
                            stableB[layer]));
  }
  return rows;
}

Table changedNeuronsTable(const Network& network, const Run& from, const Run& to) {
  const auto heading = [](const QString& text) { return text.toStdString(); };
  Table table{.kind = "changes",
              .title = heading(QObject::tr("Neurons that changed most")),
              .columns = {{"layer", heading(QObject::tr("Layer"))},
                          {"neuron", heading(QObject::tr("Neuron"))},
                          {"degree_a", heading(QObject::tr("Degree A"))},
                          {"degree_b", heading(QObject::tr("Degree B"))},
                          {"epsilon_a", "ε A", Rounding::Down},
                          {"epsilon_b", "ε B", Rounding::Down}}};
  const Iteration* a = from.certifiedIteration();
  const Iteration* b = to.certifiedIteration();
  if (a == nullptr || b == nullptr) return table;

  struct Change {
    NeuronId id;
    double before;
    double after;
  };
  std::vector<Change> changes;
  for (std::size_t layer = 0; layer < network.layers.size(); ++layer) {
    for (std::size_t neuron = 0; neuron < network.layers[layer].size(); ++neuron) {
      const Change change{{layer, neuron},
                          estimatedDegree(network, *a, layer, neuron),
                          estimatedDegree(network, *b, layer, neuron)};
      if (change.before != change.after) changes.push_back(change);
    }
  }
  const std::span listed(changes.data(), std::min(changes.size(), kNeuronsListed));
  std::ranges::partial_sort(changes, changes.begin() + std::ssize(listed), std::greater(),
                            [](const Change& one) { return std::abs(one.after - one.before); });
  for (const auto& [id, before, after] : listed) {
    table.rows.push_back({id.layer + 1, id.neuron + 1, before, after,
                          a->epsilon[id.layer][id.neuron], b->epsilon[id.layer][id.neuron]});
  }
  return table;
}

}  // namespace ligar
