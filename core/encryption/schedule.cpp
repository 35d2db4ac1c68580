#include "core/encryption/schedule.h"

#include <bit>
#include <map>

#include "core/encryption/bootstrap_placement.h"
#include "core/encryption/cost_model.h"
#include "core/encryption/simulation.h"
#include "core/support/refusal.h"

namespace ligar::encryption {
namespace {

/// More make a bootstrap slower and noisier, and its keys larger.
constexpr std::size_t kPreferredBootstrapSlots = 1024;

class Planner {
 public:
  Planner(const Circuit& circuit, const ScheduleGoal& goal, const std::stop_token& stop)
      : circuit_(circuit),
        goal_(goal),
        stop_(stop),
        needs_{circuit.nodes.back().bounded, circuit.hasStages} {}

  std::optional<Schedule> levelled() {
    std::vector<Option> options;
    for (const Ring ring : goal_.rings) {
      for (const CkksParameters& parameters : levelledParameters(ring, circuit_.depth(), needs_))
        options.push_back({parameters, batchFor(ring.slotCount() / widest()), &circuit_});
    }
    return best(std::move(options));
  }

  std::optional<Schedule> bootstrapped() {
    const Ring ring = goal_.rings.back();
    std::size_t widestInner = 1;
    for (const Node& node : circuit_.nodes)
      if (node.bounded) widestInner = std::max(widestInner, std::bit_ceil(node.size));
    const std::size_t batch =
        batchFor(std::min(ring.slotCount() / widest(), kPreferredBootstrapSlots / widestInner));
    std::map<int, Circuit> circuits;
    std::vector<Option> options;
    for (CkksParameters parameters : bootstrappingParameters(ring, needs_)) {
      auto placed = withBootstraps(circuit_, parameters.levels, ring.slotCount() / batch);
      if (!placed) continue;
      BootstrapParameters bootstrapping;
      for (const Node& node : placed->nodes) {
        if (node.operation != Operation::Bootstrap) continue;
        const std::size_t slots = std::min(std::bit_ceil(node.size) * batch, ring.slotCount());
        bootstrapping.logSlots = std::max(bootstrapping.logSlots, std::countr_zero(slots));
        parameters.bootstrapping = bootstrapping;
      }
      if (placed->nodes.size() > circuit_.nodes.size())
        options.push_back({parameters, batch, &(circuits[parameters.levels] = std::move(*placed))});
    }
    return best(std::move(options));
  }

 private:
  struct Option {
    CkksParameters parameters;
    std::size_t batch = 1;
    const Circuit* circuit = nullptr;
    double work = 0;
  };

  std::size_t widest() const { return std::bit_ceil(circuit_.widest()); }
  std::size_t batchFor(std::size_t fitting) const {
    return std::max<std::size_t>(std::min(fitting, std::bit_ceil(goal_.samples.value_or(fitting))),
                                 1);
  }

  Schedule scheduleOf(const Option& option) {
    Schedule schedule{*option.circuit, option.parameters, option.batch};
    schedule.levels = lowestLevels(schedule.circuit);
    schedule.budget = goal_.budget;
    // Packing reads every weight. It depends on neither the bootstraps nor room to spare.
    const std::size_t capacity = std::min(schedule.capacity(), widest());
    std::vector<Packing>& known = packings_[capacity];
    for (std::size_t node = known.size(); node < circuit_.nodes.size(); ++node)
      known.push_back(stop_.stop_requested() ? Packing{1, 1} : pack(circuit_, node, capacity));
    auto next = known.begin();
    for (const Node& node : schedule.circuit.nodes) {
      schedule.packings.push_back(node.operation == Operation::Bootstrap
                                      ? pack(schedule.circuit, schedule.packings.size(), capacity)
                                      : *next++);
    }
    return schedule;
  }

