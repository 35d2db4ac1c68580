#include <cmath>
#include <fmt/core.h>

#include "app/cli/commands/command.h"
#include "app/cli/output/text_table.h"
#include "core/export/reports/reports.h"
#include "core/support/refusal.h"

namespace ligar::cli {
namespace {

std::string coefficientTable(const ChebyshevSeries& series) {
  std::vector<TextRow> rows{{"k", "Chebyshev coefficient"}};
  for (std::size_t k = 0; k < series.coefficients.size(); ++k)
    rows.push_back({std::to_string(k), fmt::format("{:.16e}", series.coefficients[k])});
  return formatTable(rows);
}

void printFit(Console& console, const Activation& activation, const MinimaxFit& fit) {
  const ChebyshevSeries& series = fit.series;
  console.print(fmt::format("{} on [{}, {}], degree {}\n", activation.name(), series.range.lower,
                            series.range.upper, series.degree()));
  console.print(coefficientTable(series) + "\n");
  console.print(fmt::format("Proven error: at most {}", upperBound(fit.errorUpper)));
  console.print(
      fmt::format("No polynomial of this degree errs by less than {}", lowerBound(fit.errorLower)));
  if (series.degree() > 0 && activation.isPiecewiseLinear())
    console.print(fmt::format("The paper's estimate C/d: {}",
                              brief(activation.cost(series.range) / series.degree())));
}

class RemezCommand final : public Command {
 public:
  void declare(Flags& flags) override {
    const std::vector<ActivationPtr> activations{
        relu(), leakyRelu(), sigmoid(), hyperbolicTangent(), gelu(),      geluTanh(),
        silu(), elu(),       selu(),    softplus(),          hardSwish(), mish()};
    std::vector<std::string> names(activations.size());
    std::ranges::transform(activations, names.begin(), &Activation::name);
    flags
        .choice("--activation", names, "The function to fit",
                [this, activations](std::size_t index) { activation_ = activations[index]; })
        .byDefault(std::string(activation_->name()));
    flags
        .custom("--slope", "X", "The slope of leaky-relu below 0",
                [this](const std::string& text) { slope_ = parseNumber(text); })
        .byDefault(fmt::format("{}", -leakyRelu()->value(-1)));
    flags
        .custom("--alpha", "X", "The α of elu, which is α·(exp(z) − 1) below 0",
                [this](const std::string& text) { alpha_ = parseNumber(text); })
        .byDefault("1");
    flags.number("--lower", range_.lower, Sign::Any, "The range's lower end").required();
    flags.number("--upper", range_.upper, Sign::Any, "The range's upper end").required();
    flags.integer("--degree", degree_, 0, fmt::format("0 to {}", kMaxRemezDegree), kMaxRemezDegree)
        .required();
  }

  ExitStatus run(Console& console) override {
    if (range_.lower >= range_.upper)
      refuse("--lower ({}) must be below --upper ({}).", range_.lower, range_.upper);
    if (slope_ && activation_->name() != leakyRelu()->name())
      refuse("--slope applies only to --activation leaky-relu.");
    if (slope_) activation_ = leakyRelu(*slope_);
    if (alpha_ && activation_->name() != elu()->name())
      refuse("--alpha applies only to --activation elu.");
    if (alpha_) activation_ = withContext("--alpha", [&] { return elu(*alpha_); });
    const MinimaxFit fit = fitMinimax(*activation_, range_, degree_, console.control("Remez"));
    if (fit.stopped) return ExitStatus::Interrupted;
    if (!std::isfinite(fit.errorUpper)) {
      refuse("No error bound can be proven for {} on [{}, {}]. Narrow the range.",
             activation_->name(), range_.lower, range_.upper);
    }
    printFit(console, *activation_, fit);
    console.writeReport(remezReport(*activation_, fit));
    return ExitStatus::Done;
  }

 private:
  ActivationPtr activation_ = relu();
  std::optional<double> slope_;
  std::optional<double> alpha_;
  Interval range_;
  int degree_ = 0;
};

}  // namespace

const CommandEntry kRemez = entryOf<RemezCommand>(
    "remez", "Fit the minimax polynomial to an activation, with a proven error",
    "--activation relu --lower=-1 --upper 3 --degree 16");

}  // namespace ligar::cli
