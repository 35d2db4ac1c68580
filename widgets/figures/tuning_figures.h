#pragma once

#include "core/training/tuning/tuner.h"
#include "widgets/figures/training_figures.h"

namespace ligar {

/// Each layer's widest range over the box as tuning goes on, as a multiple of what its levels
/// afford.
Figure rangeHistoryFigure(const TrainingHistory& history, std::size_t plannedEpochs);

/// The test accuracy beside the original's, or what stands in for it without labels.
Figure tuningQualityFigure(const TrainingHistory& history, std::size_t plannedEpochs,
                           const training::TuningResult& result);

}  // namespace ligar