  std::optional<Schedule> best(std::vector<Option> options) {
    if (options.empty()) return std::nullopt;
    for (Option& option : options) {
      const Schedule schedule = scheduleOf(option);
      // For a fixed machine, so that every machine chooses alike.
      option.work = estimateCost(schedule, {})
                        .secondsFor(goal_.samples ? schedule.batchesFor(*goal_.samples) : 1);
    }
    std::ranges::stable_sort(options, {}, &Option::work);
    const auto rounding = [](const Option& option) { return option.parameters.roundingNoise(); };
    const auto noiseOf = [&](const Option& option) {
      return estimateNoise(*option.circuit, option.parameters, stop_);
    };
    const Option* chosen = &*std::ranges::min_element(options, {}, rounding);
    const double leastRounding = rounding(*chosen);
    const double leastNoise = noiseOf(*chosen);
    double noise = leastNoise;
    // Where nothing fits the slack, that is no reason for the slowest parameters.
    const double tolerance = goal_.budget.tolerance;
    const double limit = goal_.budget.noiseLimit();
    const double aim = leastNoise <= limit ? std::min(limit, tolerance / 3) : tolerance / 1000;
    for (const Option& option : options) {
      if (&option == chosen || stop_.stop_requested()) break;
      // Without bootstraps, noise is in proportion to the rounding until something overflows.
      if (!option.parameters.bootstrapping && leastNoise * rounding(option) / leastRounding > aim)
        continue;
      if (const double estimate = noiseOf(option); estimate <= aim) {
        chosen = &option;
        noise = estimate;
        break;
      }
    }
    Schedule schedule = scheduleOf(*chosen);
    schedule.noise = noise;
    return schedule;
  }

  const Circuit& circuit_;
  const ScheduleGoal& goal_;
  const std::stop_token& stop_;
  ParameterNeeds needs_;
  std::map<std::size_t, std::vector<Packing>> packings_;  ///< By capacity.
};

}  // namespace

ErrorBudget budgetOf(const Design& design, std::optional<double> error) {
  double tolerance = design.options.outputTolerance;
  // Under a limit on the depth δy is a result, and noise should be small beside it.
  if (design.options.depthLimit && error)
    tolerance = *error > 0 ? std::max(tolerance, 1.1 * *error) : ErrorBudget().tolerance;
  return {tolerance, error.value_or(tolerance / 2)};
}

int Schedule::levelAfter(std::size_t node) const {
  const bool isFresh = node == 0 || circuit.nodes[node].operation == Operation::Bootstrap;
  return isFresh ? parameters.levels : levels[node];
}

std::size_t Schedule::rotations() const {
  std::size_t count = 0;
  for (const Packing& packing : packings) count += packing.rotations;
  return count;
}

std::size_t Schedule::bootstraps() const {
  std::size_t count = 0;
  for (std::size_t node = 0; node < packings.size(); ++node)
    if (circuit.nodes[node].operation == Operation::Bootstrap) count += packings[node].blocks;
  return count;
}

std::vector<std::pair<std::size_t, int>> Schedule::rotationKeys() const {
  std::map<std::size_t, int> keys;
  for (std::size_t node = 0; node < packings.size(); ++node) {
    for (std::size_t shift = 1; shift < packings[node].length; shift *= 2) {
      int& level = keys[shift * batch];
      level = std::max(level, levels[node] + 1);
    }
  }
  return {keys.begin(), keys.end()};
}

NoiseVerdict Schedule::verdict() const {
  if (!(noise <= ErrorBudget{budget.tolerance}.noiseLimit())) return NoiseVerdict::TooLarge;
  return noise <= budget.noiseLimit() ? NoiseVerdict::Fits : NoiseVerdict::Tight;
}

double Schedule::outputPrecision() const {
  const double power = std::pow(10, std::floor(std::log10(2 * noise)));
  return power * (5 * power <= 2 * noise ? 5 : 2 * power <= 2 * noise ? 2 : 1);
}

std::optional<Schedule> planSchedule(const Circuit& circuit, const ScheduleGoal& goal,
                                     const std::stop_token& stop) {
  Planner planner(circuit, goal, stop);
  std::optional<Schedule> schedule = planner.levelled();
  if (!schedule ||
      schedule->noise > std::max(goal.budget.noiseLimit(), goal.budget.tolerance / 10)) {
    std::optional<Schedule> other = planner.bootstrapped();
    if (other && (!schedule || other->noise < schedule->noise)) schedule = std::move(other);
  }
  if (stop.stop_requested()) return std::nullopt;
  if (!schedule)
    refuse(
        "No secure ring holds its {} levels, and too few of its values are known to lie in "
        "[−1, 1] for bootstraps to bridge them.",
        circuit.depth());
  return schedule;
}

std::optional<Schedule> planDesign(const Network& network, const Samples& samples,
                                   const DesignResult& result, const std::stop_token& stop) {
  const std::optional<double> error =
      result.measurement ? result.measurement->error : result.verdict.provenError;
  return planSchedule(circuitOf(network, result.design, {samples, &result.verdict}),
                      {budgetOf(result.design, error), 1}, stop);
}

}  // namespace ligar::encryption
