#include "core/study/program_export.h"

#include "core/encryption/schedule_file.h"
#include "core/encryption/simulation.h"
#include "core/export/encryption_text.h"
#include "core/export/fhe/source_text.h"
#include "core/study/embedded_files.h"
#include "core/study/generated_directory.h"
#include "core/support/files.h"

namespace ligar {
namespace {

constexpr const char* kManifestName = "client/manifest.json";

constexpr std::string_view kProgramReadme = R"(# A network under CKKS

`client/` goes to whoever has the samples, and `server/` to whoever may know the weights. Each is a complete Go module,
with a README of its own. To try both here, with Go 1.24 or later:

```sh
go -C client build -o network . && go -C server build -o network .
cd client
./network keygen
./network encrypt samples.csv inputs.bin
../server/network -model ../server -keys keys/public evaluate inputs.bin outputs.bin
./network decrypt outputs.bin results.csv
```

{schedule}

{inputRule}

The noise of CKKS is estimated at {noise:.1e} in an output, and `decrypt` rounds to multiples of {precision:g}.
Neither is part of the error below, and the noise is not proven.

## The polynomials

{description})";

/// It must not depend on the weights.
constexpr std::string_view kClientReadme = R"(# The client of a network under CKKS

It needs Go 1.24 or later.

```sh
go build -o network .
./network keygen                            # once; send keys/public/ to the server
./network encrypt samples.csv inputs.bin    # send inputs.bin to the server
./network decrypt outputs.bin results.csv
```

Each row of `samples.csv` is a sample of {inputs} numbers, and each row of `results.csv` has {outputs}.
For other formats, use `ligar encrypt . SAMPLES --out inputs.bin`.
{inputUnits}
{inputRule}

Never share `keys/secret.key`. Do not show the server decrypted results either: `decrypt` rounds the noise away,
which makes it harder to recover the secret key from them but is no proof against it.
)";

constexpr std::string_view kServerReadme = R"(# The server of a network under CKKS

It needs Go 1.24 or later, and the client's directory `keys/public/`, copied here as `keys/`.

```sh
go build -o network .
./network evaluate inputs.bin outputs.bin
```

It takes an estimated {memory:.1f} GB. Set `GOMEMLIMIT={mebibytes:.0f}MiB`, or Go may take twice that.
`schedule.json` and `weights.bin` hold the whole network.
)";

std::string_view describeInputRule(const encryption::Circuit& circuit) {
  if (!circuit.box.empty()) return "`encrypt` refuses a sample outside the design's box.";
  return "`encrypt` CANNOT CHECK that a certificate covers a sample. One that is out of range "
         "gives a wrong result,\nand can corrupt its whole batch.";
}

std::string formatProgramReadme(const ProgramSource& source, const encryption::Schedule& schedule) {
  const DesignCost cost = exportCost(source.network, source.design, ExportFormat::Lattigo);
  const std::string description =
      exportDescription(source.network, source.design, cost, source.certificate, {});
  return fmt::format(kProgramReadme, fmt::arg("schedule", describeSchedule(schedule)),
                     fmt::arg("inputRule", describeInputRule(schedule.circuit)),
                     fmt::arg("noise", schedule.noise),
                     fmt::arg("precision", schedule.outputPrecision()),
                     // Indented, so that no name in it is read as Markdown.
                     fmt::arg("description", prefixedLines(description, "    ")));
}

std::string formatClientReadme(const ProgramSource& source, const encryption::Schedule& schedule) {
  return fmt::format(kClientReadme, fmt::arg("inputs", source.network.inputSize()),
                     fmt::arg("outputs", source.network.outputSize()),
                     fmt::arg("inputUnits", describeInputUnits(source.origin)),
                     fmt::arg("inputRule", describeInputRule(schedule.circuit)));
}

std::string formatServerReadme(const encryption::Schedule& schedule) {
  const double bytes = encryption::estimateCost(schedule, {}).peakBytes();
  return fmt::format(kServerReadme, fmt::arg("memory", bytes / 1e9),
                     fmt::arg("mebibytes", bytes / (1 << 20)));
}

}  // namespace

void requireProgramDirectory(const std::filesystem::path& directory) {
  std::error_code ignored;
  if (!exists(directory, ignored))
    return requireWritable(directory.has_filename() ? directory : directory.parent_path());
  if (!is_directory(directory, ignored))
    refuse("{} is a file, and a program needs a directory.", directory.string());
  if (!is_empty(directory, ignored) && !isGeneratedFile(directory, kManifestName)) {
    refuse("{} holds other files. Name a new or empty directory for the program.",
           directory.string());
  }
  requireWritable(directory / "SHA256SUMS");
}

std::optional<encryption::Schedule> planProgram(const ProgramSource& source,
                                                const std::stop_token& stop) {
  using namespace encryption;
  const ExportCertificate& certificate = source.certificate;
  ErrorBudget budget =
      budgetOf(source.design, certificate.error ? certificate.error : certificate.measuredError);
  budget.tolerance = source.tolerance.value_or(budget.tolerance);
  Circuit circuit = circuitOf(source.network, source.design, source.proof);
  if (circuit.box.empty())
    circuit.noisiestInput = selectNoisiestInput(circuit, source.proof.samples.values, stop);
  std::optional<Schedule> schedule = planSchedule(circuit, {budget}, stop);
  if (schedule) requireNoiseFits(*schedule);
  return schedule;
}

std::vector<std::string> exportProgram(const std::filesystem::path& directory,
                                       const ProgramSource& source,
                                       const encryption::Schedule& schedule) {
  requireProgramDirectory(directory);
  const std::filesystem::path keyDirectory = directory / "client" / "keys";
  if (std::error_code ignored; exists(keyDirectory, ignored) &&
                               !hasSameKeys(readIfPresent(directory / kManifestName), schedule)) {
    refuse(
        "{} holds keys for other CKKS parameters or rotations. Move it, or name another directory.",
        keyDirectory.string());
  }
  const Network& network = source.network;
  const InputReading& reading = source.origin.reading;
  const std::string manifest = formatManifest(
      schedule, {network.inputShape, network.outputSize(), network.takesBytes, network.classes,
                 reading.scale, reading.labelColumn, reading.channelsLast});
  const encryption::ScheduleFiles serverFiles = scheduleFiles(schedule);
  const std::string programReadme = formatProgramReadme(source, schedule);
  const std::string clientReadme = formatClientReadme(source, schedule);
  const std::string serverReadme = formatServerReadme(schedule);
  std::vector<GeneratedFile> files{{"README.md", programReadme},
                                   {"client/README.md", clientReadme},
                                   {"server/README.md", serverReadme},
                                   {kManifestName, manifest, false},
                                   {"server/schedule.json", serverFiles.json, false},
                                   {"server/weights.bin", serverFiles.weights, false}};
  for (const char* half : {"client", "server"}) {
    for (const std::string_view name : engineSourceNames())
      files.push_back({fmt::format("{}/{}", half, name), embeddedFile(name)});
  }
  return writeGeneratedFiles(directory, files);
}

}  // namespace ligar
