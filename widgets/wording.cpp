#include "widgets/wording.h"

#include <QLocale>
#include <QObject>
#include <QTextDocumentFragment>
#include <cmath>

#include "core/bounds/estimate.h"
#include "core/export/reports/latex_text.h"
#include "core/import/whole_box.h"
#include "core/network/neuron_place.h"
#include "core/numeric/input_error.h"
#include "core/numeric/shown_digits.h"
#include "core/study/run.h"
#include "widgets/english.h"

namespace ligar {
namespace {

/// "1.234" must not be a thousand in one place and about one in another.
QLocale withoutGroups(QLocale locale) {
  locale.setNumberOptions(QLocale::OmitGroupSeparator | QLocale::RejectGroupSeparator |
                          QLocale::OmitLeadingZeroInExponent);
  return locale;
}

QString samplesName(bool boxes, std::size_t used, std::size_t all) {
  if (all == 1) return boxes ? QObject::tr("this box") : QObject::tr("this sample");
  if (used == all)
    return (boxes ? QObject::tr("these %1 boxes") : QObject::tr("these %1 samples")).arg(all);
  if (used == 1 && !boxes) return QObject::tr("the first sample");
  return (boxes ? QObject::tr("the first %1 of these %2 boxes")
                : QObject::tr("the first %1 of these %2 samples"))
      .arg(used)
      .arg(all);
}

QString placeName(const NeuronPlace& place) {
  QStringList indices;
  for (const std::size_t index : place.position) indices << formatCount(index + 1);
  const QString channel = formatCount(place.channel + 1);
  if (indices.isEmpty()) return QObject::tr("channel %1").arg(channel);
  if (indices.size() == 2)
    return QObject::tr("channel %1, row %2, column %3").arg(channel, indices[0], indices[1]);
  return QObject::tr("channel %1, position %2").arg(channel, indices.join('/'));
}

QString operatorName(const LayerOrigin& origin, std::size_t layer) {
  constexpr qsizetype kLongest = 24;
  QString name = QString::fromStdString(origin.name).simplified();
  // The end of a long path is what tells it from the others.
  if (name.size() > kLongest) name = "…" + name.right(kLongest - 1);
  if (name.isEmpty()) name = QObject::tr("layer %1").arg(layer + 1);
  const bool hidesPool =
      origin.kind == LayerKind::MaxPool && !name.contains("pool", Qt::CaseInsensitive);
  return name.toHtmlEscaped() + (hidesPool ? " (MaxPool)" : "");
}

}  // namespace

QString formatNumber(double value) {
  return withoutGroups(numberLocale()).toString(value, 'g', 3).remove('+');
}

QString formatBound(double value) {
  return formatNumber(digitsUp(value, 3));
}

QString formatLowerBound(double value) {
  return formatNumber(digitsDown(value, 3));
}

QString formatExactly(double value) {
  const double size = std::abs(value);
  const char notation = size == 0 || (size >= 1e-4 && size < 1e6) ? 'f' : 'e';
  return withoutGroups(numberLocale()).toString(value, notation, QLocale::FloatingPointShortest);
}

QString formatCount(std::size_t count) {
  return QString::number(count);
}

QString formatSeconds(double seconds) {
  const auto rounded = [](double value) {
    return numberLocale().toString(value, 'f', value < 10 ? 1 : 0);
  };
  if (seconds < 120) return QObject::tr("%1 s").arg(rounded(seconds));
  if (seconds < 7200) return QObject::tr("%1 min").arg(rounded(seconds / 60));
  return QObject::tr("%1 h").arg(rounded(seconds / 3600));
}

QString formatGigabytes(double bytes) {
  return QObject::tr("%1 GB")
      .arg(numberLocale().toString(bytes / 1e9, 'f', 1))
      .replace(' ', QChar::Nbsp);
}

std::optional<double> parseNumber(const QString& text) {
  for (const QLocale& locale : {QLocale::c(), QLocale()}) {
    bool valid = false;
    const double value = withoutGroups(locale).toDouble(text, &valid);
    if (valid && std::isfinite(value)) return value;
  }
  return std::nullopt;
}

QString plainText(const QString& html) {
  return QTextDocumentFragment::fromHtml(html).toPlainText();
}

QString richLabel(const std::string& label) {
  return QString::fromStdString(oneLine(label))
      .toHtmlEscaped()
      .replace("δx", "δ<sub>x</sub>")
      .replace("δy", "δ<sub>y</sub>")
      .replace("δε", "δ<sub>ε</sub>");
}

QString neuronName(NeuronId id, const Network* network) {
  const Layer* layer = network != nullptr && id.layer < network->layers.size()
                           ? &network->layers[id.layer]
                           : nullptr;
  const std::optional<NeuronPlace> place =
      layer != nullptr && id.neuron < layer->size() ? placeOf(*layer, id.neuron) : std::nullopt;
  if (!place) return QObject::tr("layer %1, neuron %2").arg(id.layer + 1).arg(id.neuron + 1);
  const LayerOrigin& origin = layer->origin;
  const QString where = placeName(*place);
  const QString name = operatorName(origin, id.layer);
  return origin.round == 0 ? QObject::tr("%1 of %2").arg(where, name)
                           : QObject::tr("a comparison in round %1 for %2 of %3")
                                 .arg(formatCount(origin.round), where, name);
}

QString coveredInputs(const Samples& samples, std::size_t used, const QString& exception,
                      const InputRegion& region) {
  const bool boxes = !samples.radii.empty();
  QString inputs = samplesName(boxes, used, samples.size());
  if (!exception.isEmpty()) inputs = exception.arg(inputs);
  if (region.radius > 0) {
    inputs =
        QObject::tr("every input within <b>%1</b> of %2").arg(formatExactly(region.radius), inputs);
  } else if (boxes) {
    inputs = QObject::tr("every input in %1").arg(inputs);
  }
  if (!region.clip) return inputs;
  return QObject::tr("%1, clipped to [%2, %3]")
      .arg(inputs, formatExactly(region.clip->lower), formatExactly(region.clip->upper));
}

QString coveredInputs(const WholeBox& box) {
  if (box.isExtremes()) return QObject::tr("every input within the samples' extremes");
  if (!box.commonRange) return QObject::tr("every input within the network's limits");
  return QObject::tr("every input from %1 to %2")
      .arg(formatExactly(box.commonRange->lower), formatExactly(box.commonRange->upper));
}

QString certifiedFor(const WholeBox* box, const Samples& samples, std::size_t covered) {
  if (box != nullptr && !box->leavesOutInputs()) return QObject::tr("Certified for every input");
  if (box != nullptr && box->isExtremes()) return QObject::tr("Certified for the samples' range");
  if (box != nullptr) return QObject::tr("Certified for %1").arg(coveredInputs(*box));
  if (!samples.radii.empty())
    return covered == 1 ? QObject::tr("Certified for one box")
                        : QObject::tr("Certified for %1 boxes").arg(covered);
  return covered == 1 ? QObject::tr("Certified for one sample")
                      : QObject::tr("Certified for %1 samples").arg(covered);
}

QString levelCount(int levels) {
  return levels == 1 ? QObject::tr("1 level") : QObject::tr("%1 levels").arg(levels);
}

QString levelsText(const Run& run) {
  if (!run.levels) return "–";
  if (!run.levels->total) return QObject::tr("no design");
  const QString count = run.levels->measured ? QObject::tr("%1 measured").arg(*run.levels->total)
                                             : QString::number(*run.levels->total);
  const std::optional<double> error = run.errorAboveTolerance();
  return error ? QObject::tr("%1, with an error up to %2").arg(count, formatBound(*error)) : count;
}

QString degreeText(const Run& run) {
  const Iteration* best = run.certifiedIteration();
  if (best == nullptr) return run.budget ? QObject::tr("not certified") : "–";
  const QString total = formatNumber(best->totalDegree.value_or(0));
  return run.hasFinishedBudget() ? total : QObject::tr("%1 (unfinished)").arg(total);
}

void refuseInWords(const QString& message) {
  throw InputError(message.toStdString());
}

QString standingName(Standing standing) {
  switch (standing) {
    case Standing::Certified:
      return QObject::tr("✔ Certified");
    case Standing::Provisional:
      return QObject::tr("◐ Provisional");
    case Standing::OutOfDate:
      return QObject::tr("○ Out of date");
    case Standing::Measured:
      return QObject::tr("◇ Measured");
  }
  return {};
}

}  // namespace ligar
