#pragma once

#include "core/import/samples/sample_formats.h"

namespace ligar {

/// Whether a whole array of this shape, rather than each of its rows, is an input of the network.
bool isOneSample(const Shape& shape, const Network* network);

/// The input as channels and then pixels, if the network takes several channels one after another.
/// A flat input is judged by the shape of the samples.
std::optional<Shape> channelsFirstShape(const Network& network, const Shape& samples);

/// Moves the channel axis to the end at which the network has it. Refuses samples whose axes
/// differ from the input's in a way that leaves their order open.
void matchAxes(StoredSamples& stored, const Network& network, bool channelsLast);

}  // namespace ligar
