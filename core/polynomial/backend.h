#pragma once

namespace ligar {

/// The FHE library whose costs are counted.
enum class Backend { Lattigo, OpenFhe };

/// The levels that a Chebyshev series of this degree on [−1, 1] consumes.
int seriesLevels(Backend backend, int degree);

/// Its products of two ciphertexts. An odd series has only odd terms.
int seriesMultiplications(Backend backend, int degree, bool odd);

/// The highest degree that fits in these levels, or 0 if none does.
int highestDegree(Backend backend, int levels);

}  // namespace ligar
