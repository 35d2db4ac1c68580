#pragma once

#include <map>

#include "app/explorer/model/document.h"
#include "app/explorer/model/job_runner.h"

namespace ligar {

/// Keeps a budget computed for the document. Results always belong to the open inputs, but outlive
/// a change of parameters until newer ones arrive.
class Analysis : public QObject {
  Q_OBJECT

 public:
  enum class State { Idle, Running, Finished, Stopped, Failed };
  /// In the order in which they run.
  enum class Stage { Preview, Budget, Comparison, Pass };
  struct Progress {
    Stage stage = Stage::Budget;
    std::size_t iteration = 0;  ///< From 1.
    int done = 0;
    int total = 0;
  };

  /// An iteration as plots show it. It may be no part of any budget, so it is never a result to
  /// export or pin.
  struct View {
    std::shared_ptr<const Iteration> iteration;  ///< Null if there is nothing to show.
    std::shared_ptr<const Budget> budget;        ///< Null for a preview.
    BudgetOptions options;
    std::size_t sampleCount = 0;
    std::size_t index = 0;  ///< Within its run.
    Standing standing = Standing::OutOfDate;
    bool isBest = false;             ///< The best certified iteration of budget().
    bool fewSamples = false;         ///< On fewer samples than were asked for.
    std::optional<std::string> box;  ///< As in Run.
  };

  explicit Analysis(Document& document);

  /// Takes what the document's cache has for its parameters, and computes the rest.
  void restart();
  /// Goes on from a budget for those parameters that was stopped early. Ignores any other run.
  void resumeFrom(const Run& stopped);
  void stop() { runner_.stop(); }

  /// What is known for the document's parameters. Its budget may be certified but unfinished.
  Run currentRun() const;
  /// Likewise for the paper's method, while it is asked for beside the tight one.
  Run comparedRun() const;

  State state() const { return state_; }
  Progress progress() const { return progress_; }
  /// The latest run that has a pass at δε, or null.
  const Run* pass() const { return pass_.pass ? &pass_ : nullptr; }
  bool passIsCurrent() const;
  /// Null, or the latest budget, which has at least one iteration.
  const Budget* budget() const { return budget_.budget.get(); }
  bool budgetIsCurrent() const;
  /// The paper's budget while it is asked for beside the tight one, or null.
  const Budget* comparison() const;
  bool comparisonIsCurrent() const;
  /// The certified total of each coverage run so far with the other parameters of budget().
  const std::map<double, double>& totalsByCoverage() const { return totals_; }
  /// The best certified iteration, or else the latest, or null.
  const Iteration* shownIteration() const;
  /// Of that iteration.
  Standing standing() const;

  /// Has the plots show one iteration of a current budget until the next run, or else the best.
  void viewIteration(std::optional<std::size_t> index);
  bool iterationIsChosen() const { return chosen_.has_value(); }
  /// The chosen iteration of budget(), or else shownIteration().
  View budgetView() const;
  /// That, or a newer provisional allocation.
  View view() const;
  /// That, or newer provisional ranges and Lipschitz constants.
  View boundsView() const;

 signals:
  void changed();
  void progressed();
  void failed(const QString& message);

 private:
  /// What the worker is to compute.
  struct Plan {
    Inputs inputs;
    Run request;  ///< With the budget to start from, if there is one.
    bool needsBudget;
    std::optional<Run> comparison;
    bool needsPass;
  };

  struct Preview {
    Run request;
    View view;
  };

  Run comparisonRequest() const;
  /// Answers a change of δy alone from the budget at hand.
  void rescale();
  void compute(const Plan& plan, const JobControl& control, const JobRunner::Deliver& deliver);
  /// Puts each result of a run on show, if it is for the document's parameters.
  void show(const Run& run);
  void showBudget(const Run& run);
  void showPreview(const Preview& preview);
  View viewOf(const std::optional<Preview>& preview) const;
  void setState(State state);

  Document& document_;
  State state_ = State::Idle;
  Progress progress_;
  // What is on show. Each has the request that it answers, which may be an earlier one.
  Run pass_;
  Run budget_;
  Run comparison_;
  std::optional<Preview> previewedBounds_;
  std::optional<Preview> previewedAllocation_;
  std::map<double, double> totals_;
  std::optional<std::size_t> chosen_;
  JobRunner runner_;
};

}  // namespace ligar
