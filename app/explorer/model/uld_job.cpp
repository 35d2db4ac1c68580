#include "app/explorer/model/uld_job.h"

#include <QDeadlineTimer>
#include <QStandardPaths>
#include <fmt/format.h>

#include "core/numeric/input_error.h"
#include "core/support/files.h"
#include "core/support/option_name.h"
#include "core/training/models/model_kinds.h"
#include "widgets/controls/file_dialogs.h"

namespace ligar {
namespace {

using training::Checkpoint;
using training::Outcome;
using training::TrainingOptions;

std::string describeOptions(const TrainingOptions& options) {
  const training::ModelOptions model = options.model.withDefaults();
  std::string text = fmt::format(
      "{}; width {}; depth {}; dropout {}; {} epochs; batch size {}; learning rate {}; weight "
      "decay {}; seed {}",
      model.name, *model.width, *model.depth, model.dropout, options.epochs, options.batchSize,
      options.learningRate, options.weightDecay, options.seed);
  if (!training::isPolynomial(model.name)) return text;
  const training::PolynomialOptions& polynomial = model.polynomial;
  return fmt::format("{}; degree {}; k = {}; factors {}; λ₁ = {}; λ₂ = {}; norms per {}", text,
                     polynomial.degree, polynomial.k, fmt::join(polynomial.factors, ", "),
                     polynomial.meanPenalty, polynomial.spreadPenalty,
                     optionName(polynomial.normAxis));
}

bool isExample(DataSource source) {
  return source == DataSource::Fashion || source == DataSource::Spirals;
}

/// The options without those that a resumption may change.
UldRequest fixedPart(UldRequest request) {
  TrainingOptions& options = request.options;
  options.epochs = 0;
  options.learningRate = 0;
  options.model.dropout = 0;
  options.model.polynomial.meanPenalty = 0;
  options.model.polynomial.spreadPenalty = 0;
  return request;
}

}  // namespace

ExportParameters UldRun::describe() const {
  ExportParameters parameters;
  describeSource(parameters, "training_samples", data->training.source);
  describeSource(parameters, "test_samples", data->test.source);
  parameters.emplace_back("training", describeOptions(request.options));
  if (!earlierOptions.empty())
    parameters.emplace_back("training_before", fmt::to_string(fmt::join(earlierOptions, ". ")));
  parameters.emplace_back("guarantee", "none for the trained model");
  return parameters;
}

/// The worker's side. It has a run of its own, and sends copies to the job.
class UldJob::Work {
 public:
  Work(UldJob& job, UldRun run, const JobControl& control, const JobRunner::Deliver& deliver)
      : job_(job), run_(std::move(run)), control_{control.stop}, deliver_(deliver) {}

  void train() {
    load();
    finish(training::train(run_.data->training, run_.data->test, run_.request.options, control_,
                           observer()));
  }

  void resume(const Checkpoint& checkpoint) {
    run_.request.options = checkpoint.options;
    run_.history.continueFrom(checkpoint);
    load();
    finish(
        training::resume(run_.data->training, run_.data->test, checkpoint, control_, observer()));
  }

 private:
  void load() {
    if (!run_.data) run_.data = std::make_shared<TrainingData>(loadTrainingData(run_.request.data));
  }

  training::TrainingObserver observer() {
    return {.step =
                [this](const training::Step& step) {
                  run_.history.add(step);
                  if (nextReport_.hasExpired()) report(Stage::Training);
                },
            .epoch =
                [this](const Checkpoint& reached) {
                  run_.history.epochs = reached.epochs;
                  saveCheckpoint(reached);
                }};
  }

