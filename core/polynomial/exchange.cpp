#include "core/polynomial/exchange.h"

#include <optional>

#include "core/polynomial/levelling.h"

namespace ligar {
namespace {

// It only ends the search. The result is proven afterwards.
constexpr double kRoundingNoise = 16 * kUnitRoundoff;
constexpr int kMaxExchanges = 60;
constexpr int kSamplesPerGap = 8;
/// Each halves a peak's bracket, and so quarters what its height may be short by.
constexpr int kRefinements = 12;

/// A local extremum of the error, somewhere between `left` and `right`.
struct Peak {
  double left = 0;
  double point = 0;
  double right = 0;
  double sign = 1;
  double height = 0;  ///< sign × error
};

bool isLower(const Peak& a, const Peak& b) {
  return a.height < b.height;
}

/// Chebyshev extrema with an inner one moved onto each kink. Without the kinks and both ends, all
/// points can lie on one polynomial piece, where the error levels out at zero.
std::vector<double> firstReference(const ExchangeTarget& target, int degree) {
  std::vector<double> reference = chebyshevExtrema(degree + 1);
  auto movable = reference.begin() + 1;
  for (const double kink : target.kinks) {
    if (movable == reference.end() - 1 || std::abs(kink) >= 1) continue;
    movable = std::min_element(movable, reference.end() - 1, [kink](double a, double b) {
      return std::abs(a - kink) < std::abs(b - kink);
    });
    *movable++ = kink;
  }
  std::sort(reference.begin(), reference.end());
  return reference;
}

std::vector<double> errorsAt(const ExchangeTarget& target, const LevelledPolynomial& polynomial,
                             std::span<const double> points) {
  std::vector<double> errors = sumChebyshev(polynomial.coefficients, points);
  for (std::size_t i = 0; i < points.size(); ++i) errors[i] -= target.function(points[i]);
  return errors;
}

/// Ascending points that include the reference, the kinks and the ends.
std::vector<double> searchGrid(const ExchangeTarget& target, std::vector<double> knots) {
  knots.insert(knots.end(), target.kinks.begin(), target.kinks.end());
  knots.insert(knots.end(), {-1, 1});
  std::sort(knots.begin(), knots.end());
  std::vector<double> grid;
  for (std::size_t gap = 1; gap < knots.size(); ++gap)
    for (int i = 0; i < kSamplesPerGap; ++i)
      grid.push_back(std::lerp(knots[gap - 1], knots[gap], double(i) / kSamplesPerGap));
  grid.push_back(1);
  grid.erase(std::unique(grid.begin(), grid.end()), grid.end());
  return grid;
}

/// The highest grid point of each stretch on which the error keeps its sign. Reference points get
/// the sign that they have without rounding, so there are never fewer peaks than those.
std::vector<Peak> findPeaks(const ExchangeTarget& target, const LevelledPolynomial& polynomial,
                            const std::vector<double>& reference) {
  const std::vector<double> grid = searchGrid(target, reference);
  const std::vector<double> errors = errorsAt(target, polynomial, grid);
  std::vector<Peak> peaks;
  for (std::size_t i = 0, next = 0; i < grid.size(); ++i) {
    double sign = std::copysign(1.0, errors[i]);
    if (next < reference.size() && grid[i] == reference[next])
      sign = std::copysign(1.0, next++ % 2 == 0 ? polynomial.error : -polynomial.error);
    const Peak peak{grid[i == 0 ? 0 : i - 1], grid[i], grid[std::min(i + 1, grid.size() - 1)], sign,
                    sign * errors[i]};
    if (peaks.empty() || peaks.back().sign != sign)
      peaks.push_back(peak);
    else
      peaks.back() = std::max(peaks.back(), peak, isLower);
  }
  return peaks;
}

/// Halves every bracket. A peak moves only to a higher point, so one on a kink or an end stays.
void refinePeaks(const ExchangeTarget& target, const LevelledPolynomial& polynomial,
                 std::vector<Peak>& peaks) {
  std::vector<double> probes;
  for (const Peak& peak : peaks)
    probes.insert(probes.end(), {(peak.left + peak.point) / 2, (peak.point + peak.right) / 2});
  const std::vector<double> errors = errorsAt(target, polynomial, probes);
  for (std::size_t i = 0; i < peaks.size(); ++i) {
    const auto [left, point, right, sign, height] = peaks[i];
    peaks[i] = std::max({Peak{probes[2 * i], point, probes[2 * i + 1], sign, height},
                         Peak{left, probes[2 * i], point, sign, sign * errors[2 * i]},
                         Peak{point, probes[2 * i + 1], right, sign, sign * errors[2 * i + 1]}},
                        isLower);
  }
}

/// Drops the lowest peaks, singly at an end or else in pairs, so that the rest still alternate.
void keepHighest(std::vector<Peak>& peaks, std::size_t count) {
  while (peaks.size() > count) {
    const auto first = peaks.begin();
    const auto last = peaks.end() - 1;
    const auto lowest = std::min_element(first, peaks.end(), isLower);
    if (peaks.size() == count + 1 || lowest == first || lowest == last) {
      peaks.erase(isLower(*first, *last) ? first : last);
    } else {
      const auto pair = isLower(lowest[-1], lowest[1]) ? lowest - 1 : lowest;
      peaks.erase(pair, pair + 2);
    }
  }
}

bool isStrictlyAscending(const std::vector<double>& points) {
  return std::adjacent_find(points.begin(), points.end(), std::greater_equal()) == points.end();
}

/// Levels the error on the reference, then moves the reference to the error's peaks.
RemezStep exchange(const ExchangeTarget& target, std::vector<double>& reference) {
  std::vector<double> values(reference.size());
  std::transform(reference.begin(), reference.end(), values.begin(), target.function);
  const LevelledPolynomial polynomial = levelOnReference(reference, values);

  std::vector<Peak> peaks = findPeaks(target, polynomial, reference);
  for (int round = 0; round < kRefinements; ++round) refinePeaks(target, polynomial, peaks);
  keepHighest(peaks, reference.size());

  RemezStep step{{polynomial.coefficients},
                 reference,
                 std::abs(polynomial.error),
                 std::max_element(peaks.begin(), peaks.end(), isLower)->height};
  for (std::size_t i = 0; i < reference.size(); ++i) reference[i] = peaks[i].point;
  return step;
}

}  // namespace

RemezStep runExchange(const ExchangeTarget& target, int degree, const JobControl& control,
                      const RemezObserver& observer) {
  std::vector<double> reference = firstReference(target, degree);
  std::optional<RemezStep> best;
  double previousError = -1;
  for (int count = 0; count < kMaxExchanges; ++count) {
    const RemezStep step = exchange(target, reference);
    if (observer) observer(step);
    if (!best || step.sampledError < best->sampledError) best = step;
    const bool level =
        step.sampledError <= (1 + target.levelTolerance) * step.referenceError + kRoundingNoise;
    // In real arithmetic the reference error grows with every exchange.
    const bool stalled = !(step.referenceError > previousError - kRoundingNoise);
    if (level || stalled || !isStrictlyAscending(reference) || control.stopRequested()) break;
    previousError = step.referenceError;
  }
  return *best;
}

}  // namespace ligar
