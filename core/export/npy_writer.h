#pragma once

#include <string>

#include "core/numeric/matrix.h"

namespace ligar {

/// The bytes of an NPY file with the matrix as float64.
std::string toNpy(const Matrix& matrix);

}  // namespace ligar