  /// Keeps the last epoch on the user's own data, so that a crash loses no more than one.
  void saveCheckpoint(const Checkpoint& checkpoint) {
    if (isExample(run_.request.data.source) || checkpointFailed_) return;
    const std::filesystem::path directory =
        toPath(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)) /
        "checkpoints";
    try {
      std::error_code reportedByTheWrite;
      create_directories(directory, reportedByTheWrite);
      writeFile(directory / (checkpoint.options.model.name + ".checkpoint"),
                training::checkpointBytes(checkpoint), FileRole::Checkpoint);
    } catch (const InputError& error) {
      checkpointFailed_ = true;
      deliver_(
          [&job = job_, message = QString::fromUtf8(error.what())] { emit job.failed(message); });
    }
  }

  void finish(training::TrainingResult result) {
    if (result.outcome == Outcome::Stopped && !reported_) return;
    run_.result = std::make_shared<training::TrainingResult>(std::move(result));
    const bool comparable = run_.endedAs(Outcome::Finished) && run_.result->model.levels;
    report(comparable ? Stage::Comparing : Stage::Training);
    if (comparable) compare();
  }

  void compare() {
    const auto partial = [this](const training::Comparison& comparison) {
      run_.comparison = comparison;
      report(Stage::Comparing);
    };
    partial(training::compareWithLigar(run_.data->training, run_.data->test, *run_.result, control_,
                                       partial));
  }

  void report(Stage stage) {
    reported_ = true;
    nextReport_.setRemainingTime(kReportIntervalMs);
    deliver_([&job = job_, run = run_, stage] {
      job.run_ = run;
      job.stage_ = stage;
      if (std::exchange(job.opening_, false)) emit job.opened();
      emit job.changed();
    });
  }

  UldJob& job_;  ///< Touched only on the GUI thread.
  UldRun run_;
  JobControl control_;
  const JobRunner::Deliver& deliver_;
  QDeadlineTimer nextReport_;
  bool reported_ = false;
  bool checkpointFailed_ = false;
};

UldJob::UldJob() {
  connect(&runner_, &JobRunner::failed, this, &UldJob::failed);
  connect(&runner_, &JobRunner::finished, this, [this] {
    stage_ = Stage::Idle;
    emit changed();
  });
}

void UldJob::train(const UldRequest& request) {
  start([](Work& work) { work.train(); }, newRun(request));
}

bool UldJob::canResume(const UldRequest& request) const {
  if (busy() || !run_ || !run_->result || fixedPart(request) != fixedPart(run_->request))
    return false;
  if (request.options.epochs > run_->result->checkpoint.epochs.size()) return true;
  const bool uncompared = run_->result->model.levels && !run_->comparison.finished;
  return uncompared && request == run_->request;
}

void UldJob::resume(const UldRequest& request) {
  UldRun run{request, run_->data, run_->history, run_->earlierOptions};
  if (request != run_->request) {
    run.earlierOptions.push_back(fmt::format("Until {} whole epochs: {}",
                                             run_->result->checkpoint.epochs.size(),
                                             describeOptions(run_->request.options)));
  }
  start(
      [result = run_->result, options = request.options](Work& work) {
        Checkpoint checkpoint = result->checkpoint;
        checkpoint.options = options;
        work.resume(checkpoint);
      },
      std::move(run));
}

void UldJob::open(const std::filesystem::path& checkpoint, const DataChoice& data) {
  start([checkpoint](Work& work) { work.resume(training::readCheckpoint(checkpoint)); },
        newRun({data}));
  opening_ = true;
}

bool UldJob::hasUnsavedModel() const {
  if (!run_ || isExample(run_->request.data.source)) return false;
  return !run_->result || run_->result != saved_;
}

UldRun UldJob::newRun(const UldRequest& request) const {
  const bool same =
      run_ && run_->request.data == request.data && request.data.source != DataSource::Files;
  return {request, same ? run_->data : nullptr};
}

void UldJob::start(const std::function<void(Work&)>& task, UldRun run) {
  opening_ = false;
  stage_ = Stage::Loading;
  runner_.start([this, task, run = std::move(run)](const JobControl& control,
                                                   const JobRunner::Deliver& deliver) {
    Work work(*this, run, control, deliver);
    task(work);
  });
  emit changed();
}

}  // namespace ligar
