#pragma once

#include <QTimer>

#include "app/explorer/model/analysis.h"
#include "core/design/escape_remedies.h"
#include "core/study/run_description.h"
#include "core/study/savings.h"

namespace ligar {

/// All that a design depends on.
struct DesignRequest {
  std::shared_ptr<const Network> network;
  std::shared_ptr<const Samples> samples;
  std::size_t sampleCount = 0;  ///< From the start of `samples`.
  DesignOptions options;
  InputReading reading;
  std::shared_ptr<const WholeBox> wholeBox;  ///< With `reading.boxOrigin`, it is the samples.

  bool coversEveryInput() const { return reading.everyInput; }
  bool operator==(const DesignRequest&) const = default;
};

struct FoundDesign {
  DesignRequest request;
  DesignResult result;
  bool isFinal = true;  ///< Otherwise the search may still find a better one.
  Levels levels;
};

/// What made it, for exports.
ExportParameters describeDesign(const FoundDesign& found, const Provenance* holdout = nullptr);

/// Finds the document's design once its budget is there or is slow to come, tests it on the
/// held-out samples, and then finds what the alternatives would cost.
class DesignJob : public QObject {
  Q_OBJECT

 public:
  enum class State { Idle, Designing, Testing, Comparing, Stopped, Failed };

  DesignJob(Document& document, const Analysis& analysis);

  /// While a view is urgent about it, the design waits for no budget, and a proof that looks out of
  /// reach is tried too. A request that was stopped, or that failed, is not tried again.
  void setUrgent(bool urgent);
  void stop();
  void restart();
  /// Makes the change in the document.
  void apply(const WorkingRemedy& remedy);

  State state() const { return state_; }
  bool busy() const {
    return state_ == State::Designing || state_ == State::Testing || state_ == State::Comparing;
  }
  const QString& failure() const { return failure_; }
  /// The latest design for the requested network, or null. It can be out of date.
  const std::shared_ptr<const FoundDesign>& found() const { return found_; }
  /// Those of the current design, which may be known before it is found again.
  std::optional<Levels> levels() const;
  /// Whether a search for them is running or will follow the budget.
  bool levelsAreToCome() const;
  bool isCurrent() const { return found_ && found_->request == wanted_; }
  bool isCertified() const { return isCurrent() && found_->result.verdict.holds; }
  bool isMeasured() const { return isCurrent() && found_->result.isMeasured(); }
  bool succeeded() const { return isCertified() || isMeasured(); }
  /// Whether a measured design is asked for.
  bool measures() const { return wanted_.options.measured; }
  /// Whether one could be: the samples are no boxes.
  bool canMeasure() const {
    return wanted_.network && wanted_.samples && wanted_.samples->radii.empty();
  }
  /// Why to ask for one, if the proof that is asked for looks out of reach.
  std::optional<Failure> outOfReach() const;
  const std::shared_ptr<const Samples>& holdout() const { return holdout_; }
  /// As in Inputs.
  bool testSetChoseTheBox() const { return testSetChoseTheBox_; }
  bool isHoldoutUnseen() const { return isHoldoutUnseen_; }
  /// Whether test data that may lie outside the certificate are yet to be run on the design.
  bool isTestPending() const;
  /// Of found() on the requested held-out samples.
  const std::optional<HoldoutReport>& report() const { return report_; }
  /// The same, unless it is no test.
  std::optional<HoldoutReport> heldOutReport() const {
    return testSetChoseTheBox_ ? std::nullopt : report_;
  }
  /// Empty unless the present search succeeded, and other inputs are known or likely to fail.
  std::optional<Failure> warning() const;
  /// Beside the present design, if that is on samples.
  const std::optional<WholeBoxCost>& wholeBoxCost() const { return wholeBoxCost_; }
  /// For the warning.
  const std::vector<WorkingRemedy>& remedies() const { return remedies_; }
  /// Those that were found to take fewer levels than the present design.
  const std::vector<Saving>& savings() const { return savings_; }
  /// The levels between two bootstraps.
  int levelsBetween() const { return static_cast<int>(document_.design().levelsBetween); }
  /// What made found(), which must not be null.
  ExportParameters describe() const;

 signals:
  void changed();
  /// Within the present pass.
  void progressed(int done, int total);

 private:
  void followDocument();
  bool mayStart() const;
  void followReadiness();
  void design();
  void test();
  void compare();
  void enter(State state);

  Document& document_;
  const Analysis& analysis_;
  QTimer patience_;  ///< Runs while a quick budget has both cores to itself.
  bool urgent_ = false;
  bool couldStart_ = false;
  Analysis::State analysisState_ = Analysis::State::Idle;
  DesignRequest wanted_;
  std::shared_ptr<const Samples> holdout_;
  std::shared_ptr<const FoundDesign> found_;
  std::optional<HoldoutReport> report_;
  std::optional<WholeBoxCost> wholeBoxCost_;
  std::vector<WorkingRemedy> remedies_;
  std::vector<Saving> savings_;
  bool compared_ = false;
  bool testsOnItsSamples_ = false;
  bool testSetChoseTheBox_ = false;
  bool isHoldoutUnseen_ = false;
  State state_ = State::Idle;
  QString failure_;
  JobRunner runner_;
};

}  // namespace ligar
