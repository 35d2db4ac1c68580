#include "core/training/training_options.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>

#include "core/support/refusal.h"
#include "core/training/models/model_kinds.h"
#include "core/training/operators/inverse_root.h"
#include "core/training/operators/operators.h"

namespace ligar::training {
namespace {

constexpr std::size_t kMaxWidth = 4096;
constexpr std::size_t kMaxDepth = 64;
constexpr std::size_t kMaxEpochs = 100'000;
constexpr std::size_t kMaxBatchSize = 65'536;

constexpr std::array kModels{ModelKind{"relu-mlp", Family::Relu, Architecture::Mlp},
                             ModelKind{"relu-cnn", Family::Relu, Architecture::Cnn},
                             ModelKind{"uld-mlp", Family::Uld, Architecture::Mlp},
                             ModelKind{"uld-cnn", Family::Uld, Architecture::Cnn},
                             ModelKind{"uld-vit", Family::Uld, Architecture::Vit},
                             ModelKind{"ordinary-mlp", Family::Ordinary, Architecture::Mlp},
                             ModelKind{"ordinary-cnn", Family::Ordinary, Architecture::Cnn},
                             ModelKind{"ordinary-vit", Family::Ordinary, Architecture::Vit}};

void validatePolynomials(const PolynomialOptions& options) {
  if (!(options.k >= kLeastK && options.k < kLimitOfK))
    refuse("k must be at least {} and below {}.", kLeastK, kLimitOfK);
  if (options.degree != 2 && options.degree != 3) refuse("PolyAct's degree must be 2 or 3.");
  if (!std::ranges::all_of(options.factors, [](double factor) { return std::isfinite(factor); }))
    refuse("PolyAct's factors must be finite.");
  for (const double penalty : {options.meanPenalty, options.spreadPenalty}) {
    if (!std::isfinite(penalty) || penalty < 0) refuse("A penalty must be a number of at least 0.");
  }
}

}  // namespace

const ModelKind& modelKind(std::string_view name) {
  const auto* kind = std::ranges::find(kModels, name, &ModelKind::name);
  if (kind == kModels.end())
    refuse("There is no model \"{}\". The models are: {}.", name, fmt::join(modelNames(), ", "));
  return *kind;
}

std::vector<std::string> modelNames() {
  std::vector<std::string> names;
  names.reserve(kModels.size());
  for (const ModelKind& kind : kModels) names.emplace_back(kind.name);
  return names;
}

ModelOptions ModelOptions::withDefaults() const {
  const Architecture architecture = modelKind(name).architecture;
  const bool mlp = architecture == Architecture::Mlp;
  ModelOptions filled = *this;
  filled.width = width.value_or(mlp ? 256 : architecture == Architecture::Cnn ? 16 : 64);
  filled.depth = depth.value_or(mlp ? 3 : 2);
  return filled;
}

void ModelOptions::validate() const {
  const ModelKind& kind = modelKind(name);
  if (width && (*width < 1 || *width > kMaxWidth))
    refuse("The width must be from 1 to {}.", kMaxWidth);
  if (width && kind.architecture == Architecture::Vit && *width % (2 * kHeads) != 0)
    refuse("A ViT's width must be a multiple of {}, for its {} heads.", 2 * kHeads, kHeads);
  if (depth && (*depth < 1 || *depth > kMaxDepth))
    refuse("The depth must be from 1 to {}.", kMaxDepth);
  if (!(dropout >= 0 && dropout < 1)) refuse("The dropout must be at least 0 and below 1.");
  validatePolynomials(polynomial);
}

void TrainingOptions::validate() const {
  model.validate();
  if (epochs < 1 || epochs > kMaxEpochs)
    refuse("The number of epochs must be from 1 to {}.", kMaxEpochs);
  if (batchSize < 1 || batchSize > kMaxBatchSize)
    refuse("The batch size must be from 1 to {}.", kMaxBatchSize);
  if (!std::isfinite(learningRate) || learningRate <= 0)
    refuse("The learning rate must be a positive number.");
  if (!(weightDecay >= 0 && weightDecay * learningRate < 1))
    refuse("The weight decay must be at least 0 and below one over the learning rate.");
}

}  // namespace ligar::training
