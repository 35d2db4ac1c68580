#include "app/explorer/model/workspace.h"

#include "core/study/cost_curve.h"

namespace ligar {

Workspace::Workspace() {
  redrawTimer_.setSingleShot(true);
  sinceRedraw_.start();
  connect(&redrawTimer_, &QTimer::timeout, this, [this] {
    emit redrawDue();
    sinceRedraw_.start();
  });
  connect(&analysis, &Analysis::changed, this, &Workspace::redrawSoon);
  connect(&fit, &NeuronFit::changed, this, &Workspace::redrawSoon);
  connect(&queue, &RunQueue::changed, this, &Workspace::redrawSoon);
  connect(&document, &Document::inputsChanged, &accuracyRunner_, &JobRunner::discard);
  connect(&document, &Document::pinsChanged, this, &Workspace::measureAccuracyForPins);
  connect(&tuner, &TuneJob::changed, this, &Workspace::measureAccuracyForPins);
  connect(&document, &Document::accuracyChanged, this, &Workspace::redrawSoon);
  // Another network's plots must not stay up, even for a moment.
  connect(&document, &Document::inputsChanged, this, &Workspace::redrawDue);
  connect(&loader, &Loader::loaded, this, &Workspace::take);
  connect(&loader, &Loader::failed, this, &Workspace::failed);
  connect(&analysis, &Analysis::failed, this, &Workspace::failed);
  connect(&fit, &NeuronFit::failed, this, &Workspace::failed);
}

Study Workspace::study() const {
  Study study{document.choices(), document.inputs().sources, analysis.currentRun()};
  study.origin = document.origin();
  for (Run& pin : study.pins) pin = document.runs().filled(pin);
  const auto keep = [&](Run run, bool withPass) {
    if (!withPass) run.pass.reset();
    const bool isNew = !sameRun(run, study.current) && !holdsRequest(study.pins, run) &&
                       !holdsRequest(study.others, run);
    if (isNew && (run.budget || run.pass || run.levels)) study.others.push_back(std::move(run));
  };
  // Restoring a pin brings its sweeps back too.
  std::vector<Run> centres = study.pins;
  centres.push_back(study.current);
  using enum SweptParameter;
  for (const SweptParameter parameter : {InputRadius, ErrorLimit, OutputTolerance}) {
    for (const Run& centre : centres) {
      // A pass does not depend on δy, so there it would only be a copy.
      for (const Run& request : study.sweepOver(parameter).around(centre))
        keep(document.runs().filled(request), parameter != OutputTolerance);
    }
  }
  for (const SweptParameter parameter : {InputRadius, OutputTolerance})
    for (const Run& run : costCurve(study, document.inputs(), {parameter}, document.runs()))
      keep(run, false);
  if (Run paper = analysis.comparedRun(); paper.budget) study.others.push_back(std::move(paper));
  return study;
}

std::size_t Workspace::shownLayer() const {
  return document.selectedLayer().value_or(fit.subject() ? fit.subject()->id.layer : 0);
}

bool Workspace::canPin() const {
  const Run current = analysis.currentRun();
  return (current.certifiedIteration() != nullptr || current.totalLevels()) &&
         !holdsRequest(document.pins(), current);
}

void Workspace::pinCurrentRun() {
  if (!canPin()) return;
  Run run = analysis.currentRun();
  // A new study on the same inputs keeps the design, but not the cache that held its levels.
  if (design.isCurrent() && design.found()->isFinal) run.levels = design.found()->levels;
  pinUnderNewName(std::move(run));
}

void Workspace::openTunedNetwork() {
  const TuneRun& tuned = tuner.run().value();
  const TuneRequest& request = tuned.request;
  InputSources sources = request.inputs.sources;
  // The file holds any normalisation.
  sources.parts[InputRole::Network] = {.path = tuner.savedFile()};
  if (document.inputs().complete() &&
      sameNetworkAndSamples(document.inputs().sources, request.inputs.sources)) {
    Run original = document.runs().filled(request.onBox);
    original.levels = levelsOf(*request.inputs.network, *tuned.result.before.design);
    if (!holdsRequest(document.pins(), original))
      pinUnderNewName(std::move(original), tr("Original"));
  }
  loader.openTuned(std::move(sources), request.onBox);
}

void Workspace::pinUnderNewName(Run run, const QString& wanted) {
  const std::vector<Pins::Listed> pins = document.choices().listedPins();
  const auto isTaken = [&](const Pins::Listed& pin) { return pin.run->name == run.name; };
  run.name = wanted.toStdString();
  if (std::ranges::any_of(pins, isTaken)) run.name.clear();
  for (std::size_t number = pins.size() + 1; run.name.empty(); ++number) {
    run.name = tr("Run %1").arg(number).toStdString();
    if (std::ranges::any_of(pins, isTaken)) run.name.clear();
  }
  document.pin(std::move(run));
}

void Workspace::measureAccuracyForPins() {
  // A tuned network opens right after its original is pinned, which leaves no time to measure.
  const bool wanted = document.hasPins() || tuner.run().has_value();
  if (!wanted || document.accuracy() || accuracyRunner_.busy() || !document.inputs().complete())
    return;
  accuracyRunner_.start([this, inputs = document.inputs()](const JobControl& control,
                                                           const JobRunner::Deliver& deliver) {
    deliver([this, found = measureAccuracy(inputs, control.stop)] { document.setAccuracy(found); });
  });
}

void Workspace::take(const Loaded& loaded) {
  if (loaded.study) return takeStudy(loaded);
  Parameters parameters = document.parameters();
  parameters.budget = loaded.request.overrides.applyTo(loaded.options.value_or(parameters.budget));
  if (loaded.amends) {
    const Study before = study();
    document.amend(loaded.inputs);
    return resumeStoppedRuns(before);
  }
  const auto& before = document.inputs().samples;
  const auto& after = loaded.inputs.samples;
  if (!before || !after || before->source.sha256 != after->source.sha256 ||
      before->size() != after->size())
    parameters.sampleLimit.reset();
  parameters.everyInput = parameters.everyInput || loaded.everyInput;
  if (loaded.restores) {
    StudyChoices restored = document.choices();
    restored.goTo(*loaded.restores, after->size());
    parameters = restored.parameters;
  }
  if (document.hasPins() && !loaded.endsStudy()) {
    Study left = document.inputs().complete() ? study() : Study();
    if (!holdsRequest(left.pins, left.current)) left.others.push_back(left.current);
    document.carryOver(loaded.inputs, parameters, std::move(left.others));
  } else {
    document.open(loaded.inputs, parameters);
  }
  if (loaded.restores) document.setDesign(loaded.restores->design);
  if (loaded.edited) document.markModified();
}

void Workspace::takeStudy(const Loaded& loaded) {
  const Study& stored = loaded.study->study;
  document.openStudy(loaded.inputs, stored);
  resumeStoppedRuns(stored);
  document.markSaved(stored.origin);
  if (loaded.study->modified) document.markModified();
  Parameters parameters = stored.parameters;
  parameters.budget = loaded.request.overrides.applyTo(parameters.budget);
  document.setParameters(parameters);
}

void Workspace::resumeStoppedRuns(const Study& study) {
  analysis.resumeFrom(study.current);
  for (const Run& run : study.others) analysis.resumeFrom(run);
}

void Workspace::redrawSoon() {
  if (redrawTimer_.isActive()) return;
  redrawTimer_.start(
      static_cast<int>(std::max<qint64>(0, kRedrawDelayMs - sinceRedraw_.elapsed())));
}

}  // namespace ligar
