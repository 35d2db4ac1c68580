#pragma once

#include "core/training/operators/operators.h"
#include "core/training/operators/signal.h"

namespace ligar::training {

/// Rotary position embedding (Su et al., 2021). Within each head, pairs of channels turn by angles
/// in proportion to a token's row and to its column in turn, ever more slowly.
class Rope {
 public:
  explicit Rope(const Grid& tokens);

  /// Turns one sample in place. A `direction` of −1 turns it back, which is also the transpose.
  void turn(std::span<float> sample, float direction = 1) const;
  /// `heads` has the shape [heads, tokens, channels of a head].
  Signal write(const Signal& heads) const;

 private:
  // A row for each token, with an entry for each channel of a head. A pair's first sine is negated.
  Tensor cosines_;
  Tensor sines_;
};

}  // namespace ligar::training
