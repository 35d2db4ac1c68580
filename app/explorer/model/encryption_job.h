#pragma once

#include "app/explorer/model/design_job.h"
#include "core/encryption/engine.h"

namespace ligar {

/// How a design would run encrypted.
struct EncryptionPlan {
  std::shared_ptr<const FoundDesign> design;
  std::optional<encryption::Schedule> schedule;  ///< For one sample.
  std::string obstacle;                          ///< Why there is none.
};

/// One sample on its way through a plan.
struct Rehearsal {
  std::shared_ptr<const EncryptionPlan> plan;
  std::size_t sample = 0;
  Matrix original;    ///< The network's outputs,
  Matrix polynomial;  ///< and the design's in double precision.
  encryption::EncryptedRun run;
  bool finished = false;
};

/// Plans the encrypted run of each design that is found, and carries one out on request.
class EncryptionJob : public QObject {
  Q_OBJECT

 public:
  EncryptionJob(const Document& document, const Analysis& analysis, const DesignJob& design);

  /// The latest for the open network, or null. It can be out of date.
  const std::shared_ptr<const EncryptionPlan>& plan() const { return plan_; }
  bool isCurrent() const {
    return plan_ && design_.succeeded() && plan_->design == design_.found();
  }
  /// Of the present design, or null.
  const encryption::Schedule* schedule() const;
  encryption::RunCost costOf(const encryption::Schedule& schedule) const;
  bool isCalibrated() const { return calibrated_; }
  /// Times this machine, once nothing else is running.
  void calibrateSoon();

  /// Takes one of the open samples. It goes on if the design changes meanwhile.
  void run(std::size_t sample);
  void stop();
  bool isPlanning() const { return planner_.busy(); }
  bool isRunning() const { return running_; }
  const std::optional<Rehearsal>& rehearsal() const { return rehearsal_; }

 signals:
  void changed();
  void failed(const QString& message);

 private:
  void followDesign();
  void calibrateIfIdle();
  /// Why this sample must not be encrypted, if it must not.
  std::optional<QString> refusalOf(std::size_t sample, const Matrix& input) const;

  const Document& document_;
  const Analysis& analysis_;
  const DesignJob& design_;
  std::shared_ptr<const FoundDesign> planning_;
  std::shared_ptr<const EncryptionPlan> plan_;
  std::optional<Rehearsal> rehearsal_;
  encryption::Machine machine_;
  bool wantsCalibration_ = false;
  bool calibrated_ = false;
  bool running_ = false;
  JobRunner planner_;
  JobRunner engine_;
};

}  // namespace ligar
