#include <cmath>

#include "core/polynomial/exchange.h"
#include "core/polynomial/relu_shape.h"

namespace ligar {

Composite fitSingle(const ReluShape& shape) {
  // A hundredth of a percent, which spares the last exchanges.
  constexpr double kLevelEnough = 1e-4;
  Closing closing{.lowerEnd = shape.lowerEnd};
  if (shape.lowerEnd > -1) {
    const Interval range{shape.lowerEnd, 1};
    const ExchangeTarget target{[range](double unit) { return std::abs(fromUnit(range, unit)); },
                                {toUnit(range, 0)},
                                kLevelEnough};
    closing.series = runExchange(target, shape.closingDegree).series.coefficients;
    return {.closing = closing};
  }
  // |z| as a function of T₂(z) takes half the degree, and a quarter of the work.
  const ExchangeTarget target{
      [](double doubled) { return std::sqrt((1 + doubled) / 2); }, {}, kLevelEnough};
  const RemezStep halved = runExchange(target, shape.closingDegree / 2);
  for (const double coefficient : halved.series.coefficients)
    closing.series.insert(closing.series.end(), {coefficient, 0});
  closing.series.pop_back();
  return {.closing = closing};
}

}  // namespace ligar
