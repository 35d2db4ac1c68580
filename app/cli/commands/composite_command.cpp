#include <cmath>
#include <fmt/core.h>

#include "app/cli/commands/command.h"
#include "app/cli/flags/parameter_flags.h"
#include "app/cli/output/design_text.h"
#include "app/cli/output/text_table.h"
#include "core/export/reports/design_reports.h"

namespace ligar::cli {
namespace {

class CompositeCommand final : public Command {
 public:
  void declare(Flags& flags) override {
    flags
        .integer("--depth", depth_, 1,
                 fmt::format("The levels that it may use, 1 to {}", kMaxCompositeDepth),
                 kMaxCompositeDepth)
        .required();
    declareCompositeOptions(flags, options_);
  }

  ExitStatus run(Console& console) override {
    const Composite& composite = bestComposite(depth_, options_);
    if (console.interrupted()) return ExitStatus::Interrupted;
    const Stages& stages = composite.stages;
    const Backend backend = options_.backend;
    const Closing& closing = composite.closing;
    console.print(fmt::format("ReLU(z) ≈ {} on [−1, 1]", closing.series.empty() ? "z·(1 + s(z))/2"
                                                         : stages.empty()
                                                             ? "(z + p(z))/2"
                                                             : "(z + z·q(s(z)) + r(s(z)))/2"));
    console.print(fmt::format("Degrees{}: {}", closing.series.empty() ? " of the stages of s" : "",
                              listDegrees(stages, closing)));
    console.print(
        fmt::format("Depth: {} in {}; {}",
                    counted(compositeDepth(stages, closing, backend), "level"), optionName(backend),
                    counted(compositeMultiplications(stages, closing, backend), "multiplication")));
    console.print(fmt::format("Proven error: at most {} (about {:.2f} bits)",
                              upperBound(composite.errorUpper), -std::log2(composite.errorUpper)));
    console.print("The coefficients are in the report that --json writes.");
    console.writeReport(compositeReport(depth_, options_, composite));
    return ExitStatus::Done;
  }

 private:
  int depth_ = 0;
  CompositeOptions options_;
};

}  // namespace

const CommandEntry kComposite = entryOf<CompositeCommand>(
    "composite", "Find the best composite ReLU within a depth, with a proven error",
    "--depth 14 --backend openfhe");

}  // namespace ligar::cli
