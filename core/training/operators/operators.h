#pragma once

#include <random>

#include "core/training/operators/module.h"
#include "core/training/training_options.h"

// The modules that models are made of.
namespace ligar::training {

using Random = std::mt19937_64;

/// The extent of a sample. A plain vector is one pixel, and a ViT's tokens are pixels too.
struct Grid {
  std::size_t height = 1;
  std::size_t width = 1;
  std::size_t channels = 1;

  std::size_t pixels() const { return height * width; }
  std::size_t size() const { return pixels() * channels; }
};

/// Applies one or more modules in order.
ModulePtr sequence(std::vector<ModulePtr> modules);
/// x + branch(x)
ModulePtr residual(ModulePtr branch);

/// W·x + b for each run of `inputs` values.
ModulePtr denseModule(std::size_t inputs, std::size_t outputs, Random& random);

/// A square kernel. Zeros pad the image, by `padding` before it and by as many as needed after it.
struct Kernel {
  std::size_t side = 3;
  std::size_t stride = 1;
  std::size_t padding = 1;
  std::size_t channels = 1;  ///< Of the result.

  Grid applied(const Grid& input) const {
    return {(input.height + stride - 1) / stride, (input.width + stride - 1) / stride, channels};
  }
};
ModulePtr convolutionModule(const Grid& input, const Kernel& kernel, Random& random);

ModulePtr reluModule();
/// Σ αᵢ·cᵢ·xⁱ, with one learnt αᵢ for the whole layer.
ModulePtr polyActModule(const PolynomialOptions& options);
/// `stream` tells its random choices from those of other layers.
ModulePtr dropoutModule(double chance, std::uint64_t stream);

/// Norms bring a sample to mean 0 and variance near 1, then give each channel a learnt gain and
/// bias.
ModulePtr layerNormModule(const Grid& extent);
ModulePtr polyNormModule(const Grid& extent, const PolynomialOptions& options);
/// Takes each channel's statistics over the whole batch instead.
ModulePtr batchNormModule(const Grid& extent, double safeLimit);

constexpr std::size_t kHeads = 4;
enum class Attention { Linear, Softmax };
/// Attention among the pixels, with RoPE along both axes. A head needs an even count of channels.
ModulePtr attentionModule(const Grid& tokens, Attention kind, Random& random);

/// Takes images that are stored one channel after another.
ModulePtr channelsFirstInput(const Grid& image);
ModulePtr channelsLastInput();
/// Turns an image into a list of tokens, or into a plain vector.
ModulePtr tokensModule();
ModulePtr flattenModule();
/// Adds a learnt vector to each token.
ModulePtr positionsModule(const Grid& tokens, Random& random);
ModulePtr tokenMeanModule(const Grid& tokens);

}  // namespace ligar::training
