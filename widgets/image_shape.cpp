#include "widgets/image_shape.h"

#include <cmath>

namespace ligar {

std::optional<ImageShape> imageShapeOf(const Samples& samples) {
  const std::size_t size = samples.values.columns();
  std::vector<std::size_t> shape = samples.shape;
  std::erase(shape, 1);
  const auto side = static_cast<std::size_t>(std::sqrt(size));
  if (shape.size() < 2 && side >= 8 && side * side == size) return ImageShape{side, side};
  if (shape.size() == 2) return ImageShape{shape[0], shape[1]};
  if (shape.size() == 3 && shape[0] == 3) return ImageShape{shape[1], shape[2], 1, size / 3};
  if (shape.size() == 3 && shape[2] == 3) return ImageShape{shape[0], shape[1], 3, 1};
  return std::nullopt;
}

}  // namespace ligar
