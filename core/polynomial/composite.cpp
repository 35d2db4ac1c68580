#include "core/polynomial/composite.h"

#include <bit>

#include "core/polynomial/chebyshev.h"
#include "core/polynomial/closing.h"

namespace ligar {
namespace {

SeriesCost compositeCost(const Stages& stages, const Closing& closing, Backend backend) {
  std::vector<int> degrees(stages.size());
  std::ranges::transform(stages, degrees.begin(), degreeOf);
  return formCost(backend, degrees, degreeOf(closing.series), isEven(closing.series));
}

}  // namespace

bool isWellFormed(const Stages& stages, const Closing& closing) {
  const std::size_t size = closing.series.size();
  if (size == 0) return closing.lowerEnd == -1;
  if (stages.empty()) {
    return size >= 2 && size <= kMaxSingleDegree + 1 && closing.lowerEnd >= -1 &&
           closing.lowerEnd < 0;
  }
  return size >= 4 && size <= kMaxStageDegree + 1 && std::has_single_bit(size) &&
         closing.lowerEnd == -1;
}

int compositeDepth(const Stages& stages, const Closing& closing, Backend backend) {
  return compositeCost(stages, closing, backend).levels;
}

int compositeMultiplications(const Stages& stages, const Closing& closing, Backend backend) {
  return compositeCost(stages, closing, backend).products;
}

std::vector<double> applyStages(std::span<const std::vector<double>> stages,
                                std::vector<double> points) {
  for (const auto& stage : stages) points = sumChebyshev(stage, points);
  return points;
}

std::vector<double> approximateMagnitude(const Stages& stages, const Closing& closing,
                                         std::span<const double> points) {
  if (stages.empty() && !closing.series.empty())
    return ChebyshevSeries{closing.series, {closing.lowerEnd, 1}}(points);
  std::vector<double> signs = applyStages(stages, {points.begin(), points.end()});
  std::vector<double> sums(points.size());
  if (!closing.series.empty()) {
    sums = sumChebyshev(evenPart(closing.series), signs);
    signs = sumChebyshev(oddPart(closing.series), signs);
  }
  for (std::size_t i = 0; i < sums.size(); ++i) sums[i] += points[i] * signs[i];
  return sums;
}

}  // namespace ligar
