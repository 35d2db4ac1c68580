#pragma once

#include "core/network/samples.h"

namespace ligar::training {

/// The number of classes: one more than the largest training label. Throws InputError, naming the
/// set, unless both have finite samples of one width and a label for each from those classes.
std::size_t countClasses(const Samples& training, const Samples& test);

/// A SHA-256 of the values and labels, whatever file they came from.
std::string dataDigest(const Samples& samples);

}  // namespace ligar::training
