#include "app/explorer/model/document.h"

#include <algorithm>

namespace ligar {

class Document::Change : public QUndoCommand {
 public:
  Change(Document& document, StudyChoices choices, Signal signal, int drag)
      : document_(document), other_(std::move(choices)), signal_(signal), drag_(drag) {}

  void redo() override {
    std::swap(document_.choices_, other_);
    // The pins are in use, so the cache is to keep them.
    for (const Run& pin : document_.pins()) document_.runs_.add(pin);
    const bool otherDesign = other_.design != document_.design();
    emit(document_.*signal_)();
    if (otherDesign && signal_ != &Document::designChanged) emit document_.designChanged();
  }
  void undo() override { redo(); }
  int id() const override { return drag_; }
  StudyChoices& other() { return other_; }
  /// The first step of a drag already holds what undo needs.
  bool mergeWith(const QUndoCommand*) override {
    setObsolete(other_.parameters == document_.parameters());
    return true;
  }

 private:
  Document& document_;
  StudyChoices other_;  ///< The choices on the far side of this step.
  Signal signal_;
  int drag_;
};

Document::Document() {
  connect(&undoStack_, &QUndoStack::indexChanged, this, &Document::savedStateChanged);
  connect(&undoStack_, &QUndoStack::cleanChanged, this, &Document::savedStateChanged);
}

Document::~Document() {
  // The stack signals as it is destroyed.
  undoStack_.disconnect();
}

bool Document::hasUnsavedWork() const {
  if (undoStack_.isClean()) return false;
  if (!inputs_.complete()) return hasPins();
  const auto isFile = [](const auto& part) { return !part.second.path.empty(); };
  return !studyFile().empty() || hasPins() || std::ranges::any_of(inputs_.sources.parts, isFile);
}

void Document::markSaved(StudyOrigin origin) {
  origin_ = std::move(origin);
  undoStack_.setClean();
  emit savedStateChanged();
}

void Document::change(const QString& text, StudyChoices choices, Signal signal, int drag) {
  auto* step = new Change(*this, std::move(choices), signal, drag);
  step->setText(text);
  undoStack_.push(step);
}

void Document::open(Inputs inputs, const Parameters& parameters) {
  StudyChoices choices = choices_;
  choices.parameters = parameters;
  static_cast<Pins&>(choices) = {};
  reset(std::move(inputs), std::move(choices), {});
}

void Document::carryOver(Inputs inputs, const Parameters& parameters, std::vector<Run> others) {
  StudyChoices choices = choices_;
  choices.parameters = parameters;
  for (Run& pin : choices.pins) pin = runs_.filled(pin);
  choices.putPinsAside(inputs_, accuracy_, std::move(others));
  std::vector<Run> returning = choices.takePinsUp(inputs);
  std::vector<Run*> known;
  known.reserve(choices.pins.size() + returning.size());
  for (Run& pin : choices.pins) known.push_back(&pin);
  for (Run& run : returning) known.push_back(&run);
  reset(std::move(inputs), choices, known, origin_);
  markModified();
}

void Document::openStudy(Inputs inputs, Study study) {
  reset(std::move(inputs), study, study.runs());
}

void Document::reset(Inputs inputs, StudyChoices choices, const std::vector<Run*>& known,
                     StudyOrigin origin) {
  if (inputs.network != inputs_.network) {
    selection_.reset();
    selectedLayer_.reset();
  }
  accuracy_.reset();
  inputs_ = std::move(inputs);
  choices_ = std::move(choices);
  runs_ = {};
  // The current run comes first in a study, and is the last that may be forgotten.
  std::for_each(known.rbegin(), known.rend(), [this](const Run* run) { runs_.add(*run); });
  origin_ = std::move(origin);
  undoStack_.clear();
  emit inputsChanged();
  emit sweepChanged();
  emit pinsChanged();
}

void Document::amend(Inputs inputs) {
  const auto dropTrials = [&](StudyChoices& choices) {
    for (Run& pin : choices.pins) {
      if (inputs.samples != inputs_.samples) pin.onSamples.reset();
      if (inputs.holdout != inputs_.holdout) pin.onHoldout.reset();
    }
  };
  dropTrials(choices_);
  runs_.dropTrials(inputs.samples != inputs_.samples, inputs.holdout != inputs_.holdout);
  // The stack hands out its commands only as const.
  for (int step = 0; step < undoStack_.count(); ++step)
    dropTrials(static_cast<Change*>(const_cast<QUndoCommand*>(undoStack_.command(step)))->other());
  inputs_ = std::move(inputs);
  accuracy_.reset();
  if (!studyFile().empty()) markModified();
  emit inputsChanged();
  emit pinsChanged();
}

void Document::setParameters(const Parameters& parameters) {
  if (parameters == choices_.parameters) return;
  StudyChoices choices = choices_;
  choices.parameters = parameters;
  change(tr("Change of Parameters"), std::move(choices), &Document::parametersChanged, drag_);
}

void Document::goTo(const Run& run) {
  StudyChoices choices = choices_;
  choices.goTo(run, inputs_.samples->size());
  if (choices.parameters != parameters() || choices.design != design())
    change(tr("Change of Parameters"), std::move(choices), &Document::parametersChanged);
}

void Document::setAccuracy(const std::optional<Accuracy>& accuracy) {
  accuracy_ = accuracy;
  emit accuracyChanged();
}

void Document::setSweep(const Sweep& sweep) {
  if (sweep == choices_.sweep) return;
  StudyChoices choices = choices_;
  choices.chooseSweep(sweep);
  change(tr("Change of Sweep"), std::move(choices), &Document::sweepChanged);
}

void Document::setDesign(const DesignChoices& design) {
  if (design == choices_.design) return;
  StudyChoices choices = choices_;
  choices.design = design;
  change(tr("Change of Parameters"), std::move(choices), &Document::designChanged);
}

void Document::setExports(const ExportChoices& exports) {
  if (exports == choices_.exports) return;
  StudyChoices choices = choices_;
  choices.exports = exports;
  change(tr("Change of Exports"), std::move(choices), &Document::exportsChanged);
}

void Document::pin(Run run) {
  StudyChoices choices = choices_;
  choices.pins.push_back(std::move(run));
  change(tr("Pin Run"), std::move(choices), &Document::pinsChanged);
}

void Document::mergePins(Pins pins) {
  StudyChoices choices = choices_;
  static_cast<Pins&>(choices) = std::move(pins);
  change(tr("Merge Pins"), std::move(choices), &Document::pinsChanged);
}

void Document::renamePin(std::size_t index, const std::string& name) {
  if (index >= choices_.listedPins().size() || choices_.pinAt(index).name == name) return;
  StudyChoices choices = choices_;
  choices.pinAt(index).name = name;
  change(tr("Rename Pin"), std::move(choices), &Document::pinsChanged);
}

void Document::removePin(std::size_t index) {
  if (index >= choices_.listedPins().size()) return;
  StudyChoices choices = choices_;
  choices.removePin(index);
  change(tr("Remove Pin"), std::move(choices), &Document::pinsChanged);
}

void Document::setEveryInput(bool everyInput) {
  Parameters parameters = choices_.parameters;
  parameters.everyInput = everyInput;
  setParameters(parameters);
}

void Document::setCoverage(double coverage) {
  if (choices_.parameters.budget.method == Method::Paper || certifiedBox() != nullptr) return;
  Parameters parameters = choices_.parameters;
  parameters.budget.coverage = coverage;
  setParameters(parameters);
}

void Document::select(NeuronId neuron) {
  if (!inputs_.network || selection_ == neuron) return;
  const std::vector<Layer>& layers = inputs_.network->layers;
  if (neuron.layer >= layers.size() || neuron.neuron >= layers[neuron.layer].size()) return;
  selection_ = neuron;
  selectedLayer_ = neuron.layer;
  emit selectionChanged();
}

void Document::selectLayer(std::size_t layer) {
  if (!inputs_.network || layer >= inputs_.network->layers.size() || selectedLayer_ == layer)
    return;
  selection_.reset();
  selectedLayer_ = layer;
  emit selectionChanged();
}

void Document::setFitDegree(std::optional<int> degree) {
  if (degree == fitDegree_) return;
  fitDegree_ = degree;
  emit selectionChanged();
}

}  // namespace ligar
