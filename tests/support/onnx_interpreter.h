#pragma once

#include <string>
#include <vector>

#include "core/numeric/matrix.h"

namespace ligar::test {

struct OnnxTensor {
  std::vector<std::size_t> shape;
  std::vector<double> values;
  bool dependsOnInput = false;
  int depth = 0;               ///< Products of two input-dependent values, on the longest path.
  int depthWithConstants = 0;  ///< With the products by constants too.
};

/// Runs a double-precision model of additions, multiplications and data movement on a batch, a row
/// a sample. Throws on any other operator or precision.
OnnxTensor interpretOnnx(const std::string& bytes, const Matrix& inputs);

}  // namespace ligar::test
