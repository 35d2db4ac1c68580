#include "core/polynomial/backend.h"

#include <array>
#include <bit>
#include <cstdlib>
#include <set>

namespace ligar {
namespace {

int bitWidth(int value) {
  return static_cast<int>(std::bit_width(static_cast<unsigned>(value)));
}

int powerOfTwoUpTo(int value) {
  return 1 << (bitWidth(value) - 1);
}

// Lattigo 6.2, in circuits/common/polynomial, divides a series by T₂ᵏ until the pieces have a
// degree below this.
int babyStepLimit(int degree) {
  const int bits = bitWidth(degree);
  return 1 << (bits / 2 + bits % 2);
}

// Each Tₙ is one product of two earlier ones, less a third.
void addPower(int n, std::set<int>& powers) {
  if (n < 2 || !powers.insert(n).second) return;
  const int top = powerOfTwoUpTo(n);
  const int left = n == top ? n / 2 : top - 1;
  for (const int part : {left, n - left, std::abs(2 * left - n)}) addPower(part, powers);
}

// Each division is undone by one product. The leading piece is divided further where the products
// with its coefficients would otherwise cost a level.
int countDivisions(int degree, int limit, bool leading, int wholeDegree) {
  if (degree < limit) {
    const bool tooDeep =
        leading && limit > 2 && wholeDegree > 2 * powerOfTwoUpTo(wholeDegree) - limit / 2;
    return tooDeep ? countDivisions(degree, babyStepLimit(degree), true, wholeDegree) : 0;
  }
  const int divisor = powerOfTwoUpTo(degree);
  return 1 + countDivisions(degree - divisor, limit, leading, wholeDegree) +
         countDivisions(divisor - 1, limit, false, wholeDegree);
}

int lattigoProducts(int degree, bool odd) {
  const int limit = babyStepLimit(degree);
  std::set<int> powers;
  addPower(powerOfTwoUpTo(degree), powers);
  for (int n = 3; n < limit; n += odd ? 2 : 1) addPower(n, powers);
  return static_cast<int>(powers.size()) + countDivisions(degree, limit, true, degree);
}

// OpenFHE 1.5's EvalChebyshevSeries gains nothing from an odd series. From degree 5 it takes k baby
// and m giant steps, with m from the table in ComputeDegreesPS.
int openFheProducts(int degree) {
  if (degree < 5) return degree - 1;
  struct Range {
    int lastDegree;
    int giantSteps;
  };
  constexpr std::array<Range, 15> kRanges{{{11, 2},
                                           {13, 3},
                                           {17, 2},
                                           {55, 3},
                                           {59, 4},
                                           {76, 3},
                                           {239, 4},
                                           {247, 5},
                                           {284, 4},
                                           {991, 5},
                                           {1007, 6},
                                           {1083, 5},
                                           {2015, 6},
                                           {2031, 7},
                                           {2204, 6}}};
  std::size_t range = 0;
  while (kRanges.at(range).lastDegree < degree) ++range;
  const int m = kRanges[range].giantSteps;
  const int k = degree / ((1 << m) - 1) + 1;
  return k + 2 * m + (1 << (m - 1)) - 4;
}

}  // namespace

int highestDegree(Backend backend, int levels) {
  if (backend == Backend::Lattigo) return (1 << levels) - 1;
  constexpr std::array kOpenFhe{0, 1, 2, 5, 13, 27, 59, 119, 247, 495, 1007, 2031, 4079};
  return kOpenFhe.at(levels);
}

int seriesLevels(Backend backend, int degree) {
  int levels = 0;
  while (highestDegree(backend, levels) < degree) ++levels;
  return levels;
}

int seriesMultiplications(Backend backend, int degree, bool odd) {
  if (degree < 2) return 0;
  return backend == Backend::Lattigo ? lattigoProducts(degree, odd) : openFheProducts(degree);
}

}  // namespace ligar
