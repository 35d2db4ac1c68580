#include "app/cli/commands/command.h"
#include "app/cli/flags/input_flags.h"
#include "app/cli/flags/parameter_flags.h"
#include "app/cli/output/design_text.h"
#include "core/export/reports/design_reports.h"
#include "core/support/refusal.h"

namespace ligar::cli {
namespace {

class VerifyCommand final : public Command {
 public:
  void declare(Flags& flags) override {
    flags.path("DESIGN", design_, "A design, as `ligar design --json` writes it").required();
    inputs_.declareNetworkAndSamples(flags);
    declareParameters(flags, given_);
  }

  ExitStatus run(Console& console) override {
    const StoredDesign stored = readDesign(design_);
    const DesignOptions& own = stored.design.options;
    const BudgetOptions recorded{
        .region = own.region, .errorLimit = own.errorLimit, .outputTolerance = own.outputTolerance};
    if (given_.applyTo(recorded) != recorded) {
      refuse(
          "{}: is proven with the δx, δε, δy and clip limits that it records; leave those flags "
          "out",
          stored.name);
    }
    inputs_.readAsRecorded(stored.sampleLimit, stored.reading);
    const Inputs inputs = inputs_.load(console);
    const std::optional<Verdict> verdict =
        verifyStored(*inputs.network, *inputs.samples, stored, console.control("Proving, samples"));
    if (!verdict) return ExitStatus::Interrupted;
    if (verdict->holds) {
      printCertificate(console, inputs, stored.design, *verdict);
      for (const std::string& outdated : outdatedCounts(*inputs.network, stored))
        console.remark("Warning: " + outdated);
      if (stored.claims.heldOut)
        console.print("The file's `holdout` figures are measurements, and were not repeated.");
    } else {
      console.remark("Not certified. " + verdict->failure);
    }
    console.writeReport(verifyReport(inputs.forReport(), stored, *verdict));
    return verdict->holds ? ExitStatus::Done : ExitStatus::NotCertified;
  }

 private:
  std::filesystem::path design_;
  InputFlags inputs_;
  Overrides given_;
};

}  // namespace

const CommandEntry kVerify =
    entryOf<VerifyCommand>("verify", "Prove a saved design again from its coefficients and scales",
                           "design.json network.onnx images.npy");

}  // namespace ligar::cli
