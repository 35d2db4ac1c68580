#pragma once

#include "core/design/design.h"

namespace ligar {

/// A layer's activation with a neuron in each slot of a ciphertext. With x = inputFactors·z, it is
///   s(x)                               if it is smooth, with its series as the only stage,
///   linearMask·z + (signMask·z)·s(x)   if it is classic and has stages,
///   linearMask·z + z·x                 if it has none and takes one level,
///   x                                  if it takes no level,
///   linearMask·z + signMask·z·q(s(x)) + evenMask·r(s(x))       with a refitted last stage,
///   outputFactors·(linearMask·z + offsets + s(x + shift))      with a single polynomial.
/// The caller's linear layers supply both z and x, and take the output factors, so no mask adds a
/// level. A replaced neuron enters s as 0, since one overflowing slot would ruin all the others.
struct SlotActivation {
  Stages stages;
  std::vector<double> inputFactors;
  std::vector<double> linearMask;
  std::vector<double> signMask;
  bool smooth = false;  ///< Then there are no masks.

  std::vector<double> closing;  ///< q + r, as inDoublings() gives it.
  std::vector<double> evenMask;

  std::vector<double> scales;     ///< A polynomial holds while |z| is at most this.
  std::vector<double> lowerEnds;  ///< A single one holds from here
  std::vector<double> upperEnds;  ///< to here.

  std::vector<double> outputFactors;
  std::vector<double> offsets;  ///< They take s(shift) out of a replaced neuron.
  double shift = 0;
  bool squares = false;  ///< The single polynomial's stage takes T₂(x).
};

SlotActivation slotActivation(const Activation& activation, const LayerDesign& layer,
                              Backend backend);

}  // namespace ligar
