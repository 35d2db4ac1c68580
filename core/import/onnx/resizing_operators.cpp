// Resize and Upsample. Each axis is resampled by itself, as all their filters are separable.
#include <algorithm>
#include <cmath>

#include "core/import/onnx/operators.h"
#include "core/support/limits.h"

namespace ligar::onnx_import {
namespace {

/// The opset from which Resize says where its samples lie.
constexpr std::int64_t kCoordinatesSince = 11;

bool hasEarlyForm(const Call& call) {
  return call.opset < kCoordinatesSince || call.node.type == "Upsample";
}

/// One axis. Its scale is the fraction grown/given, so that a whole-number ratio stays exact.
struct Stretch {
  double before = 1;
  double after = 1;
  double grown = 1;
  double given = 1;

  double shrunk(double position) const { return position * given / grown; }
  double exactLength() const { return before * grown / given; }
};

using Mixture = std::vector<std::pair<std::size_t, double>>;

[[noreturn]] void refuseChoice(const std::string& key, const std::string& value) {
  refuse("'{}' is '{}', which is not supported", key, value);
}

class Resampler {
 public:
  explicit Resampler(const Call& call)
      : node_(call.node),
        network_(call.network),
        isEarly_(hasEarlyForm(call)),
        mode_(node_.attribute<std::string>("mode", "nearest")) {
    if (mode_ != "nearest" && mode_ != "linear" && mode_ != "bilinear" && mode_ != "cubic")
      refuseChoice("mode", mode_);
  }

  Tensor along(const Tensor& x, std::size_t axis, const Stretch& stretch) const {
    Shape shape = x.shape();
    shape[axis] = static_cast<std::size_t>(stretch.after);
    const std::size_t size = elementCount(shape, limits::kNeurons);
    std::vector<Mixture> mixtures(shape[axis]);
    for (std::size_t at = 0; at < mixtures.size(); ++at) {
      const double position = sourceOf(static_cast<double>(at), stretch);
      mixtures[at] = mode_ == "nearest" ? nearest(position, stretch) : filtered(position, stretch);
      if (stretch.after == stretch.before && mixtures[at] != Mixture{{at, 1}}) {
        refuse("runtimes disagree on a scale that changes no length; export it with sizes");
      }
    }
    const std::size_t block = rowMajorStrides(shape)[axis];
    TensorBuilder result(shape, std::span(&x, 1));
    for (std::size_t at = 0; at < size; ++at) {
      const std::size_t firstRow = at / block / shape[axis] * x.shape()[axis];
      for (const auto& [row, weight] : mixtures[at / block % shape[axis]]) {
        result.add(x, (firstRow + row) * block + at % block, weight);
      }
      result.endElement();
    }
    return result.build();
  }

 private:
  double sourceOf(double at, const Stretch& stretch) const {
    const std::string key = "coordinate_transformation_mode";
    const auto rule = node_.attribute<std::string>(key, isEarly_ ? "asymmetric" : "half_pixel");
    const double centred = stretch.shrunk(at + 0.5) - 0.5;
    if (rule == "asymmetric") return stretch.shrunk(at);
    if (rule == "half_pixel") return centred;
    if (rule == "tf_half_pixel_for_nn") return centred + 0.5;
    if (rule == "pytorch_half_pixel") return stretch.after > 1 ? centred : 0;
    if (rule == "half_pixel_symmetric")
      return centred + stretch.before / 2 * (1 - stretch.after / stretch.exactLength());
    if (rule != "align_corners") refuseChoice(key, rule);
    if (std::abs(stretch.exactLength() / stretch.after - 1) > 1e-6) {
      refuse(
          "runtimes disagree on align_corners where a scale gives no whole length; export it with "
          "sizes");
    }
    return stretch.after > 1 ? at * (stretch.before - 1) / (stretch.after - 1) : 0;
  }

  static std::size_t withinEdges(double row, const Stretch& stretch) {
    return static_cast<std::size_t>(std::clamp(row, 0.0, stretch.before - 1));
  }

  Mixture nearest(double exact, const Stretch& stretch) const {
    if (isEarly_ && stretch.grown < stretch.given) {
      refuse(
          "this opset does not say which value is nearest when shrinking; export it with opset {} "
          "or later",
          kCoordinatesSince);
    }
    // Runtimes work in float32, where a scale such as 1.2 meets the whole positions that it means.
    const double position = static_cast<float>(exact);
    const double scale = stretch.grown / stretch.given;
    const double rounding = std::fmod(scale, 0x1p-10) == 0 ? 0 : 1e-6 * std::abs(position);
    if (nearestRow(position - rounding, stretch) != nearestRow(position + rounding, stretch)) {
      network_.guess(
          "A resized pixel lies just between two others, so a runtime's rounding may take the "
          "other one.");
    }
    return {{nearestRow(position, stretch), 1}};
  }

