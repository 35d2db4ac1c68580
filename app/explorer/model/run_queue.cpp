#include "app/explorer/model/run_queue.h"

namespace ligar {

RunQueue::RunQueue(Document& document, const Analysis& analysis, const DesignJob& design)
    : document_(document), analysis_(analysis), design_(design) {
  connect(&design, &DesignJob::changed, this, &RunQueue::followDesign);
  connect(&document, &Document::inputsChanged, this, [this] {
    runner_.discard();
    schedule();
  });
  connect(&document, &Document::pinsChanged, this, &RunQueue::schedule);
  connect(&analysis, &Analysis::changed, this, &RunQueue::followAnalysis);
  connect(&runner_, &JobRunner::progressed, this, &RunQueue::progressed);
  connect(&runner_, &JobRunner::finished, this, &RunQueue::schedule);
  connect(&runner_, &JobRunner::failed, this, [this](const QString& message) {
    failure_ = message;
    stopped_ = true;
  });
}

void RunQueue::want(const QObject* client, std::vector<Run> runs, RunParts parts) {
  const bool otherRuns = document_.runs().want(std::move(runs), parts);
  if (std::exchange(client_, client) != client || otherRuns) resume();
}

void RunQueue::release(const QObject* client) {
  if (client == client_) want(nullptr, {}, {});
}

std::vector<Run> RunQueue::missing() const {
  return document_.runs().missing(document_.inputs().holdout != nullptr);
}

void RunQueue::stop() {
  stopped_ = true;
  schedule();
}

void RunQueue::resume() {
  stopped_ = false;
  failure_.clear();
  schedule();
}

void RunQueue::followAnalysis() {
  if (std::exchange(analysisState_, analysis_.state()) == analysis_.state()) return schedule();
  // Stopping the live analysis must not hand its work to this worker.
  if (analysisState_ == Analysis::State::Stopped) return stop();
  analysisState_ == Analysis::State::Running ? resume() : schedule();
}

void RunQueue::followDesign() {
  if (std::exchange(designState_, design_.state()) == design_.state()) return schedule();
  if (designState_ == DesignJob::State::Stopped) return stop();
  designState_ == DesignJob::State::Designing ? resume() : schedule();
}

bool RunQueue::mustWait() const {
  if (design_.state() == DesignJob::State::Designing) return true;
  // Measuring is for networks whose budget may take very long.
  const bool onlyMeasures =
      design_.measures() && document_.runs().wantedParts() == RunParts{.levels = true};
  return analysis_.state() == Analysis::State::Running && !onlyMeasures;
}

void RunQueue::schedule() {
  const std::vector<Run> open = stopped_ ? std::vector<Run>() : missing();
  if (running()) {
    if (!holdsRequest(open, onWorker_)) runner_.stop();
  } else if (!open.empty() && !mustWait()) {
    onWorker_ = open.front().request();
    emit progressed(0, 1);
    runner_.start([this, run = open.front(), parts = document_.runs().wantedParts(),
                   inputs = document_.inputs()](const JobControl& control,
                                                const JobRunner::Deliver& deliver) mutable {
      completeRun(run, parts, inputs, control);
      deliver([this, run] { document_.runs().add(run); });
    });
  }
  emit changed();
}

}  // namespace ligar
