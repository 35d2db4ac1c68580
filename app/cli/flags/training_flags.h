#pragma once

#include "app/cli/flags/flags.h"
#include "core/training/training_options.h"

namespace ligar::cli {

/// The flags that choose a model and how it trains.
class TrainingFlags {
 public:
  void declareModel(Flags& flags);
  void declareSettings(Flags& flags);
  /// Only those of the settings that every model has, with the defaults that the help shows.
  void declareSchedule(Flags& flags, const training::TrainingOptions& usual,
                       const std::string& usualEpochs);

  /// `usual`, changed by the flags that were given.
  training::TrainingOptions options(std::uint64_t seed, training::TrainingOptions usual = {}) const;
  /// A checkpoint's options, changed by the flags that were given. Refuses those that cannot
  /// change.
  training::TrainingOptions appliedTo(training::TrainingOptions recorded, std::uint64_t seed) const;

 private:
  enum class OnResume { Fixed, Changeable };

  struct Setting {
    std::string flag;
    OnResume onResume;
    std::function<void(training::TrainingOptions&)> apply;
  };

  /// `field` leads from options to the member that the flag sets.
  template <class Field>
  void track(Flag flag, OnResume onResume, Field field);
  void record(Flag flag, OnResume onResume, std::function<void(training::TrainingOptions&)> apply);
  void declarePolynomials(Flags flags);

  training::TrainingOptions given_;
  std::vector<double> factors_;
  std::vector<Setting> settings_;  ///< Those that were given.
};

}  // namespace ligar::cli
