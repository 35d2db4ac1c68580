#include <fmt/core.h>

#include "app/cli/commands/command.h"
#include "app/cli/flags/input_flags.h"
#include "app/cli/flags/parameter_flags.h"
#include "app/cli/output/design_text.h"
#include "app/cli/output/estimate_text.h"
#include "app/cli/output/text_table.h"
#include "core/design/design_advice.h"
#include "core/encryption/noise_reserve.h"
#include "core/export/design_file.h"
#include "core/export/encryption_text.h"
#include "core/support/refusal.h"

namespace ligar::cli {
namespace {

std::string describeBootstraps(const Network& network, const Design& design, int levelsBetween) {
  const std::optional<int> count = countBootstraps(network, design, levelsBetween);
  const std::string answer =
      count ? fmt::format("{}. Values must be scaled to [−1, 1] before each", *count)
            : fmt::format("no number will do; this design needs --levels-between {} or more",
                          leastLevelsBetween(design));
  return fmt::format("Bootstraps, with {} between them: {}.", counted(levelsBetween, "level"),
                     answer);
}

void printHoldout(Console& console, const Inputs& inputs, const HoldoutReport& report,
                  bool certified) {
  const auto countLine = [&](std::string_view what, std::size_t count, double rate) {
    if (!inputs.isHoldoutUnseen()) return fmt::format("  {}: {}", what, count);
    return fmt::format("  {}: {} (a rate of at most {}% with {:.0f}% confidence)", what, count,
                       upperBound(100 * rate), 100 * HoldoutReport::kConfidence);
  };
  console.print(
      fmt::format("\nMeasured on {} ({}), and no part of the {}:",
                  counted(report.count, inputs.isHoldoutUnseen() ? "held-out sample" : "sample"),
                  inputs.holdout->source.name, certified ? "certificate" : "design"));
  console.print(countLine("Leave an interval", report.escaped, report.escapeRateBound));
  console.print(countLine("Err by more than δy", report.exceeded, report.exceedRateBound));
  if (report.escaped < report.count)
    console.print(fmt::format("  Largest error without an escape: {}", brief(report.largestError)));
  console.print(
      fmt::format("  Largest potential: {:.1f}% of its scale", 100 * report.largestReach));
  if (report.accuracyBefore && report.accuracyAfter)
    console.print(fmt::format("  Accuracy: {:.2f}% before, {:.2f}% after",
                              100 * *report.accuracyBefore, 100 * *report.accuracyAfter));
}

std::string describeWholeBoxCost(const WholeBox& box, const WholeBoxCost& cost,
                                 const DesignOptions& options) {
  const std::string opening = fmt::format(
      "For {} (--every-input{})", describeWholeBox(box),
      options.region.radius > 0 || options.margin > 1 ? ", at δx = 0 and margin 1" : "");
  if (cost.failure)
    return fmt::format("{}, a first search found no design. {}", opening, describe(*cost.failure));
  if (options.depthLimit)
    return fmt::format("{}, that depth gives an error of at most {}.", opening,
                       upperBound(cost.error.value()));
  return fmt::format("{}, a design takes at most {}.", opening,
                     counted(cost.depth.value(), "level"));
}

/// What is known of the inputs that the certificate does not cover.
void printOtherInputs(Console& console, const Inputs& inputs, const DesignResult& result,
                      const std::optional<HoldoutReport>& report,
                      const std::optional<WholeBoxCost>& whole) {
  if (const auto& estimate = result.escapeEstimate; estimate && estimate->count > 1) {
    console.print(fmt::format(
        "Estimated escape rate: {} {:.3g}% ({} of {} samples escape a design on the rest).",
        estimate->escaped == 0 ? "below" : "about", 100 * estimate->shownRate(), estimate->escaped,
        estimate->count));
  }
  const bool onOwnSamples = inputs.everyInput && !inputs.sources.parts.contains(InputRole::Holdout);
  if (report && onOwnSamples) {
    console.print(fmt::format("On the {}, the largest error is {}.",
                              counted(report->count, "sample"), brief(report->largestError)));
  } else if (report) {
    printHoldout(console, inputs, *report, result.verdict.holds);
  }
  if ((!report || onOwnSamples) && (!inputs.everyInput || inputs.wholeBox->leavesOutInputs()))
    console.print("Other inputs may leave an interval; --holdout measures how often.");
  std::optional<Failure> warning = escapeWarning(result, report ? &*report : nullptr);
  if (!warning) return;
  if (!whole || whole->failure || inputs.wholeBox->leavesOutInputs())
    std::erase(warning->remedies, Remedy::EveryInput);
  console.remark("Warning: " + describe(*warning));
}

/// The certificate assumes exact arithmetic, so this says whether CKKS comes close enough.
void printEncryption(Console& console, const Inputs& inputs, const DesignResult& result) {
  using namespace encryption;
  try {
    const std::optional<Schedule> schedule =
        planDesign(*inputs.network, *inputs.samples, result, console.control("Encryption").stop);
    if (!schedule) return;
    if (const auto cause = describeExcessNoise(*schedule))
      return console.remark("Warning: this design cannot run encrypted. " + *cause);
    console.print(
        fmt::format("Encrypted, it takes a ring of 2^{} and {}, with an estimated noise of "
                    "{:.1e}.",
                    schedule->parameters.ring.logDegree,
                    counted(schedule->bootstraps(), "bootstrap"), schedule->noise));
  } catch (const InputError& obstacle) {
    console.remark(fmt::format("`eval --encrypted` cannot run this design. {}", obstacle.what()));
  }
}

void declareLevels(Flags& flags, const std::string& name, std::optional<int>& target,
                   std::uint64_t least, const std::string& help) {
  flags.custom(name, "N", help, [&target, least](const std::string& text) {
    target = static_cast<int>(parseInteger(text, least, std::numeric_limits<int>::max()));
  });
}

class DesignCommand final : public Command {
 public:
  void declare(Flags& flags) override {
    inputs_.declareNetworkAndSamples(flags);
    inputs_.declareEveryInput(flags);
    declareMargin(flags, margin_);
    flags.choice("--scales", options_.scales,
                 "Whether each neuron has its own range, or each layer one for all");
    flags.toggle("--quick", quick_, "On a box, do without tuned slopes: sooner, but looser");
    flags.toggle("--measured", options_.measured,
                 "No proof: find the least depth whose error on the samples is within half of δy");
    declareCompositeOptions(flags, options_.composite);
    declareLevels(flags, "--depth", options_.depthLimit, 0,
                  "In place of δy: find the least error within this depth");
    flags.number("--noise", options_.noiseReserve, Sign::NotNegative,
                 "The part of each neuron's ε to reserve for encryption noise");
    declareLevels(flags, "--levels-between", levelsBetween_, 1,
                  "Count the bootstraps, if each leaves this many levels");
    declareCoverage(flags, given_);
    holdout_.declare(flags, "Unseen samples on which to test the design");
    declareParameters(flags, given_);
  }

