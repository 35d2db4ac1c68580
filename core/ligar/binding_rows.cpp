#include "core/ligar/binding_rows.h"

#include "core/ligar/allocation.h"
#include "core/numeric/rounding.h"
#include "core/numeric/vector_dispatch.h"

namespace ligar {
namespace {

constexpr std::size_t kKeptBytes = 16 << 20;
// In a survey, a row below the last of the leaders is unlikely to bind even as a loose bound.
constexpr double kContenderShare = 0.95;

// The costs must be finite and not negative.
double sumOfRoots(std::span<const double> costs, JacobianRow row) {
  double sum = 0;
#pragma omp simd reduction(+ : sum)
  for (std::size_t i = 0; i < row.size(); ++i) {
    sum += std::sqrt(costs[i] * std::min(row[i], kLargestBound));
  }
  return sum;
}

}  // namespace

BindingRows::BindingRows(const Network& network, std::size_t sampleCount,
                         std::span<const Interval> known, const RowGoal& goal)
    : network_(network),
      known_(known),
      goal_(goal),
      capacity_(std::clamp<std::size_t>(kKeptBytes / sizeof(double) / (known.size() + 1), 32, 512)),
      floor_(known.size()),
      slots_(kLargestWave),
      sampleCosts_(sampleCount),
      droppedScore_(goal.droppedError) {
  if (isSurvey()) return;
  worthTightening_ = goal.tolerance;
  for (std::size_t i = 0; i < floor_.size(); ++i) floor_[i] = goal.domain[i] > 0 ? 0 : kInfinity;
}

void BindingRows::visit(const SampleVisit& visit) {
  thread_local std::vector<double> costs;
  costs.clear();
  for (std::size_t layer = 0; isSurvey() && layer < network_.layers.size(); ++layer) {
    const Activation& activation = *network_.layers[layer].activation;
    for (std::size_t count = network_.layers[layer].size(); count > 0; --count) {
      const Interval range = hull(known_[costs.size()], visit.ranges[costs.size()]);
      costs.push_back(std::isfinite(range.width()) ? activation.cost(range) : kLargestBound);
    }
  }
  const auto score = [&](JacobianRow row) {
    return isSurvey() ? vectorised<sumOfRoots>(costs, row) : ligar::provenError(row, goal_.domain);
  };
  const RowDemand demand{floor_, [&](JacobianRow row) { return score(row) <= worthTightening_; }};

  Slot& slot = slots_[visit.slot] = {};
  for (std::size_t output = 0; output < network_.outputSize(); ++output) {
    const JacobianRow row = visit.jacobian.bound(output, demand);
    const double rowScore = score(row);
    slot.bestScore = std::max(slot.bestScore, rowScore);
    if (rowScore > worthKeeping_) {
      slot.rows.push_back({rowScore, visit.sample, {row.begin(), row.end()}});
      keepBest(slot.rows, capacity_ / 8, slot.droppedScore);
    } else {
      slot.droppedScore = std::max(slot.droppedScore, rowScore);
    }
  }
  if (!isSurvey()) return;
  const bool overflowed = std::ranges::find(costs, kLargestBound) != costs.end();
  const double root =
      overflowed ? kInfinity : vectorised<sumOfRoots>(costs, visit.jacobian.largest());
  sampleCosts_[visit.sample] = root * root / goal_.tolerance;
}

void BindingRows::keepBest(std::vector<Row>& rows, std::size_t count, double& droppedScore) const {
  std::ranges::stable_sort(rows, std::greater{}, &Row::score);
  if (rows.size() <= count) return;
  droppedScore = std::max(droppedScore, rows[count].score);
  rows.resize(count);
}

void BindingRows::mergeWave(std::size_t slots) {
  for (Slot& slot : std::span(slots_).first(slots)) {
    std::ranges::move(slot.rows, std::back_inserter(kept_));
    droppedScore_ = std::max(droppedScore_, slot.droppedScore);
    leadingScores_.push_back(slot.bestScore);
  }
  keepBest(kept_, capacity_, droppedScore_);
  if (kept_.size() == capacity_) worthKeeping_ = kept_.back().score;
  if (!isSurvey() || leadingScores_.size() < goal_.rankedSamples) return;
  std::ranges::sort(leadingScores_, std::greater{});
  leadingScores_.resize(goal_.rankedSamples);
  worthTightening_ = kContenderShare * leadingScores_.back();
}

std::vector<std::span<const double>> BindingRows::rows() const {
  std::vector<std::span<const double>> rows;
  rows.reserve(kept_.size());
  for (const Row& row : kept_) rows.emplace_back(row.bounds);
  return rows;
}

double BindingRows::provenError(std::span<const double> epsilon) const {
  double error = scaledError(droppedScore_, goal_.domain, epsilon);
  for (const Row& row : kept_) error = std::max(error, ligar::provenError(row.bounds, epsilon));
  return error;
}

std::vector<std::size_t> BindingRows::samplesNearestToBinding(
    std::span<const double> epsilon) const {
  std::vector<std::pair<double, std::size_t>> errors;
  errors.reserve(kept_.size());
  for (const Row& row : kept_)
    errors.emplace_back(ligar::provenError(row.bounds, epsilon), row.sample);
  std::ranges::sort(errors, std::greater{});
  std::vector<std::size_t> samples;
  for (const auto& entry : errors) {
    if (std::ranges::find(samples, entry.second) == samples.end()) samples.push_back(entry.second);
  }
  return samples;
}

}  // namespace ligar
