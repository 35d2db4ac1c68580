#include "app/explorer/model/analysis.h"

#include "core/ligar/coverage.h"

namespace ligar {
namespace {

bool sameBut(double BudgetOptions::*option, const Run& a, const Run& b) {
  Run aligned = a.request();
  aligned.options.*option = b.options.*option;
  return sameRequest(aligned, b);
}

}  // namespace

Analysis::Analysis(Document& document) : document_(document) {
  connect(&document, &Document::parametersChanged, this, &Analysis::restart);
  connect(&document, &Document::inputsChanged, this, [this] {
    pass_ = budget_ = comparison_ = {};
    previewedBounds_ = previewedAllocation_ = std::nullopt;
    totals_.clear();
    // The new inputs may have results at once, so first have all that follows the old ones let go.
    setState(State::Idle);
    restart();
  });
  connect(&runner_, &JobRunner::failed, this, [this](const QString& message) {
    setState(State::Failed);
    emit failed(message);
  });
  connect(&runner_, &JobRunner::progressed, this, [this](int done, int total) {
    progress_ = {progress_.stage, progress_.iteration, done, total};
    emit progressed();
  });
}

void Analysis::restart() {
  runner_.discard();
  progress_ = {};
  chosen_.reset();
  if (!document_.inputs().complete()) return setState(State::Idle);
  const Run known = currentRun();
  // A run that the user returns to is in use again, so the cache is to forget others first.
  if (known.hasFinishedBudget()) document_.runs().add(known);
  show(known);
  show(comparedRun());
  rescale();

  Plan plan{.inputs = document_.inputs(), .request = currentRun(), .needsPass = !passIsCurrent()};
  plan.needsBudget = !plan.request.hasFinishedBudget();
  if (document_.parameters().comparePaper && !comparedRun().hasFinishedBudget())
    plan.comparison = comparisonRequest();
  if (!plan.needsBudget && !plan.comparison && !plan.needsPass) return setState(State::Finished);
  runner_.start([this, plan](const JobControl& control, const JobRunner::Deliver& deliver) {
    compute(plan, control, deliver);
  });
  setState(State::Running);
}

void Analysis::resumeFrom(const Run& stopped) {
  if (!stopped.budget || stopped.hasFinishedBudget()) return;
  show(stopped);
  restart();
}

Run Analysis::comparisonRequest() const {
  Run run = document_.request();
  run.options.method = Method::Paper;
  run.options.coverage = 1;
  return run;
}

Run Analysis::currentRun() const {
  Run run = document_.runs().filled(document_.request());
  if (!run.budget && budgetIsCurrent()) run.budget = budget_.budget;
  if (!run.pass && passIsCurrent()) run.pass = pass_.pass;
  return run;
}

Run Analysis::comparedRun() const {
  if (!document_.parameters().comparePaper) return {};
  Run run = document_.runs().filled(comparisonRequest());
  if (!run.budget && comparisonIsCurrent()) run.budget = comparison_.budget;
  return run;
}

void Analysis::rescale() {
  Run run = document_.request();
  if (!budget_.budget || budgetIsCurrent() ||
      !sameBut(&BudgetOptions::outputTolerance, run, budget_))
    return;
  if (auto rescaled = rescaleBudget(*document_.inputs().network, *budget_.budget,
                                    run.options.outputTolerance)) {
    run.budget = std::make_shared<const Budget>(std::move(*rescaled));
    showBudget(run);
  }
}

void Analysis::show(const Run& run) {
  if (run.pass && samePass(run, document_.request())) pass_ = run;
  if (run.budget && sameRequest(run, comparisonRequest())) comparison_ = run;
  if (run.budget && sameRequest(run, document_.request())) showBudget(run);
}

void Analysis::showBudget(const Run& run) {
  if (!sameBut(&BudgetOptions::coverage, run, budget_)) totals_.clear();
  if (const Iteration* best = run.certifiedIteration();
      best && run.options.method == Method::Tight && !run.box)
    totals_[run.options.coverage] = best->totalDegree.value_or(0);
  budget_ = run;
  previewedBounds_ = previewedAllocation_ = std::nullopt;
  if (chosen_ >= run.budget->iterations.size()) chosen_.reset();
}

void Analysis::showPreview(const Preview& preview) {
  if (budgetIsCurrent()) return;
  previewedBounds_ = preview;
  if (preview.view.iteration->totalDegree) previewedAllocation_ = preview;
  emit changed();
}

void Analysis::viewIteration(std::optional<std::size_t> index) {
  if (!budgetIsCurrent() || index >= budget()->iterations.size()) return;
  chosen_ = index;
  emit changed();
}

Analysis::View Analysis::budgetView() const {
  if (!budget_.budget) return {};
  const Budget& budget = *budget_.budget;
  const std::size_t index = chosen_.value_or(shownIteration() - budget.iterations.data());
  View view{.iteration = {budget_.budget, &budget.iterations[index]},
            .budget = budget_.budget,
            .options = budget.options,
            .sampleCount = budget_.sampleCount,
            .index = index,
            .isBest = index == budget.best,
            .box = budget_.box};
  if (budgetIsCurrent())
    view.standing = view.iteration->certified() ? Standing::Certified : Standing::Provisional;
  return view;
}

Analysis::View Analysis::viewOf(const std::optional<Preview>& preview) const {
  if (!preview) return budgetView();
  View view = preview->view;
  if (sameRequest(preview->request, document_.request())) view.standing = Standing::Provisional;
  return view;
}

Analysis::View Analysis::view() const {
  return viewOf(previewedAllocation_);
}

Analysis::View Analysis::boundsView() const {
  return viewOf(previewedBounds_);
}

void Analysis::setState(State state) {
  state_ = state;
  emit changed();
}

bool Analysis::passIsCurrent() const {
  return pass_.pass && samePass(pass_, document_.request());
}

bool Analysis::budgetIsCurrent() const {
  return budget_.budget && sameRequest(budget_, document_.request());
}

const Budget* Analysis::comparison() const {
  return document_.parameters().comparePaper ? comparison_.budget.get() : nullptr;
}

bool Analysis::comparisonIsCurrent() const {
  return comparison_.budget && sameRequest(comparison_, comparisonRequest());
}

const Iteration* Analysis::shownIteration() const {
  return budget_.budget ? &reportedIteration(*budget_.budget) : nullptr;
}

Standing Analysis::standing() const {
  if (!budgetIsCurrent()) return Standing::OutOfDate;
  return budget()->certified() ? Standing::Certified : Standing::Provisional;
}

}  // namespace ligar
