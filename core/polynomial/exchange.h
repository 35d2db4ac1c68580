#pragma once

#include "core/polynomial/remez.h"

namespace ligar {

/// A continuous function on [−1, 1], with values of about 1 or less, that is smooth between kinks.
struct ExchangeTarget {
  std::function<double(double)> function;
  std::vector<double> kinks;  ///< Ascending.
  /// The search ends once the largest error exceeds the levelled one by no more than this share.
  double levelTolerance = 1e-7;
};

/// Remez's exchange: the step with the least sampled error, once that error is level or only
/// rounding is left. It proves nothing. Even a stopped run makes one step.
RemezStep runExchange(const ExchangeTarget& target, int degree, const JobControl& control = {},
                      const RemezObserver& observer = {});

}  // namespace ligar
