#pragma once

#include "core/import/input_reading.h"
#include "core/network/network.h"
#include "core/network/samples.h"

namespace ligar {

/// Every input that the data allow.
struct WholeBox {
  BoxOrigin origin = BoxOrigin::Extremes;
  std::string text;                     ///< As boxSamples() takes it.
  Samples samples;                      ///< The one box, with a note on its origin.
  std::optional<Interval> commonRange;  ///< If all inputs have the same.

  bool isExtremes() const { return origin == BoxOrigin::Extremes; }
  bool leavesOutInputs() const { return isExtremes() || origin == BoxOrigin::GuessedPixels; }
  /// `reading`, with this box in place of the samples.
  InputReading applyTo(InputReading reading) const {
    reading.box = text;
    reading.everyInput = !leavesOutInputs();
    reading.boxOrigin = origin;
    return reading;
  }
};

/// The samples may be null. `scale` is what their file's values were multiplied by. Throws
/// InputError if nothing limits an input.
WholeBox wholeBoxOf(const Network& network, const Samples* samples, double scale = 1);
/// For limits that the user says no input leaves.
WholeBox wholeBoxOf(const Network& network, Interval clip);

}  // namespace ligar
