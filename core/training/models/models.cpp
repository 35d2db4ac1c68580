#include "core/training/models/models.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/support/refusal.h"
#include "core/training/models/model_kinds.h"

namespace ligar::training {
namespace {

constexpr std::size_t kMaxWeights = 20'000'000;
constexpr std::size_t kMaxImageChannels = 4;
constexpr std::size_t kPatchesAcross = 4;
constexpr std::size_t kMaxPatchSide = 16;

/// The three axes of an image, as stored. A flat sample counts as a square grey image.
std::vector<std::size_t> imageShape(const Samples& samples, std::string_view model) {
  std::vector<std::size_t> shape = samples.shape;
  std::erase(shape, 1);
  const std::size_t size = samples.values.columns();
  const auto side = static_cast<std::size_t>(std::lround(std::sqrt(size)));
  if (shape.size() == 3) return shape;
  if (shape.size() == 2) return {1, shape[0], shape[1]};
  if (shape.size() == 1 && side * side == size) return {1, side, side};
  refuse(
      "{}: {} needs images, but the {} values of a sample have no height and width. Store them "
      "with their shape, or choose an MLP.",
      samples.source.name, model, size);
}

/// Appends modules, keeping track of the extent of a sample and of the model's size.
class ModelBuilder {
 public:
  ModelBuilder(const TrainingOptions& options, std::size_t batchSize, Random& random)
      : options_(options.model.withDefaults()),
        width_(options_.width.value_or(1)),
        depth_(options_.depth.value_or(1)),
        kind_(modelKind(options_.name)),
        batchSize_(batchSize),
        random_(random) {}

  Model build(const Samples& samples, std::size_t classes) {
    std::vector<std::size_t> shape{samples.values.columns()};
    if (kind_.architecture == Architecture::Mlp) {
      grid_.channels = shape[0];
      perceptron();
    } else {
      shape = imageShape(samples, options_.name);
      imageInput(shape);
      kind_.architecture == Architecture::Cnn ? residualNetwork() : transformer();
    }
    dense("output", classes);
    return {sequence(std::move(modules_)), shape};
  }

 private:
  void perceptron() {
    for (std::size_t layer = 1; layer <= depth_; ++layer) {
      const std::string number = std::to_string(layer);
      dense("dense" + number, width_);
      norm("norm" + number);
      activation("act" + number);
    }
  }

  /// Two stages share the blocks. Each starts by halving the image, the second with twice the
  /// width.
  void residualNetwork() {
    const std::size_t firstOfSecondStage = (depth_ + 1) / 2;
    for (std::size_t block = 0; block < depth_; ++block) {
      if (block == 0) convolutionLayer("stage1.", "", 2, width_);
      if (block == firstOfSecondStage) convolutionLayer("stage2.", "", 2, 2 * width_);
      const std::string prefix = fmt::format("block{}.", block + 1);
      skipOver(prefix + "sum", [&] {
        for (const char* number : {"1", "2"}) convolutionLayer(prefix, number, 1, grid_.channels);
      });
    }
    add("flatten", flattenModule());
    grid_ = {.channels = grid_.size()};
  }

  void transformer() {
    const std::size_t longest = std::max(grid_.height, grid_.width);
    const std::size_t side = std::min((longest - 1) / kPatchesAcross + 1, kMaxPatchSide);
    convolution("patches", {side, side, 0, width_});
    add("patches", tokensModule());
    reserve(grid_.size(), 0);
    add("positions", positionsModule(grid_, random_));
    for (std::size_t block = 1; block <= depth_; ++block) {
      const std::string prefix = fmt::format("block{}.", block);
      skipOver(prefix + "sum1", [&] {
        norm(prefix + "norm1");
        attention(prefix + "attention");
        dense(prefix + "mix", width_);
      });
      skipOver(prefix + "sum2", [&] {
        norm(prefix + "norm2");
        dense(prefix + "dense1", 2 * width_);
        activation(prefix + "act");
        dense(prefix + "dense2", width_);
      });
    }
    norm("norm");
    add("mean", tokenMeanModule(grid_));
    grid_ = {.channels = width_};
  }

