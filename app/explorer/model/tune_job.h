#pragma once

#include "app/explorer/model/document.h"
#include "app/explorer/model/job_runner.h"
#include "app/explorer/model/training_data.h"
#include "core/study/run_description.h"
#include "core/training/fitting/comparison.h"
#include "widgets/figures/training_figures.h"

namespace ligar {

/// Six a layer leave a small network its accuracy. Comparisons become averages, which take none.
int suggestedLevels(const Network& network);

/// What the user chooses for tuning. δy and the design's choices are the document's.
struct TuneSettings {
  DataSource source = DataSource::Study;
  TrainingFiles files;
  int levels = 1;
  training::ActivationSwap activation = training::ActivationSwap::Auto;
  training::Goal goal = training::Goal::Auto;
  std::size_t epochs = 0;  ///< 0 for as many as suit the data.
  training::TrainingOptions schedule = training::tuningSchedule(0);  ///< Its epochs are not used.
};

struct TuneRequest {
  Inputs inputs;  ///< Complete, with a box.
  Run onBox;      ///< The document's request, for that box and a design as tuning proves it.
  DataChoice data;
  training::TuningOptions options;
  training::TrainingOptions schedule;  ///< Its epochs may be 0, as in the settings.

  const Samples& box() const { return onBox.box ? inputs.wholeBox->samples : *inputs.samples; }
  /// Whether their results belong in one plot.
  bool hasSameGround(const TuneRequest& other) const;
  bool operator==(const TuneRequest& other) const {
    return hasSameGround(other) && options == other.options && schedule == other.schedule;
  }
};

/// One network's tuning, as far as it has come. Copies share the data and the weights.
struct TuneRun {
  TuneRequest request;
  std::shared_ptr<const TrainingData> data;
  std::size_t epochsPerRound = 1;
  TrainingHistory history;
  /// From the first step on, it has the goal and the original's assessment.
  training::TuningResult result{{training::Outcome::Stopped}};
  training::Comparison comparison;  ///< With the earlier attempts on the same ground.

  bool finished() const { return result.training.outcome == training::Outcome::Finished; }
  std::size_t plannedEpochs() const;
  /// For the tuned network's file.
  std::string fileName() const;
  ExportParameters describe() const;
};

/// Tunes the open network, and sets it beside the other roads, all off the GUI thread.
class TuneJob : public QObject {
  Q_OBJECT

 public:
  enum class Stage { Idle, Preparing, Tuning, Comparing };

  explicit TuneJob(const Document& document);

  /// They outlast their widgets.
  TuneSettings settings;
  bool wasShown = false;

  /// Empty unless a network is open, with a box or with samples that give one.
  std::optional<TuneRequest> request() const;
  Stage stage() const { return stage_; }
  bool busy() const { return stage_ != Stage::Idle; }
  /// It stays until another has begun to train, so bad data or options lose no network.
  const std::optional<TuneRun>& run() const { return run_; }
  bool isCurrent() const { return run_ && run_->request == request(); }
  /// Whether the open network is the one that the run has made.
  bool resultIsOpen() const;

  void tune();
  bool canResume() const;
  void resume();
  void stop() { runner_.stop(); }

  /// Writes the tuned network. Throws InputError.
  void save(const std::filesystem::path& path);
  /// A file that holds it: the user's, or else one in the application's own folder. Throws
  /// InputError.
  std::filesystem::path savedFile();
  /// One from a built-in example's samples does not count, since it takes seconds to make again.
  bool hasUnsavedModel() const;

 signals:
  void changed();
  /// Another network has brought its own levels.
  void settingsChanged();
  void failed(const QString& message);
  /// Some advice leads here.
  void wanted();

 private:
  class Work;

  void followNetwork();
  void start(TuneRun run);

  const Document& document_;
  std::string networkDigest_;  ///< Of the one that the levels were suggested for.
  Stage stage_ = Stage::Idle;
  std::optional<TuneRun> run_;
  std::string savedModel_;  ///< Its digest.
  std::filesystem::path savedAt_;
  JobRunner runner_;
};

}  // namespace ligar
