#include "core/ligar/row_allocation.h"

#include <algorithm>
#include <cmath>

#include "core/ligar/allocation.h"
#include "core/numeric/rounding.h"
#include "core/numeric/vector_dispatch.h"

namespace ligar {
namespace {

constexpr double kWantedGap = 1e-3;
constexpr int kRounds = 40;
constexpr int kStepsPerRound = 12;
constexpr std::size_t kRowsPerRound = 12;

double dot(std::span<const double> a, std::span<const double> b) {
  double sum = 0;
#pragma omp simd reduction(+ : sum)
  for (std::size_t i = 0; i < a.size(); ++i) sum += a[i] * b[i];
  return sum;
}

void addScaled(std::span<double> sum, double factor, std::span<const double> row) {
  for (std::size_t i = 0; i < sum.size(); ++i) sum[i] += factor * row[i];
}

/// Dual ascent. Any average of the rows is a single constraint that they imply, whose optimum is a
/// lower bound; weight moves towards the rows that this optimum violates.
class DualAscent {
 public:
  DualAscent(std::span<const double> costs, std::span<const std::span<const double>> rows,
             std::span<const double> caps, double tolerance)
      : costs_(costs), rows_(rows), caps_(caps), tolerance_(tolerance) {
    point_ = solve({{0, 1}});
  }

  RowAllocation run(const std::stop_token& stop) {
    RowAllocation best;
    double bestTotal = kInfinity;
    for (int round = 0; round < kRounds; ++round) {
      std::vector<double> loads;
      for (const auto row : rows_)
        loads.push_back(vectorised<dot>(row, point_.epsilon) / tolerance_);
      const double excess = std::max(1.0, *std::ranges::max_element(loads));
      best.lowerBound = std::max(best.lowerBound, point_.total);
      if (round == 0 || point_.total * excess < bestTotal) {
        bestTotal = point_.total * excess;
        best.epsilon = point_.epsilon;
      }
      if (!(bestTotal > best.lowerBound * (1 + kWantedGap)) || stop.stop_requested()) break;
      admitViolated(loads);
      for (int step = 0; step < kStepsPerRound && !stop.stop_requested(); ++step) ascend();
    }
    return best;
  }

 private:
  struct Weight {
    std::size_t row;
    double value;
  };
  struct Point {
    std::vector<Weight> weights;
    std::vector<double> epsilon;
    double total = 0;
  };

  Point solve(std::vector<Weight> weights) const {
    double sum = 0;
    for (const Weight& weight : weights) sum += weight.value;
    std::vector<double> average(costs_.size());
    for (Weight& weight : weights)
      vectorised<addScaled>(average, weight.value /= sum, rows_[weight.row]);
    std::vector<double> epsilon = allocateErrors(costs_, average, caps_, tolerance_);
    const double total = totalDegree(costs_, epsilon);
    return {std::move(weights), std::move(epsilon), total};
  }

  void admitViolated(std::vector<double>& loads) {
    std::vector<Weight> weights = point_.weights;
    std::erase_if(weights,
                  [&](Weight weight) { return weight.value < 1e-6 && loads[weight.row] < 1; });
    for (const Weight& weight : weights) loads[weight.row] = 0;
    for (std::size_t added = 0; added < kRowsPerRound; ++added) {
      const auto worst = std::ranges::max_element(loads);
      if (*worst <= 1) break;
      weights.push_back(
          {static_cast<std::size_t>(worst - loads.begin()), std::min(0.1, *worst - 1) / 4});
      *worst = 0;
    }
    point_ = solve(std::move(weights));
  }

  void ascend() {
    std::vector<Weight> weights = point_.weights;
    for (Weight& weight : weights) {
      const double load = vectorised<dot>(rows_[weight.row], point_.epsilon) / tolerance_;
      weight.value *= std::clamp(std::pow(load, stepSize_), 1e-2, 1e2);
    }
    Point next = solve(std::move(weights));
    const bool improved = next.total >= point_.total;
    if (improved) point_ = std::move(next);
    stepSize_ = std::clamp(stepSize_ * (improved ? 1.3 : 0.4), 0.1, 1e3);
  }

  std::span<const double> costs_;
  std::span<const std::span<const double>> rows_;
  std::span<const double> caps_;
  double tolerance_;
  Point point_;
  double stepSize_ = 2;
};

}  // namespace

RowAllocation allocateUnderRows(std::span<const double> costs,
                                std::span<const std::span<const double>> rows,
                                std::span<const double> caps, double tolerance,
                                const std::stop_token& stop) {
  const auto isFinite = [](std::span<const double> values) {
    return std::ranges::all_of(values, [](double value) { return std::isfinite(value); });
  };
  if (!isFinite(costs) || !std::ranges::all_of(rows, isFinite)) {
    return {std::vector<double>(costs.size()), kInfinity};
  }
  RowAllocation result = DualAscent(costs, rows, caps, tolerance).run(stop);
  double worst = 0;
  for (const auto row : rows) worst = std::max(worst, provenError(row, result.epsilon));
  if (worst > tolerance) {
    // Room for the rounding of provenError(), which alone decides what is certified.
    const double factor = tolerance / worst * (1 - 4 * sumErrorFactor(costs.size()));
    for (double& error : result.epsilon) error *= factor;
  }
  return result;
}

}  // namespace ligar
