#include "core/training/tuning/box_bounds.h"

#include <algorithm>
#include <cmath>

#include "core/training/operators/tensor_arrays.h"

namespace ligar::training {

BoxBounds::BoxBounds(StagedModel& model, const Samples& box)
    : model_(model), reaches_(model.layerCount()) {
  for (Flow* flow : {&centres_, &radii_, &errors_}) flow->input().resize(1, box.values.columns());
  std::ranges::copy(box.values.row(0), centres_.input().values.begin());
  std::ranges::copy(box.radii.row(0), radii_.input().values.begin());
}

void BoxBounds::renew() {
  model_.renewMagnitudes();
  model_.forward(std::array{&centres_, &radii_}, [&](std::size_t layer, std::size_t stage) {
    const ActivationTable& table = model_.table(layer);
    reaches_[layer].resize(centres_.inputs[stage].columns);
    for (std::size_t i = 0; i < reaches_[layer].size(); ++i) {
      const float centre = centres_.inputs[stage].values[i];
      const float radius = radii_.inputs[stage].values[i];
      const float least = table.value(table.lowestPoint(centre - radius, centre + radius));
      const float most = table.value(table.highestPoint(centre - radius, centre + radius));
      reaches_[layer][i] = std::abs(centre) + radius;
      centres_.results[stage + 1].values[i] = (most + least) / 2;
      radii_.results[stage + 1].values[i] = (most - least) / 2;
    }
  });
}

void BoxBounds::passBack(const NeuronValues& gradient) {
  const auto atActivation = [&](std::size_t layer, std::size_t stage) {
    const ActivationTable& table = model_.table(layer);
    for (std::size_t i = 0; i < gradient[layer].size(); ++i) {
      const float centre = centres_.inputs[stage].values[i];
      const float lower = centre - radii_.inputs[stage].values[i];
      const float upper = centre + radii_.inputs[stage].values[i];
      float byLower = centre < 0 ? -gradient[layer][i] : 0;
      float byUpper = centre < 0 ? 0 : gradient[layer][i];
      // An extreme between the ends does not move with them.
      const auto addAt = [&](float point, float byValue) {
        if (point == lower || point == upper)
          (point == lower ? byLower : byUpper) += byValue * table.slope(point);
      };
      const float byCentre = centres_.gradients[stage + 1].values[i];
      const float byRadius = radii_.gradients[stage + 1].values[i];
      addAt(table.lowestPoint(lower, upper), (byCentre - byRadius) / 2);
      addAt(table.highestPoint(lower, upper), (byCentre + byRadius) / 2);
      centres_.inputGradient.values[i] = byUpper + byLower;
      radii_.inputGradient.values[i] = byUpper - byLower;
    }
  };
  model_.backward(
      std::array{&centres_, &radii_}, [] {}, atActivation);
}

float BoxBounds::outputError(const NeuronValues& errors) {
  model_.forward(std::array{&errors_}, [&](std::size_t layer, std::size_t stage) {
    whole(errors_.results[stage + 1]) =
        whole(errors_.inputs[stage]) * model_.table(layer).steepestSlope() +
        ConstArray(errors[layer].data(), errors[layer].size());
  });
  return whole(errors_.output()).mean();
}

NeuronValues BoxBounds::passBackError(float factor) {
  NeuronValues gradient(model_.layerCount());
  model_.backward(
      std::array{&errors_},
      [&] {
        whole(errors_.gradients.back()) = factor / static_cast<float>(errors_.output().columns);
      },
      [&](std::size_t layer, std::size_t stage) {
        gradient[layer] = errors_.gradients[stage + 1].values;
        whole(errors_.inputGradient) =
            whole(errors_.gradients[stage + 1]) * model_.table(layer).steepestSlope();
      });
  return gradient;
}

}  // namespace ligar::training
