// Cholesky's method finds R with KᵀK + RᵀR = (1 − σ)·I + E. If it runs to the end, then in any
// order of summation |Eᵢⱼ| ≤ γ₂ₙ·‖column i‖·‖column j‖ of K on top of R (Higham, Accuracy and
// Stability of Numerical Algorithms, Lemma 8.4 and Theorem 10.3). Those norms are at most 1, so
// ‖E‖₂ ≤ n·γ₂ₙ, under 4e-9 for n = 4096. The roundings in K itself move KᵀK by under 9u·√n. Hence
//   ‖v‖² − ‖K·v‖² ≥ ‖R·v‖² + σ/2·‖v‖².
// Substitution gives x with Rᵀx = c + e and ‖e‖ ≤ (γₙ·√n + 5u)·‖x‖ < 3e-11·‖x‖, the roundings in c
// included. So |cᵀv| ≤ ‖x‖·‖R·v‖ + ‖e‖·‖v‖, and ‖e‖/√(σ/2) is below 1e-7·‖x‖.
#include "core/bounds/gram_factor.h"

#include "core/numeric/rounding.h"
#include "core/numeric/vector_dispatch.h"

namespace ligar {
namespace {

constexpr double kShift = 1e-6;  // σ
constexpr double kSolutionRoom = 1 + 1e-6;

// Turns `sums` into a square block of R. `diagonal` is the block on R's diagonal in the same rows,
// which may be this one. Overflow and NaN always reach a later pivot, which then is not positive.
bool finishBlock(const Lanes* sums, const Lanes* diagonal, Lanes* block) {
  for (std::size_t row = 0; row < kLanes; ++row) {
    Lanes values = sums[row];
    for (std::size_t above = 0; above < row; ++above) {
      const double factor = diagonal[above][row];
      for (std::size_t lane = 0; lane < kLanes; ++lane) values[lane] += factor * block[above][lane];
    }
    double pivot = diagonal[row][row];
    if (block == diagonal) {
      const double square = (1 - kShift) - values[row];
      if (!(square > kUnderflowSlack)) return false;
      pivot = std::sqrt(square);
    }
    for (std::size_t lane = 0; lane < kLanes; ++lane) block[row][lane] = -values[lane] / pivot;
    if (block != diagonal) continue;
    std::fill_n(block[row].begin(), row, 0.0);
    block[row][row] = pivot;
  }
  return true;
}

/// Solves one panel's equations of Rᵀx = c.
void substitute(std::span<const Lanes> panel, Lanes rest, std::vector<double>& x) {
  const std::size_t first = x.size();
  for (std::size_t row = 0; row < panel.size(); ++row) {
    if (row >= first) x.push_back(rest[row - first] / panel[row][row - first]);
    for (std::size_t lane = 0; lane < kLanes; ++lane) rest[lane] -= x[row] * panel[row][lane];
  }
}

}  // namespace

std::optional<double> boundUnderGram(std::span<const Panel> k, std::span<const Lanes> c,
                                     const std::stop_token& stop) {
  if ((k.size() - 1) * kLanes >= kMostGramColumns) return std::nullopt;
  std::vector<std::vector<Lanes>> r(k.size());
  std::vector<double> x;
  std::vector<Lanes> sums;
  for (std::size_t j = 0; j < k.size(); ++j) {
    if (stop.stop_requested()) return std::nullopt;
    r[j].resize((j + 1) * kLanes);
    for (std::size_t i = 0; i <= j; ++i) {
      sums.assign(kLanes, {});
      addInnerProducts(std::span(k[i].rows).subspan(k[j].firstRow - k[i].firstRow),
                       k[j].rows.data(), sums.data());
      addInnerProducts(std::span(r[i]).first(i * kLanes), r[j].data(), sums.data());
      if (!vectorised<finishBlock>(sums.data(), &r[i][i * kLanes], &r[j][i * kLanes]))
        return std::nullopt;
    }
    substitute(r[j], c[j], x);
  }
  double square = kUnderflowSlack * kUnderflowSlack;
  for (const double value : x) square += value * value;
  if (!std::isfinite(square)) return std::nullopt;
  return std::sqrt(square) * kSolutionRoom;
}

}  // namespace ligar
