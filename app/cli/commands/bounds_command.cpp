#include <fmt/core.h>

#include "app/cli/commands/command.h"
#include "app/cli/flags/input_flags.h"
#include "app/cli/flags/parameter_flags.h"
#include "app/cli/output/estimate_text.h"
#include "core/ligar/failure.h"

namespace ligar::cli {
namespace {

class BoundsCommand final : public Command {
 public:
  void declare(Flags& flags) override {
    inputs_.declareNetworkAndSamples(flags);
    inputs_.declareEveryInput(flags);
    flags.choice("--ranges", options_.ranges, "How to bound the potentials");
    flags.choice("--lipschitz", options_.lipschitz, "How to bound the Jacobian");
    declareParameters(flags, given_, Sign::NotNegative);
  }

  ExitStatus run(Console& console) override {
    const Inputs inputs = inputs_.load(console, given_.clip);
    const BudgetOptions given = given_.applyTo({});
    options_.region = given.region;
    const std::optional<Estimate> estimate = estimateBounds(
        *inputs.network, *inputs.samples, layerValues(*inputs.network, given.errorLimit), options_,
        console.control("Samples"));
    if (!estimate) return ExitStatus::Interrupted;

    console.print(describeInputs(inputs));
    console.print(fmt::format("{}, δε = {}; {} ranges, {} Lipschitz constants\n",
                              describeRegion(options_.region), given.errorLimit,
                              optionName(options_.ranges), optionName(options_.lipschitz)));
    console.print(formatTable(estimateRows(*inputs.network, *estimate)));
    if (estimate->usedCheaperBounds) console.print(kCheaperBoundsNote);
    if (auto overflow = overflowIn(*estimate)) {
      if (given.errorLimit == 0) std::erase(overflow->remedies, Remedy::SmallerErrorLimit);
      console.remark(describe(withPossibleRemedies(*overflow, options_.region, *inputs.samples)));
    }
    console.writeReport(boundsReport(inputs.forReport(), options_, given.errorLimit, *estimate));
    return ExitStatus::Done;
  }

 private:
  InputFlags inputs_;
  Overrides given_;
  BoundsOptions options_;
};

}  // namespace

const CommandEntry kBounds = entryOf<BoundsCommand>(
    "bounds", "Bound every neuron's potential and Lipschitz constant in one pass",
    "--example fashion --delta-x 0.001 --delta-eps 1e-6");

}  // namespace ligar::cli
