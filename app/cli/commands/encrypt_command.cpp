#include <fmt/core.h>

#include "app/cli/commands/command.h"
#include "app/cli/flags/input_flags.h"
#include "core/encryption/engine.h"
#include "core/encryption/schedule_file.h"
#include "core/export/reports/design_reports.h"
#include "core/support/prose.h"
#include "core/support/refusal.h"

namespace ligar::cli {
namespace {

class EncryptCommand final : public Command {
 public:
  void declare(Flags& flags) override {
    flags
        .custom("CLIENT", "DIRECTORY", "The directory client/ of an exported program",
                [this](const std::string& text) { paths_.clientDirectory = text; })
        .required();
    flags.path("SAMPLES", paths_.samples, "NPY, NPZ, IDX, a table or images").required();
    flags.outputPath("--out", paths_.output, "Write the ciphertexts for the server").required();
    flags.custom("--keys", "DIRECTORY",
                 "Where keygen wrote the keys, if not in CLIENT/keys or ./keys",
                 [this](const std::string& text) { paths_.keyDirectory = text; });
    declareSampleOptions(flags, options_);
  }

  ExitStatus run(Console& console) override {
    const Samples samples = readClientSamples(console);
    if (paths_.keyDirectory.empty()) {
      const std::filesystem::path inClient = paths_.clientDirectory / "keys";
      paths_.keyDirectory =
          exists(inClient) || !std::filesystem::exists("keys") ? inClient : "keys";
    }
    if (!is_directory(paths_.keyDirectory)) {
      refuse("{} does not exist. Run the client's keygen first, or give --keys.",
             paths_.keyDirectory.string());
    }
    if (!encryptSamples(paths_, samples.values, console.control("Encrypting").stop))
      return ExitStatus::Interrupted;
    console.print(fmt::format("Wrote {}: {} of {}.", paths_.output.string(),
                              counted(samples.size(), "encrypted sample"), samples.source.name));
    console.writeReport(formatEncryptReport(samples, file_size(paths_.output)));
    return ExitStatus::Done;
  }

 private:
  /// Reads them as `eval --design` would, for a network with the manifest's interface.
  Samples readClientSamples(Console& console) const {
    const std::filesystem::path manifestPath = paths_.clientDirectory / "manifest.json";
    if (!exists(manifestPath)) {
      refuse("{} does not exist. Name the directory client/ of `ligar export --format program`.",
             manifestPath.string());
    }
    const encryption::SampleFormat format = encryption::readSampleFormat(manifestPath);
    const Network network{.inputShape = format.inputShape,
                          .output = {.bias = std::vector<double>(format.outputSize)},
                          .source = {"the exported network"},
                          .classes = format.classes,
                          .takesBytes = format.takesBytes};
    SampleOptions options = options_;
    if (!options.scale) options.scale = format.scale;
    if (!options.labelColumn) options.labelColumn = format.labelColumn;
    options.channelsLast = options.channelsLast || format.channelsLast;
    Samples samples = readSamplesFor(network, paths_.samples, options);
    requireMatching(network, samples);
    if (!samples.radii.empty())
      refuse("{}: holds boxes, but only samples can be encrypted.", samples.source.name);
    // Without the weights, no accuracy can be checked.
    samples.labels.clear();
    showSampleWarnings(samples, checkSamples(network, samples), console);
    return samples;
  }

  encryption::EncryptionPaths paths_;
  SampleOptions options_;
};

}  // namespace

const CommandEntry kEncrypt =
    entryOf<EncryptCommand>("encrypt", "Encrypt samples of any format for an exported program",
                            "program/client images.npy --out inputs.bin");

}  // namespace ligar::cli
