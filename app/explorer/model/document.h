#pragma once

#include <QUndoStack>
#include <filesystem>
#include <optional>

#include "core/study/run_cache.h"
#include "core/study/study.h"
#include "widgets/plot/figure.h"

namespace ligar {

/// Everything that the user has chosen, as values that a job can take along. It also keeps the
/// finished runs of its inputs.
class Document : public QObject {
  Q_OBJECT

 public:
  Document();
  ~Document() override;

  const Inputs& inputs() const { return inputs_; }
  const StudyChoices& choices() const { return choices_; }
  const Parameters& parameters() const { return choices_.parameters; }
  const DesignChoices& design() const { return choices_.design; }
  /// Those of the open inputs.
  const std::vector<Run>& pins() const { return choices_.pins; }
  bool hasPins() const { return !pins().empty() || !choices_.otherInputs.empty(); }
  /// Empty until it has been measured, which it is once there are pins.
  const std::optional<Accuracy>& accuracy() const { return accuracy_; }
  /// The run that the parameters ask for, without results.
  Run request() const { return choices_.request(inputs_); }
  /// The whole box, if that is what is to be certified.
  const WholeBox* certifiedBox() const {
    return parameters().everyInput && inputs_.complete() ? inputs_.wholeBox.get() : nullptr;
  }
  /// Always of the open inputs, so a job that was started on others must not add to it.
  RunCache& runs() { return runs_; }
  const RunCache& runs() const { return runs_; }
  /// Empty while the explorer picks the neuron.
  std::optional<NeuronId> selection() const { return selection_; }
  /// That neuron's layer, or one that was chosen as a whole.
  std::optional<std::size_t> selectedLayer() const { return selectedLayer_; }
  /// Empty while the fit follows the neuron's needed degree.
  std::optional<int> fitDegree() const { return fitDegree_; }

  QUndoStack& undoStack() { return undoStack_; }
  /// Empty while untitled.
  const std::filesystem::path& studyFile() const { return origin_.file; }
  const StudyOrigin& origin() const { return origin_; }
  /// Trying parameters on an untitled example is no work to lose.
  bool hasUnsavedWork() const;

  /// Starts afresh, untitled, without pins and with nothing to undo.
  void open(Inputs inputs, const Parameters& parameters);
  /// Goes on with the study on other inputs. The pins wait with the inputs that they were made on,
  /// as do the other results.
  void carryOver(Inputs inputs, const Parameters& parameters, std::vector<Run> others);
  /// Starts afresh with all that a study has chosen and computed.
  void openStudy(Inputs inputs, Study study);
  /// Takes inputs that differ only in their labels or test set, so the pins and undo stay.
  void amend(Inputs inputs);
  /// The document is now what this file holds.
  void markSaved(StudyOrigin origin);
  void markModified() { undoStack_.resetClean(); }
  /// Changes of parameters between these two calls are undone as one.
  void beginDrag() { drag_ = ++dragCount_; }
  void endDrag() { drag_ = kNoDrag; }
  void setSweep(const Sweep& sweep);
  void setDesign(const DesignChoices& design);
  void setExports(const ExportChoices& exports);
  /// The run must have been computed from the open inputs.
  void pin(Run run);
  void mergePins(Pins pins);
  /// These two count as Pins does.
  void renamePin(std::size_t index, const std::string& name);
  void removePin(std::size_t index);
  void setParameters(const Parameters& parameters);
  /// Takes the run's parameters and its choices for a design, in one step.
  void goTo(const Run& run);
  void setAccuracy(const std::optional<Accuracy>& accuracy);
  void setEveryInput(bool everyInput);
  /// Has no effect on the paper's method, which covers every sample.
  void setCoverage(double coverage);
  /// Ignores a neuron that the network does not have.
  void select(NeuronId neuron);
  /// Leaves it to the explorer to pick one of its neurons.
  void selectLayer(std::size_t layer);
  void setFitDegree(std::optional<int> degree);

 signals:
  /// Everything else may have changed with them.
  void inputsChanged();
  void parametersChanged();
  void sweepChanged();
  void designChanged();
  void exportsChanged();
  void pinsChanged();
  void accuracyChanged();
  void selectionChanged();
  /// studyFile() or hasUnsavedWork() may have changed.
  void savedStateChanged();

 private:
  using Signal = void (Document::*)();
  class Change;
  /// The id of an undo command that merges with no other.
  static constexpr int kNoDrag = -1;

  void reset(Inputs inputs, StudyChoices choices, const std::vector<Run*>& known,
             StudyOrigin origin = {});
  void change(const QString& text, StudyChoices choices, Signal signal, int drag = kNoDrag);

  Inputs inputs_;
  StudyChoices choices_;  ///< What undo restores.
  RunCache runs_;
  StudyOrigin origin_;
  QUndoStack undoStack_;
  int drag_ = kNoDrag;
  int dragCount_ = 0;
  std::optional<Accuracy> accuracy_;
  std::optional<NeuronId> selection_;
  std::optional<std::size_t> selectedLayer_;
  std::optional<int> fitDegree_;
};

}  // namespace ligar
