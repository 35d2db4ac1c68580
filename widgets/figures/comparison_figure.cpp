#include "widgets/figures/comparison_figure.h"

#include <QObject>
#include <QStringList>
#include <fmt/core.h>

#include "core/export/option_names.h"
#include "core/support/option_name.h"
#include "widgets/figures/training_figures.h"
#include "widgets/wording.h"

namespace ligar {
namespace {

using training::ComparedDesign;
using training::Comparison;

constexpr double kPercent = 100;

QString modelName(const training::ModelOptions& model) {
  return QString("%1 %2 × %3")
      .arg(QString::fromStdString(model.name).toHtmlEscaped())
      .arg(model.depth.value())
      .arg(model.width.value());
}

Series uldSeries(const Comparison& comparison) {
  Series series{
      .name = QObject::tr("ULD-Net (%1): exact as trained, accuracy measured, no bound proven")
                  .arg(modelName(comparison.options.model)),
      .kind = SeriesKind::Points,
      .style = 1,
      .points = {{static_cast<double>(*comparison.levels), kPercent * comparison.accuracy}}};
  if (comparison.networkName.empty()) return series;
  // Tuning starts from all that the original has learnt, so the count matters.
  series.name = QObject::tr("Trained polynomial, on these %1 samples alone: no bound proven")
                    .arg(formatCount(comparison.trainingSamples));
  series.labels = {"ULD-Net"};
  return series;
}

Series boxSeries(const QString& name, const QString& label, std::size_t style,
                 const std::vector<training::BoxDesign>& designs) {
  Series series{.name = name, .kind = SeriesKind::Points, .style = style};
  for (const training::BoxDesign& design : designs)
    series.points.push_back({static_cast<double>(design.levels), kPercent * design.accuracy});
  series.labels.resize(designs.size());
  series.labels.back() = label;
  return series;
}

void addBoxSeries(const Comparison& comparison, Figure& figure) {
  const QString tolerance = formatExactly(comparison.tuning.outputTolerance);
  const QString inputs = comparison.coversEveryInput ? QObject::tr("every input")
                                                     : QObject::tr("every input in the box");
  if (comparison.converted) {
    figure.series.push_back(boxSeries(
        QObject::tr("Converted: proven within %1 of the original, for %2").arg(tolerance, inputs),
        QObject::tr("converted"), 4, {*comparison.converted}));
  }
  if (comparison.tuned.empty()) return;
  figure.series.push_back(boxSeries(
      QObject::tr("Tuned: proven within %1 of the new network, for %2").arg(tolerance, inputs),
      QObject::tr("tuned"), 3, comparison.tuned));
}

Series ligarSeries(const Comparison& comparison) {
  Series series{
      .name = QObject::tr(
                  "LiGAR: error ≤ δ<sub>y</sub> (at each point) proven on %1 training samples only")
                  .arg(formatCount(comparison.certifiedSamples)),
      .kind = SeriesKind::MarkedLine};
  const bool isUsers = !comparison.networkName.empty();
  if (isUsers) {
    series.name = QObject::tr("Converted: proven within %1 of the original, on %2 samples only")
                      .arg(formatExactly(comparison.tuning.outputTolerance),
                           formatCount(comparison.certifiedSamples));
    series.kind = SeriesKind::Points;
  }
  for (const ComparedDesign& design : comparison.designs) {
    series.points.push_back({static_cast<double>(design.levels), kPercent * design.accuracy});
    if (!isUsers) series.labels.push_back(formatExactly(design.tolerance));
  }
  return series;
}

Series reluSeries(const Comparison& comparison, Interval levels) {
  const double accuracy = kPercent * *comparison.reluAccuracy;
  const QString network = comparison.networkName.empty()
                              ? modelName(comparison.reluModel)
                              : QString::fromStdString(comparison.networkName).toHtmlEscaped();
  return {.name = (comparison.sameShape || !comparison.networkName.empty()
                       ? QObject::tr("%1 before conversion")
                       : QObject::tr("%1 (the default shape) before conversion"))
                      .arg(network),
          .style = 2,
          .points = {{levels.lower, accuracy}, {levels.upper, accuracy}}};
}

QString remark(const Comparison& comparison) {
  if (!comparison.finished) return QObject::tr("unfinished");
  if (!comparison.reluAccuracy) return QObject::tr("the ReLU network diverged");
  const bool isUsers = !comparison.networkName.empty();
  QStringList remarks;
  if (isUsers && !comparison.converted)
    remarks << QObject::tr("the original has no design for the box");
  if (comparison.designs.empty())
    return isUsers ? remarks.join("") : QObject::tr("no design could be certified");
  if (!comparison.uncertified.empty()) {
    QStringList tolerances;
    for (const double tolerance : comparison.uncertified) tolerances << formatExactly(tolerance);
    remarks << QObject::tr("none certified for δ<sub>y</sub> = %1").arg(tolerances.join(" / "));
  }
  const std::size_t escaped =
      std::ranges::max(comparison.designs, {}, &ComparedDesign::escaped).escaped;
  if (escaped > 0) {
    remarks << QObject::tr("up to %1 of %2 test samples escape")
                   .arg(formatCount(escaped), formatCount(comparison.testSamples));
  }
  return remarks.join("; ");
}

std::vector<std::pair<std::string, std::string>> describe(const Comparison& comparison) {
  const training::TrainingOptions& options = comparison.options;
  std::vector<std::pair<std::string, std::string>> parameters;
  if (options.model.width)
    parameters.emplace_back("model", plainText(modelName(options.model)).toStdString());
  if (comparison.networkName.empty())
    parameters.emplace_back("relu_model", plainText(modelName(comparison.reluModel)).toStdString());
  if (options.model.width) {
    parameters.insert(parameters.end(), {{"epochs", std::to_string(options.epochs)},
                                         {"batch_size", std::to_string(options.batchSize)},
                                         {"learning_rate", fmt::format("{}", options.learningRate)},
                                         {"weight_decay", fmt::format("{}", options.weightDecay)},
                                         {"seed", std::to_string(options.seed)}});
  }
  parameters.insert(parameters.end(),
                    {{"backend", optionName(comparison.tuning.composite.backend)},
                     {"delta_x", "0"},
                     {"certified_samples", std::to_string(comparison.certifiedSamples)},
                     {"test_samples", std::to_string(comparison.testSamples)}});
  for (const ComparedDesign& design : comparison.designs) {
    parameters.emplace_back(fmt::format("escaped_at_delta_y_{}", design.tolerance),
                            std::to_string(design.escaped));
  }
  return parameters;
}

}  // namespace

Figure comparisonFigure(const Comparison& comparison) {
  Figure figure{.title = QObject::tr("Accuracy against depth"),
                .x = {QObject::tr("Lattigo levels, without the linear layers"), Scale::Integer},
                .y = {QObject::tr("Test accuracy (%)")}};
  if (comparison.testSamples == 0) {
    figure.placeholder = QObject::tr("Train a model to compare it with LiGAR.");
    return figure;
  }
  figure.note = remark(comparison);
  figure.parameters = describe(comparison);
  if (comparison.tuning.composite.backend != Backend::Lattigo)
    figure.x.label = QObject::tr("OpenFHE levels, without the linear layers");
  if (comparison.levels) figure.series.push_back(uldSeries(comparison));
  addBoxSeries(comparison, figure);
  if (!comparison.designs.empty()) figure.series.push_back(ligarSeries(comparison));
  figure.x.range = Interval{0, (figure.hasData() ? figure.xRange().upper : 0) *
                                       (comparison.networkName.empty() ? 1 : 1.1) +
                                   1};
  if (comparison.reluAccuracy) figure.series.push_back(reluSeries(comparison, *figure.x.range));
  figure.y.range = accuracyRange(figure.yRange());
  return figure;
}

}  // namespace ligar
