#include "core/ligar/survey.h"

#include "core/ligar/binding_rows.h"

namespace ligar {
namespace {

constexpr std::size_t kMostTunedSamples = 4;
constexpr std::size_t kMostTunedNeurons = 4096;

// Tuning CROWN's slopes costs some fifty passes over a sample and can cut its cost severalfold. So
// it goes to samples that are far costlier than the rest, and only if they are few.
std::size_t countOutliers(const Survey& survey) {
  const auto cost = [&](std::size_t rank) {
    return rank < survey.order.size() ? survey.sampleCosts[survey.order[rank]] : 0;
  };
  if (survey.known.size() > kMostTunedNeurons || cost(kMostTunedSamples) > cost(0) / 8) return 0;
  std::size_t count = 0;
  while (cost(count) > cost(0) / 4) ++count;
  return count;
}

/// Bounds no row, but keeps the ranges and adds up their widths.
class RangeKeeper final : public RowCollector {
 public:
  explicit RangeKeeper(std::size_t samples) : cache(samples), widths(samples) {}

  void visit(const SampleVisit& visit) override {
    cache.keep(visit.sample, visit.ranges);
    for (const Interval range : visit.ranges) widths[visit.sample] += range.width();
  }
  void mergeWave(std::size_t /*slots*/) override {}

  RangeCache cache;
  std::vector<double> widths;
};

// A row is tightened only while it rivals the costliest so far, so those should come first. Wide
// ranges give them away.
void findRangesFirst(const Network& network, const Samples& samples, const InputRegion& region,
                     const JobControl& control, Survey& survey) {
  if (!region.hasExtent(samples) || survey.order.size() <= kLargestWave ||
      !RangeCache::canHold(survey.order.size(), network.neuronCount()))
    return;
  RangeKeeper keeper(samples.size());
  JacobianCache unused;
  const std::optional<Estimate> estimate = runPass(network, samples,
                                                   {{.region = region, .spareErrors = true},
                                                    LipschitzMethod::Interval,
                                                    survey.order,
                                                    survey.known,
                                                    unused},
                                                   keeper, control);
  // A pass that finds its ranges in the cache could not report these.
  if (!estimate || estimate->overflowedLayer || estimate->usedCheaperBounds) return;
  survey.rangeCache = std::move(keeper.cache);
  std::ranges::stable_sort(survey.order, std::greater{},
                           [&](std::size_t sample) { return keeper.widths[sample]; });
}

}  // namespace

Estimate withRoomForTies(Estimate estimate) {
  for (std::size_t layer = 0; layer < estimate.lower.size(); ++layer) {
    double widest = 0;
    for (std::size_t i = 0; i < estimate.lower[layer].size(); ++i)
      widest = std::max(widest, estimate.range(layer, i).width());
    if (!std::isfinite(widest)) continue;
    for (double& lower : estimate.lower[layer]) lower -= widest / 1000;
    for (double& upper : estimate.upper[layer]) upper += widest / 1000;
  }
  return estimate;
}

std::optional<Survey> surveyCovered(const Network& network, const Samples& samples,
                                    const SurveyOptions& options, JacobianCache& cache,
                                    const JobControl& control,
                                    const std::function<void(const Survey&)>& observer) {
  // The last factor keeps a whole number that rounding has raised from counting one sample more.
  const auto kept = static_cast<std::size_t>(
      std::ceil(options.coverage * static_cast<double>(samples.size()) * (1 - 1e-12)));
  const std::vector<double> none(network.neuronCount());
  std::vector<std::size_t> order = everySample(samples);
  while (true) {
    const std::size_t leftOut = order.size() - kept;
    Survey survey{.order = order, .known = potentialHull(network, samples, order, control.stop)};
    findRangesFirst(network, samples, options.region, control, survey);
    BindingRows rows(network, samples.size(), survey.known,
                     {.tolerance = options.outputTolerance,
                      .rankedSamples = std::max(leftOut, kMostTunedSamples) + 1});
    const PassPlan plan{
        {.region = options.region, .errorDomain = none, .takesShortcuts = samples.radii.empty()},
        LipschitzMethod::Linear,
        survey.order,
        survey.known,
        cache,
        0,
        &survey.rangeCache};
    std::optional<Estimate> estimate = runPass(network, samples, plan, rows, control);
    if (!estimate) return std::nullopt;
    survey.estimate = std::move(*estimate);
    for (const auto row : rows.rows()) survey.rows.emplace_back(row.begin(), row.end());
    survey.sampleCosts = rows.sampleCosts();
    std::ranges::stable_sort(survey.order, std::greater{},
                             [&](std::size_t sample) { return survey.sampleCosts[sample]; });
    if (options.region.hasExtent(samples)) survey.tunedSamples = countOutliers(survey);
    observer(survey);
    if (leftOut == 0) return survey;
    order.assign(survey.order.begin() + static_cast<std::ptrdiff_t>(leftOut), survey.order.end());
  }
}

}  // namespace ligar
