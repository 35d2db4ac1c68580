#include "app/explorer/model/encryption_job.h"

#include "core/encryption/admission.h"
#include "core/network/evaluation.h"
#include "core/numeric/input_error.h"
#include "core/numeric/parallel.h"
#include "widgets/wording.h"

namespace ligar {

EncryptionJob::EncryptionJob(const Document& document, const Analysis& analysis,
                             const DesignJob& design)
    : document_(document), analysis_(analysis), design_(design), machine_{threadCount()} {
  connect(&design, &DesignJob::changed, this, &EncryptionJob::followDesign);
  connect(&document, &Document::inputsChanged, this, [this] {
    rehearsal_.reset();
    stop();
  });
  connect(&engine_, &JobRunner::failed, this, &EncryptionJob::failed);
  connect(&engine_, &JobRunner::finished, this, [this] {
    running_ = false;
    emit changed();
  });
}

const encryption::Schedule* EncryptionJob::schedule() const {
  if (!isCurrent()) return nullptr;
  const std::optional<encryption::Schedule>& planned = plan_->schedule;
  return planned ? &*planned : nullptr;
}

encryption::RunCost EncryptionJob::costOf(const encryption::Schedule& schedule) const {
  return encryption::estimateCost(schedule, machine_);
}

void EncryptionJob::followDesign() {
  if (!design_.found()) plan_.reset();
  const std::shared_ptr<const FoundDesign> wanted = design_.succeeded() ? design_.found() : nullptr;
  if (std::exchange(planning_, wanted) != wanted) {
    planner_.discard();
    if (wanted && !isCurrent()) {
      planner_.start([this, wanted](const auto& control, const auto& deliver) {
        EncryptionPlan plan{wanted};
        try {
          plan.schedule = encryption::planDesign(*wanted->request.network, *wanted->request.samples,
                                                 wanted->result, control.stop);
        } catch (const InputError& error) {
          plan.obstacle = error.what();
        }
        deliver([this, made = std::make_shared<const EncryptionPlan>(std::move(plan))] {
          plan_ = made;
          emit changed();
        });
      });
    }
  }
  calibrateIfIdle();
  emit changed();
}

void EncryptionJob::calibrateSoon() {
  wantsCalibration_ = encryption::hasEngine();
  calibrateIfIdle();
}

void EncryptionJob::calibrateIfIdle() {
  if (!wantsCalibration_ || calibrated_ || engine_.busy() || design_.busy() ||
      analysis_.state() == Analysis::State::Running)
    return;
  wantsCalibration_ = false;
  engine_.start([this](const auto& control, const auto& deliver) {
    deliver([this, machine = encryption::calibratedMachine(control.stop)] {
      machine_ = machine;
      calibrated_ = true;
    });
  });
}

std::optional<QString> EncryptionJob::refusalOf(std::size_t sample, const Matrix& input) const {
  if (!encryption::hasEngine())
    return tr(
        "Encrypted runs need the program ligar-ckks, which is written in Go. Install Go 1.24 "
        "or later, or go online so that it can be fetched, and then run “./run build”.");
  if (const auto found = encryption::checkInputs(schedule()->circuit, input)) {
    return (found->outsideAt
                ? tr("Sample %1 lies outside the certified box, so it was not encrypted.")
                : tr("Sample %1 would leave a polynomial's interval and give garbage, so it was "
                     "not encrypted. A design for every input has no such samples."))
        .arg(formatCount(sample + 1));
  }
  const double needed = costOf(*schedule()).peakBytes();
  if (const double available = encryption::availableMemory(); needed > available) {
    return tr("The run would need about %1 of memory, and %2 are free.")
        .arg(formatGigabytes(needed), formatGigabytes(available));
  }
  return std::nullopt;
}

void EncryptionJob::run(std::size_t sample) {
  if (schedule() == nullptr || schedule()->verdict() != encryption::NoiseVerdict::Fits) return;
  const Matrix input = document_.inputs().samples->select(std::array{sample}).values;
  if (const std::optional<QString> refusal = refusalOf(sample, input)) return emit failed(*refusal);
  const Network& network = *plan_->design->request.network;
  const Rehearsal start{plan_, sample, evaluate(network, input),
                        runPolynomials(network, plan_->design->result.design, input).outputs};
  rehearsal_ = start;
  running_ = true;
  engine_.start([this, start, input](const auto& control, const auto& deliver) {
    const auto show = [&](const encryption::EncryptedRun& run, bool finished) {
      Rehearsal next = start;
      next.run = run;
      next.finished = finished;
      deliver([this, next] {
        rehearsal_ = next;
        emit changed();
      });
    };
    const std::optional<encryption::EncryptedRun> run =
        runEncrypted(start.plan->schedule.value(), input, control.stop,
                     [&](const encryption::EncryptedRun& soFar) { show(soFar, false); });
    if (run) show(*run, true);
  });
  emit changed();
}

void EncryptionJob::stop() {
  if (std::exchange(running_, false)) engine_.discard();
  emit changed();
}

}  // namespace ligar
