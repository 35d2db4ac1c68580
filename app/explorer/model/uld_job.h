#pragma once

#include <optional>

#include "app/explorer/model/job_runner.h"
#include "app/explorer/model/training_data.h"
#include "core/study/run_description.h"
#include "core/training/fitting/comparison.h"
#include "core/training/fitting/trainer.h"
#include "widgets/figures/training_figures.h"

namespace ligar {

struct UldRequest {
  DataChoice data;
  training::TrainingOptions options;

  bool operator==(const UldRequest&) const = default;
};

/// One model's training, as far as it has come. Copies share the data and the weights.
struct UldRun {
  UldRequest request;
  std::shared_ptr<const TrainingData> data;
  TrainingHistory history;
  /// The options that held before a resumption changed them, oldest first.
  std::vector<std::string> earlierOptions;
  std::shared_ptr<const training::TrainingResult> result;  ///< Null until training ends.
  training::Comparison comparison;

  bool endedAs(training::Outcome outcome) const { return result && result->outcome == outcome; }
  ExportParameters describe() const;
};

/// Loads data, trains on them and compares the model with LiGAR, all off the GUI thread.
class UldJob : public QObject {
  Q_OBJECT

 public:
  enum class Stage { Idle, Loading, Training, Comparing };
  static constexpr int kReportIntervalMs = 100;

  UldJob();

  /// The settings on show, which outlast their widgets. Empty until those are first shown.
  std::optional<UldRequest> draft;

  Stage stage() const { return stage_; }
  bool busy() const { return stage_ != Stage::Idle; }
  /// It stays until another has made its first step, so bad data or options lose no model.
  const std::optional<UldRun>& run() const { return run_; }

  void train(const UldRequest& request);
  /// Whether the run has work left, and the request changes only what may change on the way.
  bool canResume(const UldRequest& request) const;
  void resume(const UldRequest& request);
  /// Goes on from a checkpoint file, with its options.
  void open(const std::filesystem::path& checkpoint, const DataChoice& data);
  void stop() { runner_.stop(); }

  void markSaved(const std::shared_ptr<const training::TrainingResult>& result) { saved_ = result; }
  /// A model of a built-in example does not count, since it takes seconds to train again.
  bool hasUnsavedModel() const;

 signals:
  void changed();
  /// A checkpoint file has become the run.
  void opened();
  void failed(const QString& message);

 private:
  class Work;

  /// A run that has the present one's data, if they are the chosen ones and cannot have changed.
  UldRun newRun(const UldRequest& request) const;
  void start(const std::function<void(Work&)>& task, UldRun run);

  Stage stage_ = Stage::Idle;
  std::optional<UldRun> run_;
  std::shared_ptr<const training::TrainingResult> saved_;
  bool opening_ = false;
  JobRunner runner_;
};

}  // namespace ligar