  std::size_t nearestRow(double position, const Stretch& stretch) const {
    const auto rule =
        node_.attribute<std::string>("nearest_mode", isEarly_ ? "floor" : "round_prefer_floor");
    if (rule == "round_prefer_floor") return withinEdges(std::ceil(position - 0.5), stretch);
    if (rule == "round_prefer_ceil") return withinEdges(std::floor(position + 0.5), stretch);
    if (rule != "floor" && rule != "ceil") refuseChoice("nearest_mode", rule);
    return withinEdges(rule == "floor" ? std::floor(position) : std::ceil(position), stretch);
  }

  /// The triangle, or Keys's cubic.
  double filterAt(double distance) const {
    if (mode_ != "cubic") return std::max(1 - distance, 0.0);
    const auto a = node_.attribute<double>("cubic_coeff_a", -0.75);
    if (distance < 1) return ((a + 2) * distance - (a + 3)) * distance * distance + 1;
    return distance < 2 ? a * (distance - 1) * (distance - 2) * (distance - 2) : 0;
  }

  Mixture filtered(double position, const Stretch& stretch) const {
    const double width = node_.integer("antialias", 0) != 0 ? std::max(stretch.shrunk(1), 1.0) : 1;
    const bool repeatsEdges = node_.integer("exclude_outside", 0) == 0;
    const auto reach = static_cast<std::int64_t>(std::ceil(2 * width));
    Mixture mixture;
    double total = 0;
    for (std::int64_t step = -reach; step <= reach; ++step) {
      const double row = std::floor(position) + static_cast<double>(step);
      const double weight = filterAt(std::abs(row - position) / width);
      if (weight == 0 || (!repeatsEdges && (row < 0 || row >= stretch.before))) continue;
      mixture.emplace_back(withinEdges(row, stretch), weight);
      total += weight;
    }
    if (total == 0) refuse("a sample lies outside the input");
    for (auto& [row, weight] : mixture) weight /= total;
    return mixture;
  }

  const Node& node_;
  NetworkBuilder& network_;
  bool isEarly_;
  std::string mode_;
};

std::vector<double> scalesOf(const Call& call) {
  if (call.node.has("scales")) return call.node.attribute<std::vector<double>>("scales");
  const std::size_t index = hasEarlyForm(call) ? 1 : 2;
  return call.hasInput(index) ? call.input(index).values() : std::vector<double>();
}

/// With sizes that only bound the result, all axes share the least or the greatest scale.
void keepAspectRatio(const Node& node, std::vector<Stretch>& stretches) {
  const std::string key = "keep_aspect_ratio_policy";
  const auto policy = node.attribute<std::string>(key, "stretch");
  if (policy == "stretch") return;
  if (policy != "not_larger" && policy != "not_smaller") refuseChoice(key, policy);
  const auto [least, greatest] =
      std::ranges::minmax(stretches, {}, [](const Stretch& one) { return one.grown / one.given; });
  for (Stretch& stretch : stretches) {
    stretch.grown = (policy == "not_larger" ? least : greatest).grown;
    stretch.given = (policy == "not_larger" ? least : greatest).given;
    stretch.after = std::round(stretch.exactLength());
  }
}

Tensor resize(const Call& call) {
  Tensor x = call.input(0);
  const auto axes = call.node.attribute<Integers>("axes", axesFrom(0, x.rank()));
  resolveAxes(axes, x.rank());
  const std::vector<double> scales = scalesOf(call);
  const std::vector<double> targets = scales.empty() ? call.input(3).values() : scales;
  if (x.size() == 0 || axes.empty() || targets.size() != axes.size()) {
    refuse("{} scales or sizes do not suit the input {}", targets.size(), describe(x.shape()));
  }
  std::vector<Stretch> stretches;
  for (std::size_t at = 0; at < axes.size(); ++at) {
    const auto before = static_cast<double>(x.shape()[resolveIndex(axes[at], x.rank())]);
    // ONNX's shape inference takes this product in float32.
    const double scaled = std::floor(static_cast<float>(before * targets[at]));
    stretches.push_back(
        {before, scales.empty() ? targets[at] : scaled, targets[at], scales.empty() ? before : 1});
  }
  if (scales.empty()) keepAspectRatio(call.node, stretches);
  const Resampler resampler(call);
  for (std::size_t at = 0; at < axes.size(); ++at) {
    const Stretch& stretch = stretches[at];
    if (!(stretch.after >= 1 && stretch.after <= limits::kNeurons)) {
      refuse("an axis would have the length {}, outside the limits 1 to {}", stretch.after,
             limits::kNeurons);
    }
    if (stretch.grown == stretch.given) continue;

    x = resampler.along(x, resolveIndex(axes[at], x.rank()), stretch);
  }
  return x;
}

Tensor resizeUncropped(const Call& call) {
  const std::string key = "coordinate_transformation_mode";
  // A crop moves the samples even along an axis that keeps its length.
  if (const auto rule = call.node.attribute<std::string>(key, ""); rule == "tf_crop_and_resize")
    refuseChoice(key, rule);
  return resize(call);
}

}  // namespace

OperatorTable resizingOperators() {
  return {{"Resize", resizeUncropped}, {"Upsample", resize}};
}

}  // namespace ligar::onnx_import
