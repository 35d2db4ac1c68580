#include "app/explorer/pages/what_if/listed_run.h"

#include <QLocale>

#include "app/explorer/model/workspace.h"
#include "widgets/wording.h"

namespace ligar {

std::vector<ListedRun> listedRuns(const Workspace& workspace) {
  const Document& document = workspace.document;
  const Inputs& inputs = document.inputs();
  ListedRun open{.run = workspace.analysis.currentRun(), .accuracy = document.accuracy()};
  open.run.name = QObject::tr("Current run").toStdString();
  if (inputs.network) open.network = QString::fromStdString(inputs.network->source.name);
  if (inputs.samples) open.samples = QString::fromStdString(samplesNameOf(inputs));

  std::vector<ListedRun> listed{open};
  const std::vector<std::string> labels = runLabels(document.pins());
  for (std::size_t index = 0; index < labels.size(); ++index) {
    open.run = document.runs().filled(document.pins()[index]);
    open.run.name = labels[index];
    listed.push_back(open);
  }
  for (const PinnedInputs& other : document.choices().otherInputs) {
    ListedRun pin{.network = QString::fromStdString(other.networkName),
                  .samples = QString::fromStdString(other.samplesName),
                  .accuracy = other.accuracy,
                  .onOpenInputs = false};
    // A network that was trained again may have kept its file's name.
    const auto isNamesake = [&](const ListedRun& earlier) {
      return earlier.network == pin.network && earlier.samples == pin.samples;
    };
    for (int number = 2; std::ranges::any_of(listed, isNamesake); ++number)
      pin.network = QString("%1 (%2)").arg(other.networkName.c_str(), QString::number(number));
    for (const Run& run : other.pins) {
      pin.run = run;
      listed.push_back(pin);
    }
  }
  return listed;
}

std::vector<ParameterText> parameterTexts(const ListedRun& listed) {
  const Run& run = listed.run;
  const BudgetOptions& options = run.options;
  const DesignChoices& design = run.design;
  const auto& clip = options.region.clip;
  const QString none = QObject::tr("none");
  const QStringList scales{QObject::tr("Automatic"), QObject::tr("By neuron"),
                           QObject::tr("By layer")};
  return {
      {QObject::tr("Network"), listed.network},
      {QObject::tr("Sample file"), listed.samples},
      {QObject::tr("Samples"), run.box ? QObject::tr("whole box") : formatCount(run.sampleCount),
       true},
      {"δx", formatExactly(options.region.radius), true},
      {"δε", formatExactly(options.errorLimit), true},
      {"δy", formatExactly(options.outputTolerance), true},
      {QObject::tr("Method"),
       options.method == Method::Tight ? QObject::tr("tight") : QObject::tr("paper")},
      {QObject::tr("Coverage"), formatExactly(options.coverage)},
      {QObject::tr("Threshold"), formatExactly(options.threshold)},
      {QObject::tr("Input limits"),
       clip ? QObject::tr("%1 to %2").arg(formatExactly(clip->lower), formatExactly(clip->upper))
            : none},
      {QObject::tr("Error is"), design.measured ? QObject::tr("Measured") : QObject::tr("Proven")},
      {QObject::tr("Margin"),
       design.margin ? formatExactly(*design.margin) : QObject::tr("Automatic")},
      {QObject::tr("Ranges"), scales[static_cast<int>(design.scales)]},
      {QObject::tr("Form"),
       design.form == Form::Best ? QObject::tr("Best") : QObject::tr("Classic")},
      {QObject::tr("Back end"), design.backend == Backend::Lattigo ? "Lattigo" : "OpenFHE"},
      {QObject::tr("Largest degree"), formatCount(design.maxDegree)},
      {QObject::tr("Noise reserve"), formatExactly(design.noiseReserve)},
      {QObject::tr("Depth limit"), design.depthLimit > 0 ? formatCount(design.depthLimit) : none}};
}

QString accuracyText(const std::optional<Accuracy>& accuracy) {
  if (!accuracy) return "–";
  return QObject::tr("%1 % of %2")
      .arg(QLocale().toString(100 * accuracy->share, 'f', 1), formatCount(accuracy->count));
}

}  // namespace ligar
