#include "app/explorer/model/tune_job.h"

#include <QDeadlineTimer>
#include <QStandardPaths>
#include <fmt/format.h>

#include "core/support/digest.h"
#include "core/support/files.h"
#include "core/support/option_name.h"
#include "core/training/fitting/labelled_data.h"
#include "core/training/tuning/syllabus.h"
#include "widgets/controls/file_dialogs.h"

namespace ligar {
namespace {

constexpr int kTuningReportIntervalMs = 100;

}  // namespace

int suggestedLevels(const Network& network) {
  std::vector<int> depths;
  depths.reserve(network.layers.size());
  for (const Layer& layer : network.layers)
    depths.push_back(layer.origin.kind == LayerKind::MaxPool && layer.origin.round > 0 ? 0 : 6);
  return std::max(longestPath(network, depths), 1);
}

bool TuneRequest::hasSameGround(const TuneRequest& other) const {
  return data == other.data && box().source.sha256 == other.box().source.sha256 &&
         options.design() == other.options.design();
}

std::size_t TuneRun::plannedEpochs() const {
  const double rounds = std::ceil(history.epochsDone() / static_cast<double>(epochsPerRound));
  return std::max<std::size_t>(static_cast<std::size_t>(rounds), 1) * epochsPerRound;
}

std::string TuneRun::fileName() const {
  std::filesystem::path name = request.inputs.network->source.name;
  if (name.extension() == ".gz") name = name.stem();
  return fmt::format("{}-{}-levels.onnx", name.stem().string(),
                     result.after.cost.depth.value_or(request.options.levels));
}

ExportParameters TuneRun::describe() const {
  ExportParameters parameters;
  describeSource(parameters, "network", request.inputs.network->source);
  describeSource(parameters, "box", request.box().source);
  describeSource(parameters, "training_samples", data->training.source);
  describeSource(parameters, "test_samples", data->test.source);
  const training::TuningOptions& options = request.options;
  const training::TrainingOptions& schedule = request.schedule;
  parameters.emplace_back(
      "tuning",
      fmt::format("{} levels; δy = {}; δε = {}; activation {}; learnt from {}; {} epochs; batch "
                  "size {}; learning rate {}; seed {}",
                  options.levels, options.outputTolerance, options.errorLimit,
                  optionName(options.activation), optionName(result.goal), epochsPerRound,
                  schedule.batchSize, schedule.learningRate, schedule.seed));
  return parameters;
}

/// The worker's side. It has a run of its own, and sends copies to the job.
class TuneJob::Work {
 public:
  Work(TuneJob& job, TuneRun run, const JobControl& control, const JobRunner::Deliver& deliver)
      : job_(job), run_(std::move(run)), control_{control.stop}, deliver_(deliver) {}

  void goOn() {
    const TuneRequest& request = run_.request;
    load();
    const StagedNetwork stages = readStages(request.inputs);
    const training::TuningTask task{*request.inputs.network, stages, request.box(),
                                    run_.data->training, run_.data->test};
    if (!run_.finished()) tune(task);
    if (!run_.finished()) return;
    report(Stage::Comparing);
    training::addOtherRoads(run_.comparison, task, request.schedule.seed, control_,
                            [this] { report(Stage::Comparing); });
    report(Stage::Comparing);
  }

 private:
  /// The user's files may have changed since an earlier attempt, whose points must then go.
  void load() {
    const DataChoice& choice = run_.request.data;
    const bool resumes = !run_.history.points().empty();
    if (run_.data && (resumes || choice.source != DataSource::Files)) return;
    auto loaded = std::make_shared<TrainingData>(loadTrainingData(choice));
    const auto isRegression = [&](const Samples& samples) {
      return training::hasRegressionTargets(*choice.network, samples, run_.request.options.goal);
    };
    if (isRegression(loaded->training) || isRegression(loaded->test))
      loaded->training.labels = loaded->test.labels = {};
    const auto before = std::exchange(run_.data, std::move(loaded));
    const auto digestOf = [](const TrainingData& data) {
      return training::dataDigest(data.training) + training::dataDigest(data.test);
    };
    if (before && digestOf(*before) != digestOf(*run_.data)) run_.comparison = {};
  }

  void tune(const training::TuningTask& task) {
    training::Checkpoint start = run_.result.training.checkpoint;
    if (start.state.empty()) {
      start = {.options = run_.request.schedule, .tuning = run_.request.options};
      if (start.options.epochs == 0)
        start.options.epochs = training::tuningSchedule(task.training.size()).epochs;
    }
    run_.epochsPerRound = start.options.epochs;
    bool began = false;
    const auto onStart = [&](const training::TuningResult& first) {
      began = true;
      run_.result = first;
      report(Stage::Tuning);
    };
    const auto onStep = [this](const training::Step& step) {
      run_.history.add(step);
      if (nextReport_.hasExpired()) report(Stage::Tuning);
    };
    const auto onEpoch = [this](const training::Checkpoint& now) {
      run_.history.epochs = now.epochs;
    };
    training::TuningResult result =
        training::tune(task, start, control_, {onStep, onEpoch}, onStart);
    if (!began) return;
    run_.result = std::move(result);
    if (run_.finished()) {
      // Only the model is of use from here on, and every report copies the run.
      run_.result.training.checkpoint.state = {};
      const std::shared_ptr<const WholeBox>& box = run_.request.inputs.wholeBox;
      run_.comparison.coversEveryInput = run_.request.onBox.box && !box->leavesOutInputs();
      training::addTuning(run_.comparison, task, run_.result);
    }
    report(Stage::Tuning);
  }

