#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "core/network/polynomial_model.h"

namespace ligar {

/// Reads an ONNX model or a .nnet file, gzipped or not, into the normal form. Throws InputError,
/// which for a PyTorch, Keras or pickle file tells how to export it to ONNX. A model that is
/// already polynomial has no normal form, and is refused too.
Network readNetwork(const std::filesystem::path& path);

/// A .nnet file that takes its inputs in the normalised units which it defines, as most VNN-LIB
/// boxes for such files are written. Refuses any other file.
Network readInNormalisedUnits(const std::filesystem::path& path);

/// As `readNetwork`, for a file's bytes. Having no folder, they cannot refer to external weights.
Network parseNetwork(std::string_view bytes, const std::string& name);

/// As `readNetwork`, but it also takes an ONNX model that multiplies values which depend on the
/// input, if all its operators are polynomial.
NetworkOrPolynomial readModel(const std::filesystem::path& path);

/// From the bytes of such a model. Refuses any other.
PolynomialModel parsePolynomialModel(std::string_view bytes, const std::string& name);

/// Whether its extension is that of a .nnet file or of a framework's checkpoint.
bool isNamedLikeNetwork(const std::filesystem::path& path);

}  // namespace ligar
