#include <fmt/core.h>

#include "app/cli/commands/command.h"
#include "app/cli/flags/input_flags.h"
#include "core/export/encryption_text.h"
#include "core/export/export_statement.h"
#include "core/export/reports/design_reports.h"
#include "core/network/batch_entry.h"
#include "core/network/weights_digest.h"
#include "core/study/program_export.h"
#include "core/support/files.h"

namespace ligar::cli {
namespace {

/// The formats of one file, in their order, and then the directory.
enum class Target { Onnx, OpenFhe, Lattigo, Program };

std::vector<std::string> optionNames(Target) {
  std::vector<std::string> names = ligar::optionNames(ExportFormat());
  names.emplace_back("program");
  return names;
}

class ExportCommand final : public Command {
 public:
  void declare(Flags& flags) override {
    flags.path("DESIGN", design_, "A design, as `design --json` writes it").required();
    inputs_.declareNetworkAndSamples(flags);
    flags
        .choice("--format", target_,
                "The whole network as ONNX, its activations as a C++ header or a Go file, or a Go "
                "program that runs all of it encrypted")
        .required();
    flags
        .custom("--out", "OUT", "The file to write, or the program's directory",
                [this](const std::string& text) {
                  out_ = outputName(text, "--out");
                  if (target_ == Target::Program) return requireProgramDirectory(out_);
                  requireWritable(out_);
                  expectOutput(out_, FileRole::Plain, "--out");
                })
        .required();
    flags.toggle("--allow-uncertified", allowUncertified_,
                 "Export a design that is not certified, marked as such");
    Flags program = flags.under("Programs");
    program.toggle("--allow-samples", allowSamples_,
                   "Export a design on samples, though its client cannot check an input's range");
    program.custom(
        "--delta-y", "X", "The limit on the error with noise, in place of the design's",
        [this](const std::string& text) { tolerance_ = parseNumber(text, Sign::Positive); });
  }

  ExitStatus run(Console& console) override {
    const StoredDesign stored = readDesign(design_);
    requireUsableFlags(stored);
    const bool readsSamples = inputs_.givesSamples() || (allowSamples_ && !hasRecordedBox(stored));
    std::optional<Checked> checked =
        readsSamples ? proveOnSamples(stored, console) : checkWithoutSamples(stored, console);
    if (!checked) return ExitStatus::Interrupted;
    const Network& network = *checked->inputs.network;
    const DesignOrigin origin =
        originOf(stored, readsSamples ? checked->inputs.samples.get() : nullptr);
    // Like a model, a program takes the inputs as they are.
    const auto format =
        target_ == Target::Program ? ExportFormat::Onnx : static_cast<ExportFormat>(target_);
    ExportCertificate certificate = exportCertificate(checked->error, origin, format);
    if (stored.claims.measured) {
      const bool intact = stored.record == RecordState::Intact &&
                          stored.claims.measurementSha256 == measurementDigest(stored);
      if (intact) certificate.measuredError = stored.claims.measuredError;
      checked->doubt = "It is not certified, and has no intact measurement that meets δy.";
    }
    if (!certificate.error && !certificate.measuredError && !allowUncertified_) {
      console.remark(fmt::format("{} was not exported. {} --allow-uncertified exports it anyway.",
                                 stored.name, checked->doubt));
      return ExitStatus::NotCertified;
    }
    std::optional<encryption::Schedule> schedule;
    if (target_ == Target::Program) {
      schedule = writeProgram(console, stored, *checked, origin, certificate);
      if (!schedule) return ExitStatus::Interrupted;
    } else {
      const std::string bytes = exportDesign(network, stored.design, format, certificate);
      if (console.interrupted()) return ExitStatus::Interrupted;
      writeFile(out_, bytes);
    }

    const DesignCost cost =
        exportCost(network, stored.design, schedule ? ExportFormat::Lattigo : format);
    if (!certificate.error) {
      console.remark(fmt::format("{} is {}not certified; the export says so.", stored.name,
                                 certificate.measuredError ? "measured, " : ""));
    }
    if (const auto warning = heldOutWarning(origin))
      console.remark(
          fmt::format("Warning: {} Such inputs give garbage; the export says so.", *warning));
    if (const int planned = designCost(network, stored.design).depth; cost.depth > planned) {
      console.remark(
          fmt::format("{} takes {} levels in the library that it was made for, and {} in "
                      "this one. `design --backend {}` plans for this one.",
                      stored.name, planned, cost.depth, optionName(format)));
    }
    console.print(fmt::format("Wrote {}: {} levels in activations, {} with the linear layers.",
                              out_.string(), cost.depth, cost.depthWithLinear));
    if (schedule)
      console.print(describeSchedule(*schedule) + "\nIts README.md says how to run it.");
    console.writeReport(exportReport(stored, optionName(target_), certificate, cost,
                                     schedule ? &*schedule : nullptr));
    return ExitStatus::Done;
  }

