#pragma once

#include "core/study/run.h"

namespace ligar {

struct Parameters {
  BudgetOptions budget;
  std::optional<std::size_t> sampleLimit;  ///< Use only this many samples, from the start.
  bool comparePaper = false;  ///< Also run the paper's method, on all of those samples.
  /// Certify the whole box. The choices on samples are kept for the way back.
  bool everyInput = false;

  /// The run that they ask for, without results. The inputs need not be complete.
  Run request(const Inputs& inputs) const;

  /// The paper's method covers every sample, and is not compared with itself.
  void useMethod(Method method);
  bool operator==(const Parameters&) const = default;
};

/// What flags set, in place of the defaults or of an example's or a study's own.
struct Overrides {
  std::optional<double> inputRadius;
  std::optional<double> errorLimit;
  std::optional<double> outputTolerance;
  std::optional<Interval> clip;
  std::optional<Method> method;
  std::optional<double> coverage;

  BudgetOptions applyTo(BudgetOptions options) const;
};

enum class SweptParameter { InputRadius, ErrorLimit, OutputTolerance };

/// Runs that differ in one parameter.
struct Sweep {
  SweptParameter parameter = SweptParameter::InputRadius;
  std::vector<double> values;

  /// The paper's values for a parameter.
  static Sweep usual(SweptParameter parameter);
  /// A request for each value, which is otherwise that of `base`.
  std::vector<Run> around(const Run& base) const;
  bool operator==(const Sweep&) const = default;
};

}  // namespace ligar