  void imageInput(const std::vector<std::size_t>& shape) {
    const bool channelsLast = shape[0] > kMaxImageChannels && shape[2] <= kMaxImageChannels;
    grid_ = channelsLast ? Grid{shape[0], shape[1], shape[2]} : Grid{shape[1], shape[2], shape[0]};
    if (channelsLast)
      add("channels", channelsLastInput());
    else if (grid_.channels > 1)
      add("channels", channelsFirstInput(grid_));
  }

  template <class Branch>
  void skipOver(const std::string& name, const Branch& branch) {
    std::vector<ModulePtr> before = std::exchange(modules_, {});
    branch();
    add(name, residual(sequence(std::exchange(modules_, std::move(before)))));
  }

  void convolutionLayer(const std::string& prefix, const std::string& number, std::size_t stride,
                        std::size_t channels) {
    convolution(prefix + "conv" + number, {3, stride, 1, channels});
    norm(prefix + "norm" + number);
    activation(prefix + "act" + number);
  }

  void convolution(const std::string& name, const Kernel& kernel) {
    const Grid input = std::exchange(grid_, kernel.applied(grid_));
    const std::size_t window = kernel.side * kernel.side * input.channels;
    reserve(window * kernel.channels, grid_.pixels() * window);
    add(name, convolutionModule(input, kernel, random_));
  }

  void dense(const std::string& name, std::size_t outputs) {
    const std::size_t inputs = std::exchange(grid_.channels, outputs);
    reserve(inputs * outputs, 0);
    add(name, denseModule(inputs, outputs, random_));
  }

  void attention(const std::string& name) {
    reserve(3 * width_ * width_, 9 * grid_.size() + kHeads * grid_.pixels() * grid_.pixels());
    add(name, attentionModule(grid_, isUld() ? Attention::Linear : Attention::Softmax, random_));
  }

  /// It spans the whole sample even in a ViT, where blank patches would spread a token's v widely.
  void norm(const std::string& name) {
    if (kind_.family == Family::Relu) return;
    const PolynomialOptions& polynomial = options_.polynomial;
    if (!isUld()) return add(name, layerNormModule(grid_));
    add(name, polynomial.normAxis == NormAxis::Sample ? polyNormModule(grid_, polynomial)
                                                      : batchNormModule(grid_, polynomial.k));
  }

  void activation(const std::string& name) {
    add(name, isUld() ? polyActModule(options_.polynomial) : reluModule());
    if (options_.dropout > 0) add(name, dropoutModule(options_.dropout, ++dropouts_));
  }

  void add(const std::string& name, ModulePtr module) {
    reserve(0, grid_.size());
    module->name = name;
    modules_.push_back(std::move(module));
  }

  /// Counts weights, and values that one sample needs, before they are allocated.
  void reserve(std::size_t weights, std::size_t values) {
    weights_ += weights;
    values_ += values;
    if (weights_ > kMaxWeights)
      refuse("The model would have more than {} weights. Choose a smaller width or depth.",
             kMaxWeights);
    if (values_ * batchSize_ > kMaxBatchValues) {
      refuse("A batch would need more than {} values. Choose a smaller batch size, width or depth.",
             kMaxBatchValues);
    }
  }

  bool isUld() const { return kind_.family == Family::Uld; }

  ModelOptions options_;
  std::size_t width_;
  std::size_t depth_;
  ModelKind kind_;
  std::size_t batchSize_;
  Random& random_;
  std::vector<ModulePtr> modules_;
  Grid grid_;
  std::size_t weights_ = 0;
  std::size_t values_ = 0;
  std::uint64_t dropouts_ = 0;
};

}  // namespace

Model buildModel(const TrainingOptions& options, const Samples& samples, std::size_t classes,
                 Random& random) {
  options.validate();
  return ModelBuilder(options, std::min(options.batchSize, samples.size()), random)
      .build(samples, classes);
}

}  // namespace ligar::training
