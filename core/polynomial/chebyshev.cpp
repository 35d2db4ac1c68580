#include "core/polynomial/chebyshev.h"

#include <array>
#include <bit>
#include <numbers>

#include "core/numeric/rounding.h"
#include "core/numeric/vector_dispatch.h"

namespace ligar {
namespace {

/// Points that go through the recurrence together, so that it runs on whole vectors.
using Block = std::array<double, 32>;

Block sumBlock(std::span<const double> coefficients, const Block& points) {
  Block next{};
  Block afterNext{};
  for (std::size_t k = coefficients.size(); k-- > 0;) {
    const double coefficient = coefficients[k];
    const double factor = k == 0 ? 1 : 2;
    for (std::size_t i = 0; i < points.size(); ++i) {
      const double current = (coefficient - afterNext[i]) + factor * points[i] * next[i];
      afterNext[i] = next[i];
      next[i] = current;
    }
  }
  return next;
}

}  // namespace

double ChebyshevSeries::operator()(double argument) const {
  return (*this)(std::span(&argument, 1)).front();
}

std::vector<double> ChebyshevSeries::operator()(std::span<const double> arguments) const {
  std::vector<double> points(arguments.begin(), arguments.end());
  for (double& point : points) point = toUnit(range, point);
  return sumChebyshev(coefficients, points);
}

std::vector<double> evenPart(std::vector<double> series) {
  for (std::size_t k = 1; k < series.size(); k += 2) series[k] = 0;
  return series;
}

std::vector<double> oddPart(std::vector<double> series) {
  for (std::size_t k = 0; k < series.size(); k += 2) series[k] = 0;
  return series;
}

bool isEven(const std::vector<double>& series) {
  return series == evenPart(series);
}

std::vector<double> halvedSeries(std::span<const double> series) {
  std::vector<double> halved;
  for (std::size_t k = 0; k < series.size(); k += 2) halved.push_back(series[k]);
  return halved;
}

// Divides each block of 2n terms by Tₙ, through Tₙ₊ⱼ = 2·Tⱼ·Tₙ − Tₙ₋ⱼ.
std::vector<double> inDoublings(std::vector<double> series) {
  for (std::size_t n = std::bit_floor(series.size()); n > 1; n /= 2) {
    for (std::size_t middle = n; middle < series.size(); middle += 2 * n) {
      for (std::size_t j = 1; j < n && middle + j < series.size(); ++j) {
        series[middle - j] -= series[middle + j];
        series[middle + j] *= 2;
      }
    }
  }
  return series;
}

double fromUnit(Interval range, double unit) {
  return std::clamp(range.midpoint() + range.width() / 2 * unit, range.lower, range.upper);
}

double toUnit(Interval range, double argument) {
  return range.width() == 0 ? 0 : (argument - range.midpoint()) / (range.width() / 2);
}

std::vector<double> chebyshevExtrema(std::size_t degree) {
  if (degree == 0) return {0};
  const auto count = static_cast<double>(degree);
  std::vector<double> points(degree + 1);
  // The sine's form is symmetric to the last bit.
  for (std::size_t j = 0; 2 * j <= degree; ++j) {
    points[degree - j] = std::sin(std::numbers::pi * (count - 2.0 * j) / (2 * count));
    points[j] = -points[degree - j];
  }
  return points;
}

std::vector<double> interpolateAtExtrema(std::span<const double> values) {
  const std::size_t degree = values.size() - 1;
  if (degree == 0) return {values.front()};
  const std::vector<double> extrema = chebyshevExtrema(degree);
  std::vector<double> cosines(extrema.rbegin(), extrema.rend());  // cos(πj/d) for j below 2d
  cosines.insert(cosines.end(), extrema.begin() + 1, extrema.end() - 1);

  std::vector<double> coefficients(degree + 1);
  for (std::size_t k = 0; k <= degree; ++k) {
    double sum = (values.back() + (k % 2 == 0 ? values.front() : -values.front())) / 2;
    for (std::size_t j = 1, angle = 0; j < degree; ++j) {
      angle += k;
      if (angle >= cosines.size()) angle -= cosines.size();
      sum += values[degree - j] * cosines[angle];
    }
    coefficients[k] = (k == 0 || k == degree ? sum : 2 * sum) / static_cast<double>(degree);
  }
  return coefficients;
}

std::vector<double> sumChebyshev(std::span<const double> coefficients,
                                 std::span<const double> points) {
  std::vector<double> sums(points.size());
  Block block{};
  for (std::size_t first = 0; first < points.size(); first += block.size()) {
    const std::size_t count = std::min(block.size(), points.size() - first);
    std::copy_n(&points[first], count, block.begin());
    std::copy_n(vectorised<sumBlock>(coefficients, block).begin(), count, &sums[first]);
  }
  return sums;
}

// The rounding δₖ of step k acts as a change of cₖ, so the sum errs by at most Σ|δₖ|, where
// |δₖ| ≤ γ₂·(|cₖ| + 2|bₖ₊₁| + |bₖ₊₂|). Each bₖ = Σⱼ (cⱼ + δⱼ)·Uⱼ₋ₖ(t), and |Uₙ| ≤ n + 1.
double sumChebyshevError(std::span<const double> coefficients) {
  double total = 0;
  double tail = 0;  // Σ |cⱼ| + |δⱼ| over the steps so far
  double next = 0;
  double afterNext = 0;
  for (std::size_t k = coefficients.size(); k-- > 0;) {
    const double step = sumErrorFactor(2) * (std::abs(coefficients[k]) + 2 * next + afterNext);
    total += step;
    tail += std::abs(coefficients[k]) + step;
    afterNext = next;
    next += tail;
  }
  // All terms are positive, and sumErrorFactor(2) is 3γ₂, which already covers their rounding.
  return roundSumUp(total, 4 * coefficients.size());
}

// Markov's inequality: |Tₖ′| ≤ k².
double chebyshevSlopeBound(std::span<const double> coefficients) {
  double sum = 0;
  for (std::size_t k = 1; k < coefficients.size(); ++k)
    sum += static_cast<double>(k * k) * std::abs(coefficients[k]);
  return roundSumUp(sum, coefficients.size());
}

}  // namespace ligar