 private:
  struct Checked {
    Inputs inputs;
    std::optional<double> error;     ///< Empty if the design is not certified,
    std::string doubt;               ///< and then this says why.
    std::optional<Verdict> verdict;  ///< If it was proven again.
  };

  void requireUsableFlags(const StoredDesign& stored) const {
    if (target_ != Target::Program) {
      if (allowSamples_ || tolerance_)
        refuse("--allow-samples and --delta-y apply only to --format program.");
      return;
    }
    if (hasRecordedBox(stored)) return;
    const bool hasSamples = inputs_.givesSamples() || inputs_.givesExample();
    // A design of version 1 does not record the box of a VNN-LIB file.
    const bool isOneBox = stored.samplesAreBoxes && stored.sampleLimit == 1;
    if (hasSamples && (allowSamples_ || (isOneBox && inputs_.givesSamples()))) return;
    refuse(
        "{} records no box, so a client could not tell whether an input is in range. Design with "
        "--every-input or --box, or else give the design's samples{}.",
        stored.name, isOneBox ? "" : " and --allow-samples");
  }

  /// Empty if interrupted.
  std::optional<encryption::Schedule> writeProgram(Console& console, const StoredDesign& stored,
                                                   const Checked& checked,
                                                   const DesignOrigin& origin,
                                                   const ExportCertificate& certificate) const {
    const Network& network = *checked.inputs.network;
    requireExportable(network, stored.design);
    const ProgramSource source{
        network, stored.design, {*checked.inputs.samples, &checked.verdict.value()},
        origin,  certificate,   tolerance_};
    std::optional<encryption::Schedule> schedule =
        planProgram(source, console.control("Planning").stop);
    if (!schedule) return std::nullopt;
    for (const std::string& name : exportProgram(out_, source, *schedule))
      console.remark(fmt::format("{} was edited, and is kept as it is.", (out_ / name).string()));
    return schedule;
  }

  /// Empty if interrupted.
  std::optional<Checked> proveOnSamples(const StoredDesign& stored, Console& console) {
    inputs_.readAsRecorded(stored.sampleLimit, stored.reading);
    const Inputs inputs = inputs_.load(console);
    const std::optional<Verdict> verdict =
        verifyStored(*inputs.network, *inputs.samples, stored, console.control("Proving, samples"));
    if (!verdict) return std::nullopt;
    return makeChecked(inputs, *verdict);
  }

  static Checked makeChecked(const Inputs& inputs, const Verdict& verdict) {
    return {inputs, verdict.holds ? verdict.provenError : std::nullopt, verdict.failure, verdict};
  }

  /// Proves the recorded box again, or else compares the proof's digest. Empty if interrupted.
  std::optional<Checked> checkWithoutSamples(const StoredDesign& stored, Console& console) {
    inputs_.readLike(stored.reading);
    Inputs inputs{inputs_.networkSources()};
    readInput(inputs, InputRole::Network);
    // Without the samples, only the digest tells whether they were entries of a fixed batch.
    if (weightsDigest(*inputs.network) != stored.weightsSha256) {
      if (auto entry = batchEntry(*inputs.network))
        inputs.network = std::make_shared<const Network>(std::move(*entry));
    }
    requireMadeFor(stored, *inputs.network);
    console.showNotes(inputs.network->source);
    if (hasRecordedBox(stored)) {
      std::optional<ProvenBox> proven =
          proveRecordedBox(*inputs.network, stored, console.control("Proving"));
      if (!proven) return std::nullopt;
      inputs.samples = std::make_shared<const Samples>(std::move(proven->box));
      return makeChecked(inputs, proven->verdict);
    }
    if (!stored.claims.certified) return Checked{inputs, std::nullopt, "It is not certified."};
    if (const std::optional<double> error = vouchedError(stored)) return Checked{inputs, error};
    const std::string cause = stored.claims.proofSha256.empty()
                                  ? "It has no digest of its proof"
                                  : "It has changed since it was proven";
    return Checked{inputs, std::nullopt, cause + "; give its samples too, to prove it again."};
  }

  std::filesystem::path design_;
  InputFlags inputs_;
  Target target_ = Target::Onnx;
  std::filesystem::path out_;
  bool allowUncertified_ = false;
  bool allowSamples_ = false;
  std::optional<double> tolerance_;
};

}  // namespace

const CommandEntry kExport = entryOf<ExportCommand>(
    "export", "Write a design as ONNX, for OpenFHE or Lattigo, or as an encrypted program",
    "design.json network.onnx --format openfhe --out design.h");

}  // namespace ligar::cli
