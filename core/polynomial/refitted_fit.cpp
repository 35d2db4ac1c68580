// Fits z·q(w) + r(w) to |z|, where w is what the earlier stages make of z. It proves nothing.
#include <Eigen/LU>
#include <Eigen/QR>
#include <boost/math/tools/minima.hpp>
#include <numbers>

#include "core/numeric/rounding.h"
#include "core/polynomial/relu_shape.h"
#include "core/polynomial/sign_stage.h"

namespace ligar {
namespace {

// On each of the four curves. The error between them is then some 0.1% above that on them.
constexpr Eigen::Index kPointsPerTerm = 12;
// In the gap z·q and r can cancel each other. Holding r to this many errors costs nothing, and
// keeps the coefficients, and so the noise and the proof, small.
constexpr double kLargestEvenPart = 16;
// Where the points beyond the gap alone decide the error, the others' weights would be mere
// rounding.
constexpr double kLeastWeight = 1e-6;
constexpr int kMostPivots = 2000;
constexpr double kLevelledRatio = 1 + 2e-4;

/// A row for each point (z, w), with z·Tₖ(w) for odd k and Tₖ(w) for even k.
struct ClosingProblem {
  Eigen::MatrixXd terms;
  Eigen::VectorXd targets;
};

// Within the gap w follows z. Beyond it w may be anything from early.gap to 1, and the error is
// linear in z, so z = 0 and z = 1 stand for all. The fourth curve limits r in the gap.
ClosingProblem closingProblem(const EarlyStages& early, double firstGap, Eigen::Index size) {
  const Eigen::Index count = kPointsPerTerm * size;
  const auto least = static_cast<double>(early.gap);
  Eigen::ArrayXd z(4 * count);
  Eigen::ArrayXd w(4 * count);
  for (Eigen::Index i = 0; i < count; ++i) {
    const double share = static_cast<double>(i) / static_cast<double>(count - 1);
    const double sine = std::sin(std::numbers::pi / 2 * share);
    z[i] = firstGap * share;
    w[i] = static_cast<double>(early(z[i]));
    z[count + i] = z[3 * count + i] = 0;
    w[3 * count + i] = w[i];
    z[2 * count + i] = 1;
    w[count + i] = w[2 * count + i] = std::sqrt(least * least + (1 - least * least) * sine * sine);
  }
  Eigen::ArrayXXd terms = Eigen::ArrayXXd::Ones(4 * count, size);
  terms.col(1) = w;
  for (Eigen::Index k = 2; k < size; ++k)
    terms.col(k) = 2 * w * terms.col(k - 1) - terms.col(k - 2);
  for (Eigen::Index k = 1; k < size; k += 2) terms.col(k) *= z;
  terms.bottomRows(count) /= kLargestEvenPart;
  return {terms, z};
}

/// Half of the points at z = 1, and the others spread over w.
std::vector<Eigen::Index> firstPoints(Eigen::Index size) {
  const Eigen::Index count = kPointsPerTerm * size;
  const Eigen::Index inGap = std::max<Eigen::Index>(2, size / 8);
  std::vector<Eigen::Index> points;
  const auto spread = [&](Eigen::Index curve, Eigen::Index many) {
    for (Eigen::Index i = 0; i < many; ++i)
      points.push_back(curve * count + (2 * i + 1) * count / (2 * many));
  };
  spread(0, inGap);
  spread(1, size / 2 + 1 - inGap);
  spread(2, size / 2);
  return points;
}

struct ClosingFit {
  Eigen::VectorXd series;
  double error = kInfinity;
};

// Stiefel's exchange, which is the simplex method on the dual. Unlike Remez's it needs no
// alternation, which two variables do not offer. The reference has one point more than there are
// terms, with the signs and weights under which its rows cancel. `points` starts and ends as one.
ClosingFit minimiseOnPoints(const ClosingProblem& problem, std::vector<Eigen::Index>& points) {
  const Eigen::Index size = problem.terms.cols();
  Eigen::MatrixXd system(size + 1, size + 1);
  system.leftCols(size) = problem.terms(points, Eigen::all);
  const Eigen::VectorXd last = Eigen::VectorXd::Unit(size + 1, size);
  Eigen::VectorXd weights = system.leftCols(size).householderQr().householderQ() * last;
  if (weights.dot(problem.targets(points)) < 0) weights = -weights;
  system.col(size) = weights.unaryExpr([](double weight) { return std::copysign(1.0, weight); });
  const Eigen::VectorXd balance = last + kLeastWeight * system.transpose() * system.col(size);

  ClosingFit best;
  for (int pivot = 0; pivot < kMostPivots; ++pivot) {
    const Eigen::PartialPivLU<Eigen::MatrixXd> factors(system);
    const Eigen::VectorXd solution = factors.solve(problem.targets(points));
    const Eigen::VectorXd errors = problem.targets - problem.terms * solution.head(size);
    Eigen::Index worst = 0;
    const double error = errors.cwiseAbs().maxCoeff(&worst);
    if (error < best.error) best = {solution.head(size), error};
    if (!(error > kLevelledRatio * solution[size])) break;

    Eigen::VectorXd entering(size + 1);
    entering << problem.terms.row(worst).transpose(), std::copysign(1.0, errors[worst]);
    weights = factors.transpose().solve(balance);
    const Eigen::VectorXd shares = factors.transpose().solve(entering);
    Eigen::Index leaving = 0;
    const Eigen::ArrayXd signs = system.col(size);
    (entering[size] * signs * shares.array() / (weights.array().abs() + kLeastNormal))
        .maxCoeff(&leaving);
    points[leaving] = worst;
    system.row(leaving) = entering;
  }
  return best;
}

}  // namespace

Composite fitRefitted(const ReluShape& shape) {
  std::vector<Eigen::Index> points = firstPoints(shape.closingDegree + 1);
  Composite best{.errorUpper = kInfinity};
  // The search's variable is the logarithm of the gap over the expected error.
  const auto attempt = [&](double logRatio) {
    const double gap = std::min(0.5, shape.expectedError() * std::exp2(logRatio));
    const EarlyStages early = fitEarlyStages(shape.stageDegrees, gap);
    const ClosingFit fit =
        minimiseOnPoints(closingProblem(early, gap, shape.closingDegree + 1), points);
    if (fit.error < best.errorUpper)
      best = {early.rounded(), fit.error, {{fit.series.begin(), fit.series.end()}}};
    return std::log(fit.error);
  };
  std::uintmax_t mostAttempts = 12;
  boost::math::tools::brent_find_minima(attempt, 4.5, 8.0, 9, mostAttempts);
  return best;
}

}  // namespace ligar