  ExitStatus run(Console& console) override {
    const DesignOptions options = chosenOptions();
    Inputs inputs = inputs_.load(console, given_.clip);
    holdout_.addTo(inputs, console);
    const Samples* holdout = inputs.holdout.get();

    const std::optional<Failure> outOfReach = proofOutOfReach(*inputs.network);
    if (outOfReach && !options.measured)
      console.remark(describe(withPossibleRemedies(*outOfReach, options.region, *inputs.samples)));

    const auto showFirst = [&](const DesignResult& first) {
      console.setStage(
          fmt::format("Certified in {}; refining",
                      counted(designCost(*inputs.network, first.design).depth, "level")));
    };
    const std::optional<DesignResult> result = searchDesignWithNoiseReserve(
        *inputs.network, *inputs.samples, options, {.refines = !quick_, .onCertified = showFirst},
        console.control(options.measured ? "Measuring, trials" : "Designing, samples"));
    if (!result) return ExitStatus::Interrupted;
    const bool found = result->succeeded();
    std::optional<HoldoutReport> report;
    if (found && holdout)
      report = testOnHoldout(*inputs.network, result->design, *holdout,
                             console.control("Held-out samples"));
    if (console.interrupted()) return ExitStatus::Interrupted;

    if (found)
      printDesign(console, inputs, *result);
    else
      console.remark((options.measured ? "No measured design. " : "Not certified. ") +
                     describe(designFailure(*result, *inputs.samples)));
    std::optional<WholeBoxCost> whole;
    if (inputs.wholeBox && inputs.samples->radii.empty() && !outOfReach)
      whole = wholeBoxCost(*inputs.network, inputs.wholeBox->samples, options,
                           console.control("Every input"));
    if (console.interrupted()) return ExitStatus::Interrupted;
    if (whole) console.print(describeWholeBoxCost(*inputs.wholeBox, *whole, options));
    if (found) printOtherInputs(console, inputs, *result, report, whole);
    if (!found && console.reportWouldReplace()) {
      console.remark("The existing design file is left as it was.");
      return ExitStatus::NotCertified;
    }
    if (inputs.testSetChoseTheBox()) {
      report.reset();
      holdout = nullptr;
    }
    console.writeReport(designText(
        inputs.forReport(), *result, report ? &*report : nullptr,
        {holdout ? &holdout->source : nullptr, levelsBetween_, whole ? &*whole : nullptr,
         whole ? std::optional(inputs.wholeBox->origin) : std::nullopt, inputs.isHoldoutUnseen()}));
    return found ? ExitStatus::Done : ExitStatus::NotCertified;
  }

 private:
  DesignOptions chosenOptions() const {
    if (options_.depthLimit && given_.outputTolerance)
      refuse("--depth finds the least δy, so give it or --delta-y, not both.");
    const BudgetOptions budget = given_.applyTo({});
    DesignOptions options = options_;
    options.region = budget.region;
    options.errorLimit = budget.errorLimit;
    options.outputTolerance = budget.outputTolerance;
    options.coverage = budget.coverage;
    options.margin = margin_.value_or(kAutomaticMargin);
    options.validate();
    return options;
  }

  void printDesign(Console& console, const Inputs& inputs, const DesignResult& result) const {
    if (result.measurement) {
      printMeasurement(console, inputs, result);
    } else {
      printCertificate(console, inputs, result.design, result.verdict);
    }
    if (const auto shared = std::ranges::count(result.sharedLayers, true); shared > 0) {
      console.print(fmt::format(
          "In {}, all neurons share one range, so that fewer inputs escape (see --scales).",
          counted(shared, "layer")));
    }
    if (result.worstFoundError)
      console.print(fmt::format("The worst error that a search found is {}.",
                                lowerBound(*result.worstFoundError)));
    if (levelsBetween_)
      console.print(describeBootstraps(*inputs.network, result.design, *levelsBetween_));
    printEncryption(console, inputs, result);
  }

  InputFlags inputs_;
  HoldoutFlags holdout_;
  Overrides given_;
  DesignOptions options_;
  std::optional<double> margin_;
  std::optional<int> levelsBetween_;
  bool quick_ = false;
};

}  // namespace

const CommandEntry kDesign = entryOf<DesignCommand>(
    "design", "Find the shallowest polynomials that provably keep the outputs within δy",
    "--example fashion --delta-y 0.01 --json design.json");

}  // namespace ligar::cli
