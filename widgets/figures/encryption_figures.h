#pragma once

#include "core/encryption/engine.h"
#include "widgets/plot/figure.h"

// Each is empty, but for its title and axes, where it is given nothing.
namespace ligar {

/// As a picture if it is an image.
Figure clearSampleFigure(const Samples* samples, std::size_t sample);
Figure ciphertextFigure(const std::vector<double>& glimpse);
/// Each matrix has one row, or none.
Figure decryptedFigure(const Matrix& original, const Matrix& decrypted);

/// The levels after each step, as planned and as far as the run has come.
Figure levelsLeftFigure(const encryption::Schedule* schedule = nullptr,
                        const encryption::EncryptedRun* run = nullptr);
/// The seconds by layer and kind of work, with the memory below.
Figure runCostFigure(const encryption::Schedule* schedule = nullptr,
                     const encryption::RunCost& cost = {},
                     const encryption::EncryptedRun* run = nullptr);

}  // namespace ligar
