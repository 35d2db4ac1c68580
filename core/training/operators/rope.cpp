#include "core/training/operators/rope.h"

#include <cmath>

namespace ligar::training {
namespace {

/// The ratio of the fastest turn to the slowest. Text takes 10,000, but an image has few rows.
constexpr double kBase = 100;

}  // namespace

Rope::Rope(const Grid& tokens)
    : cosines_(tokens.pixels(), tokens.channels / kHeads), sines_(cosines_) {
  for (std::size_t token = 0; token < tokens.pixels(); ++token) {
    for (std::size_t i = 0; i < cosines_.columns; ++i) {
      const std::size_t position = i % 4 < 2 ? token / tokens.width : token % tokens.width;
      const double angle = position * std::pow(kBase, -1.0 * (i - i % 4) / cosines_.columns);
      cosines_.row(token)[i] = std::cos(angle);
      sines_.row(token)[i] = i % 2 == 0 ? -std::sin(angle) : std::sin(angle);
    }
  }
}

void Rope::turn(std::span<float> sample, float direction) const {
  const std::size_t length = cosines_.columns;
  for (std::size_t head = 0; head < kHeads * cosines_.rows; ++head) {
    float* values = &sample[head * length];
    const std::span<const float> cosines = cosines_.row(head / kHeads);
    const std::span<const float> sines = sines_.row(head / kHeads);
    for (std::size_t i = 0; i < length; i += 2) {
      const float first = values[i];
      const float second = values[i + 1];
      values[i] = first * cosines[i] + direction * second * sines[i];
      values[i + 1] = second * cosines[i + 1] + direction * first * sines[i + 1];
    }
  }
}

Signal Rope::write(const Signal& heads) const {
  const std::int64_t length = heads.shape[2];
  const Signal::Integers table{heads.shape[1], length};
  Tensor swap(length, length);
  for (std::size_t i = 0; i < swap.rows; ++i) swap.row(i)[i ^ 1U] = 1;
  const Signal across = heads.apply("MatMul", {heads.constant({length, length}, swap.values)})
                            .apply("Mul", {heads.constant(table, sines_.values)});
  return heads.apply("Mul", {heads.constant(table, cosines_.values)}).apply("Add", {across.name});
}

}  // namespace ligar::training
