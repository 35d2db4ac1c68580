#pragma once

#include <filesystem>

#include "core/import/onnx/graph.h"
#include "core/import/onnx/tensor.h"

namespace ligar::onnx_import {

/// Checks and decodes a constant. External data is read only from within the model's folder.
Tensor decodeConstant(StoredTensor stored, const std::optional<std::filesystem::path>& folder);

}  // namespace ligar::onnx_import
