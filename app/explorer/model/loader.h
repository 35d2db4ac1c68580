#pragma once

#include <deque>

#include "app/explorer/model/document.h"
#include "app/explorer/model/job_runner.h"
#include "app/explorer/model/open_request.h"

namespace ligar {

/// Reads files off the GUI thread. Nothing arrives unless a whole request succeeds.
class Loader : public QObject {
  Q_OBJECT

 public:
  enum class Answer { Saved, Discard, Cancel };

  explicit Loader(const Document& document);

  /// Requests are read in order, since samples belong to the network that was opened before them.
  void open(LaunchRequest request);
  /// Samples, labels or both. With no files, the test set is closed.
  void openHoldout(std::vector<std::filesystem::path> files);
  /// Reads the open inputs in another way.
  void reread(InputReading reading);
  /// Opens the inputs that a pin was made on, with its parameters.
  void restore(InputSources sources, Run pin);
  /// Opens a network that has just been tuned, with the parameters of this run.
  void openTuned(InputSources sources, Run run);
  /// Starts a new study on the open inputs.
  void startAfresh();
  /// Tries again after inputProblem().
  void resume(StudyAt study, LaunchRequest request);
  /// Must follow unsavedWorkInTheWay().
  void answer(Answer answer);
  /// False while it waits for an answer.
  bool busy() const { return runner_.busy(); }

 signals:
  /// The user has asked for something new.
  void started();
  void loaded(const ligar::Loaded& loaded);
  /// What was read would replace unsaved work. All requests wait for answer().
  void unsavedWorkInTheWay();
  void inputProblem(const ligar::Loaded& attempt, const ligar::InputProblem& problem);
  void busyChanged();
  void failed(const QString& message);

 private:
  /// Runs on the worker, with a copy of what is open.
  using Read = std::function<Loaded(const Inputs&, const JobRunner::Deliver&)>;

  void enqueue(Read read);
  void readNext();
  void finishRequest();
  Loaded readStudyInputs(Loaded attempt, const JobRunner::Deliver& deliver);

  const Document& document_;
  std::deque<Read> requests_;
  std::optional<Loaded> result_;  ///< Of the first request.
  JobRunner runner_;
};

}  // namespace ligar
