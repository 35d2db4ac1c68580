#include "app/explorer/model/design_job.h"

#include <fmt/core.h>

#include "core/encryption/noise_reserve.h"

namespace ligar {
namespace {

constexpr int kPatienceMs = 1000;

}  // namespace

DesignJob::DesignJob(Document& document, const Analysis& analysis)
    : document_(document), analysis_(analysis) {
  // Never coalesced: a guarantee must not outlast its parameters. The analysis signals at once
  // when they or the inputs change.
  connect(&analysis, &Analysis::changed, this, &DesignJob::followDocument);
  connect(&document, &Document::designChanged, this, &DesignJob::followDocument);
  patience_.setSingleShot(true);
  patience_.callOnTimeout(this, &DesignJob::followReadiness);
  connect(&runner_, &JobRunner::progressed, this, &DesignJob::progressed);
  connect(&runner_, &JobRunner::failed, this, [this](const QString& message) {
    failure_ = message;
    enter(State::Failed);
  });
}

void DesignJob::followDocument() {
  const bool everyInput = document_.certifiedBox() != nullptr;
  const Inputs inputs = everyInput ? document_.inputs().withWholeBox() : document_.inputs();
  const bool onBoxes = inputs.samples && !inputs.samples->radii.empty();
  const DesignRequest wanted{inputs.network,
                             inputs.samples,
                             document_.request().sampleCount,
                             designOptionsOf(document_.request(), onBoxes),
                             inputs.reading(),
                             inputs.wholeBox};
  if (wanted == wanted_ && inputs.holdout == holdout_) return followReadiness();
  if (wanted.network != wanted_.network) found_.reset();
  if (!found_ || inputs.holdout != holdout_) report_.reset();
  if (wanted.wholeBox != wanted_.wholeBox || everyInput ||
      forEveryInput(wanted.options) != forEveryInput(wanted_.options))
    wholeBoxCost_.reset();
  remedies_.clear();
  savings_.clear();
  compared_ = false;
  testsOnItsSamples_ = inputs.testsOnItsSamples();
  testSetChoseTheBox_ = inputs.testSetChoseTheBox();
  isHoldoutUnseen_ = inputs.isHoldoutUnseen();
  wanted_ = wanted;
  holdout_ = inputs.holdout;
  patience_.start(kPatienceMs);
  restart();
}

bool DesignJob::mayStart() const {
  if (!wanted_.network || !wanted_.samples) return false;
  if (urgent_ || measures() || isCurrent()) return true;
  return !proofOutOfReach(*wanted_.network) && analysis_.state() != Analysis::State::Stopped &&
         (!patience_.isActive() || analysis_.currentRun().hasFinishedBudget());
}

void DesignJob::followReadiness() {
  const bool stoppedNow = std::exchange(analysisState_, analysis_.state()) != analysis_.state() &&
                          analysisState_ == Analysis::State::Stopped;
  if (stoppedNow && busy()) return stop();
  const bool waited = !std::exchange(couldStart_, mayStart());
  if (waited && couldStart_ && state_ == State::Idle) return restart();
  enter(state_);
}

void DesignJob::setUrgent(bool urgent) {
  urgent_ = urgent;
  followReadiness();
}

std::optional<Levels> DesignJob::levels() const {
  return isCurrent() ? found_->levels : document_.runs().filled(document_.request()).levels;
}

bool DesignJob::levelsAreToCome() const {
  if (state_ != State::Idle) return state_ == State::Designing;
  return analysis_.state() == Analysis::State::Running && !proofOutOfReach(*wanted_.network);
}

bool DesignJob::isTestPending() const {
  // Samples that chose a box lie within it.
  if (!holdout_ || wanted_.coversEveryInput() || testsOnItsSamples_) return false;
  return isCurrent() ? succeeded() && !report_ : state_ != State::Failed;
}

void DesignJob::stop() {
  if (!busy()) return;
  runner_.discard();
  enter(State::Stopped);
}

void DesignJob::restart() {
  runner_.discard();
  couldStart_ = mayStart();
  if (!couldStart_) return enter(State::Idle);
  if (!isCurrent() || !found_->isFinal) return design();
  if (succeeded() && holdout_ && !report_) return test();
  if (!compared_) return compare();
  enter(State::Idle);
}

void DesignJob::design() {
  runner_.start([this, wanted = wanted_](const auto& control, const auto& deliver) {
    const auto publish = [&](DesignResult result, bool isFinal) {
      Levels levels = levelsOf(*wanted.network, result);
      deliver([this, found = std::make_shared<FoundDesign>(
                         FoundDesign{wanted, std::move(result), isFinal, std::move(levels)})] {
        found_ = found;
        report_.reset();
        Run run = document_.request();
        run.levels = found->levels;
        if (found->isFinal) document_.runs().add(run);
        found->isFinal ? restart() : enter(state_);
      });
    };
    const SearchEffort effort{
        .onCertified = [&](const DesignResult& early) { publish(early, false); }};
    std::optional<DesignResult> result =
        searchDesignWithNoiseReserve(*wanted.network, wanted.samples->first(wanted.sampleCount),
                                     wanted.options, effort, control);
    if (result) publish(std::move(*result), true);
  });
  enter(State::Designing);
}

void DesignJob::test() {
  runner_.start(
      [this, found = found_, holdout = holdout_](const auto& control, const auto& deliver) {
        deliver([this, report = testOnHoldout(*found->request.network, found->result.design,
                                              *holdout, control)] {
          report_ = report;
          restart();
        });
      });
  enter(State::Testing);
}

void DesignJob::compare() {
  remedies_.clear();
  savings_.clear();
  // Each further proof on a network that large would take minutes.
  const bool affordable = !proofOutOfReach(*wanted_.network);
  std::vector<Saving> possible;
  if (succeeded() && (affordable || measures())) possible = possibleSavings(analysis_.currentRun());
  for (Saving& saving : possible) saving.run = document_.runs().filled(saving.run);

  runner_.start([this, found = found_, holdout = holdout_, report = report_, possible,
                 inputs = document_.inputs(), warned = warning().has_value(),
                 triesBox = affordable && canMeasure() && wanted_.wholeBox && !wholeBoxCost_](
                    const auto& control, const auto& deliver) {
    const auto show = [&](const auto& change) {
      deliver([this, change] {
        change();
        enter(state_);
      });
    };
    const auto& [network, samples, used, options, reading, box] = found->request;
    if (triesBox) {
      show([this, cost = ligar::wholeBoxCost(*network, box->samples, options, control)] {
        wholeBoxCost_ = cost;
      });
    }
    if (warned && samples->radii.empty()) {
      tryRemedies(
          {*network, *samples, used, options, found->result, holdout.get(),
           report ? &*report : nullptr},
          [&](const WorkingRemedy& remedy) {
            show([this, remedy] { remedies_.push_back(remedy); });
          },
          control);
    }
    for (Saving saving : possible) {
      if (!completeRun(saving.run, {.levels = true}, inputs, control)) return;
      const std::optional<int> total = saving.run.totalLevels();
      show([this, saving, saves = total && total < found->levels.total] {
        document_.runs().add(saving.run);
        if (saves) savings_.push_back(saving);
      });
    }
    deliver([this] {
      compared_ = true;
      enter(State::Idle);
    });
  });
  enter(State::Comparing);
}

std::optional<Failure> DesignJob::warning() const {
  if (!succeeded() || (holdout_ && !report_)) return std::nullopt;
  return escapeWarning(found_->result, report_ ? &*report_ : nullptr);
}

std::optional<Failure> DesignJob::outOfReach() const {
  return canMeasure() && !measures() ? proofOutOfReach(*wanted_.network) : std::nullopt;
}

void DesignJob::apply(const WorkingRemedy& remedy) {
  if (remedy.remedy == Remedy::EveryInput) return document_.setEveryInput(true);
  if (remedy.remedy == Remedy::MoreSamples) {
    Parameters parameters = document_.parameters();
    parameters.sampleLimit.reset();
    return document_.setParameters(parameters);
  }
  DesignChoices choices = document_.design();
  if (remedy.remedy == Remedy::Measured) {
    choices.measured = true;
  } else {
    if (remedy.remedy == Remedy::LargerMargin) choices.margin = remedy.options.margin;
    choices.scales = remedy.options.scales;
  }
  document_.setDesign(choices);
}

void DesignJob::enter(State state) {
  state_ = state;
  emit changed();
}

ExportParameters DesignJob::describe() const {
  return describeDesign(*found_, report_ ? &holdout_->source : nullptr);
}

ExportParameters describeDesign(const FoundDesign& found, const Provenance* holdout) {
  const DesignRequest& request = found.request;
  const Design& design = found.result.design;
  const DesignOptions& options = design.options;
  const std::optional<Interval>& clip = options.region.clip;
  ExportParameters parameters = describeRuns(*request.network, *request.samples, {});
  if (holdout != nullptr) describeSource(parameters, "holdout", *holdout);
  parameters.emplace_back(
      "design",
      fmt::format("δx = {}; δε = {}; δy = {}; coverage {}; {}; {}; {}; {}", options.region.radius,
                  options.errorLimit, options.outputTolerance, options.coverage,
                  clip ? fmt::format("clip {}:{}", clip->lower, clip->upper) : "no clip",
                  request.reading.boxOrigin ? "every input in " + request.wholeBox->text
                                            : fmt::format("first {} samples", request.sampleCount),
                  describeDesignChoices(options),
                  found.result.isMeasured()     ? "measured, not certified"
                  : !found.result.verdict.holds ? "not certified"
                  : request.reading.boxOrigin
                      ? "certified"
                      : fmt::format("certified for {} samples", design.covered.size())));
  return parameters;
}

}  // namespace ligar