  void report(Stage stage) {
    nextReport_.setRemainingTime(kTuningReportIntervalMs);
    deliver_([&job = job_, run = run_, stage] {
      job.run_ = run;
      job.stage_ = stage;
      emit job.changed();
    });
  }

  TuneJob& job_;  ///< Touched only on the GUI thread.
  TuneRun run_;
  JobControl control_;
  const JobRunner::Deliver& deliver_;
  QDeadlineTimer nextReport_;
};

TuneJob::TuneJob(const Document& document) : document_(document) {
  connect(&document, &Document::inputsChanged, this, &TuneJob::followNetwork);
  for (const auto signal : {&Document::parametersChanged, &Document::designChanged})
    connect(&document, signal, this, &TuneJob::changed);
  connect(&runner_, &JobRunner::failed, this, &TuneJob::failed);
  connect(&runner_, &JobRunner::finished, this, [this] {
    stage_ = Stage::Idle;
    emit changed();
  });
}

void TuneJob::followNetwork() {
  const std::shared_ptr<const Network>& network = document_.inputs().network;
  if (network && std::exchange(networkDigest_, network->source.sha256) != network->source.sha256) {
    const bool isOriginal = run_ && run_->request.inputs.network->source.sha256 == networkDigest_;
    if (!isOriginal && !resultIsOpen()) {
      settings.levels = suggestedLevels(*network);
      settings.source = DataSource::Study;
    }
    emit settingsChanged();
  }
  emit changed();
}

std::optional<TuneRequest> TuneJob::request() const {
  const Inputs& inputs = document_.inputs();
  if (!inputs.complete()) return std::nullopt;
  const bool isOneBox = inputs.samples->size() == 1 && !inputs.samples->radii.empty();
  if (!isOneBox && !inputs.wholeBox) return std::nullopt;
  StudyChoices choices{.parameters = document_.parameters(), .design = document_.design()};
  choices.parameters.everyInput = !isOneBox;
  choices.design.noiseReserve = 0;
  choices.design.depthLimit = 0;
  if (isOneBox) {
    choices.parameters.budget.region = {};
    choices.design.margin.reset();
  }
  const Run onBox = choices.request(inputs);
  const DesignOptions design = designOptionsOf(onBox, true);
  TuneRequest request{inputs,
                      onBox,
                      {.source = settings.source, .network = inputs.network},
                      {settings.levels, settings.activation, settings.goal, design.errorLimit,
                       design.outputTolerance, design.composite},
                      settings.schedule};
  request.schedule.epochs = settings.epochs;
  if (settings.source == DataSource::Study) {
    request.data.study = inputs.samples;
    request.data.studyTest = inputs.holdout;
  } else {
    request.data.scale = inputs.reading().scale;
    request.data.channelsLast = inputs.reading().channelsLast;
  }
  if (settings.source == DataSource::Files) request.data.files = settings.files;
  return request;
}

bool TuneJob::resultIsOpen() const {
  const std::shared_ptr<const Network>& network = document_.inputs().network;
  return run_ && run_->finished() && network && network->source.sha256 == run_->result.modelSha256;
}

void TuneJob::tune() {
  const std::optional<TuneRequest> wanted = request();
  if (!wanted) return;
  TuneRun run{*wanted};
  if (run_ && wanted->hasSameGround(run_->request)) {
    run.data = run_->data;
    run.comparison = run_->comparison;
  }
  start(std::move(run));
}

bool TuneJob::canResume() const {
  if (busy() || !isCurrent()) return false;
  const TuneRun& run = run_.value();
  return run.finished() ? !run.comparison.finished
                        : run.result.training.outcome == training::Outcome::Stopped;
}

void TuneJob::resume() {
  if (canResume()) start(run_.value());
}

void TuneJob::save(const std::filesystem::path& path) {
  const training::TuningResult& result = run_.value().result;
  writeFile(path, result.training.model.onnx);
  savedModel_ = result.modelSha256;
  savedAt_ = absolute(path);
}

std::filesystem::path TuneJob::savedFile() {
  const TuneRun& run = run_.value();
  const std::string& wanted = run.result.modelSha256;
  const auto holdsModel = [&](const std::filesystem::path& path) {
    std::error_code ignored;
    return is_regular_file(path, ignored) && digest(readBytes(path)) == wanted;
  };
  if (holdsModel(savedAt_)) return savedAt_;
  const std::filesystem::path folder =
      toPath(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)) / "tuned" /
      wanted.substr(0, 12);
  std::error_code reportedByTheWrite;
  create_directories(folder, reportedByTheWrite);
  std::filesystem::path path = folder / run.fileName();
  if (!holdsModel(path)) save(path);
  savedModel_ = wanted;
  return path;
}

bool TuneJob::hasUnsavedModel() const {
  if (!run_) return false;
  const TuneRequest& request = run_->request;
  if (request.data.source == DataSource::Study &&
      request.inputs.sources.parts.at(InputRole::Samples).isFromExample())
    return false;
  return run_->finished() ? run_->result.modelSha256 != savedModel_
                          : run_->result.training.outcome != training::Outcome::Diverged;
}

void TuneJob::start(TuneRun run) {
  stage_ = Stage::Preparing;
  runner_.start(
      [this, run = std::move(run)](const JobControl& control, const JobRunner::Deliver& deliver) {
        Work(*this, run, control, deliver).goOn();
      });
  emit changed();
}

}  // namespace ligar
