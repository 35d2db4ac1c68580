#include "app/cli/flags/training_flags.h"

#include <algorithm>

#include "core/support/refusal.h"

namespace ligar::cli {

using training::TrainingOptions;

void TrainingFlags::record(Flag flag, OnResume onResume,
                           std::function<void(TrainingOptions&)> apply) {
  flag.whenGiven([this, setting = Setting{flag.name(), onResume, std::move(apply)}] {
    settings_.push_back(setting);
  });
}

template <class Field>
void TrainingFlags::track(Flag flag, OnResume onResume, Field field) {
  record(flag, onResume,
         [this, field](TrainingOptions& options) { *field(options) = *field(given_); });
}

void TrainingFlags::declareModel(Flags& flags) {
  track(flags.choice("--model", given_.model.name, training::modelNames(),
                     "uld: polynomial; ordinary: its counterpart; relu: for LiGAR to convert"),
        OnResume::Fixed, [](auto& all) { return &all.model.name; });
}

void TrainingFlags::declareSettings(Flags& flags) {
  Flags group = flags.under("Training");
  const auto size = [&](const char* name, std::optional<std::size_t>& target, const char* help) {
    return group.custom(name, "N", help, [&target](const std::string& text) {
      target = parseInteger(text, 1, std::numeric_limits<std::size_t>::max());
    });
  };
  track(size("--width", given_.model.width,
             "An MLP's neurons a layer (256), a CNN's first channels (16) or a ViT's width (64)"),
        OnResume::Fixed, [](auto& all) { return &all.model.width; });
  track(size("--depth", given_.model.depth,
             "An MLP's hidden layers (3), or else residual blocks (2)"),
        OnResume::Fixed, [](auto& all) { return &all.model.depth; });
  declareSchedule(flags, {}, std::to_string(given_.epochs));
  track(group.number("--dropout", given_.model.dropout, Sign::NotNegative,
                     "The chance that training drops an activation's result"),
        OnResume::Changeable, [](auto& all) { return &all.model.dropout; });
  track(group.numbers("--mean", given_.normalisation.mean, Sign::Any,
                      "In place of the samples' own statistics, the model subtracts this: one "
                      "value, or one a channel or input"),
        OnResume::Fixed, [](auto& all) { return &all.normalisation.mean; });
  track(group.numbers("--std", given_.normalisation.deviation, Sign::Positive,
                      "Then it divides by this"),
        OnResume::Fixed, [](auto& all) { return &all.normalisation.deviation; });
  declarePolynomials(flags.under("ULD models"));
}

void TrainingFlags::declareSchedule(Flags& flags, const TrainingOptions& usual,
                                    const std::string& usualEpochs) {
  given_ = usual;
  Flags group = flags.under("Training");
  track(group
            .custom("--epochs", "N", "Passes over the training samples",
                    [this](const std::string& text) {
                      given_.epochs =
                          parseInteger(text, 1, std::numeric_limits<std::size_t>::max());
                    })
            .byDefault(usualEpochs),
        OnResume::Changeable, [](auto& all) { return &all.epochs; });
  track(group.integer("--batch-size", given_.batchSize, 1, "Samples in a step"), OnResume::Fixed,
        [](auto& all) { return &all.batchSize; });
  track(group.number("--learning-rate", given_.learningRate, Sign::Positive,
                     "The peak of the one-cycle schedule"),
        OnResume::Changeable, [](auto& all) { return &all.learningRate; });
  track(group.number("--weight-decay", given_.weightDecay, Sign::NotNegative,
                     "More gives smaller weights, and usually a cheaper error budget"),
        OnResume::Changeable, [](auto& all) { return &all.weightDecay; });
}

void TrainingFlags::declarePolynomials(Flags flags) {
  training::PolynomialOptions& given = given_.model.polynomial;
  track(
      flags.number("--k", given.k, Sign::Positive, "PolyNorm is safe for v up to k, in [2.438, 5)"),
      OnResume::Fixed, [](auto& all) { return &all.model.polynomial.k; });
  track(flags.integer("--degree", given.degree, 2, "PolyAct's degree", 3), OnResume::Fixed,
        [](auto& all) { return &all.model.polynomial.degree; });
  record(flags.numbers("--factors", factors_, Sign::Any, "PolyAct's fixed factors, from c₀ up")
             .byDefault("1,1,0.1,0.01"),
         OnResume::Fixed, [this](TrainingOptions& options) {
           if (factors_.size() < 3 || factors_.size() > 4)
             refuse("--factors takes c₀, c₁, c₂ and, for degree 3, c₃.");
           std::ranges::copy(factors_, options.model.polynomial.factors.begin());
         });
  track(flags.number("--lambda1", given.meanPenalty, Sign::NotNegative, "λ₁, the penalty on v"),
        OnResume::Changeable, [](auto& all) { return &all.model.polynomial.meanPenalty; });
  track(flags.number("--lambda2", given.spreadPenalty, Sign::NotNegative,
                     "λ₂, the penalty on (v − 1)²"),
        OnResume::Changeable, [](auto& all) { return &all.model.polynomial.spreadPenalty; });
  track(flags.choice("--norm-axis", given.normAxis,
                     "Statistics of each sample (PolyNorm), or shared by the batch"),
        OnResume::Fixed, [](auto& all) { return &all.model.polynomial.normAxis; });
}

TrainingOptions TrainingFlags::options(std::uint64_t seed, TrainingOptions usual) const {
  usual.seed = seed;
  for (const Setting& setting : settings_) setting.apply(usual);
  usual.validate();
  return usual;
}

TrainingOptions TrainingFlags::appliedTo(TrainingOptions recorded, std::uint64_t seed) const {
  const auto refuseChange = [](const std::string& flag) {
    refuse("{} differs from the checkpoint's, and cannot change on resuming. Leave it out.", flag);
  };
  if (seed != 0 && seed != recorded.seed) refuseChange("--seed");
  for (const Setting& setting : settings_) {
    const TrainingOptions before = recorded;
    setting.apply(recorded);
    if (setting.onResume == OnResume::Fixed && recorded != before) refuseChange(setting.flag);
  }
  recorded.validate();
  return recorded;
}

}  // namespace ligar::cli
