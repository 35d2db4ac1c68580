#pragma once

#include <filesystem>

#include "core/encryption/schedule.h"
#include "core/export/export_statement.h"

// `export --format program`: client/ and server/, each with the sources of app/ckks and a README.
namespace ligar {

/// Throws InputError unless the directory is new, empty or an earlier export.
void requireProgramDirectory(const std::filesystem::path& directory);

/// A design, with all that its program says of it.
struct ProgramSource {
  const Network& network;
  const Design& design;
  encryption::Proof proof;
  const DesignOrigin& origin;
  const ExportCertificate& certificate;
  std::optional<double> tolerance;  ///< Replaces the design's δy.
};

/// For as many samples as a ciphertext holds. Empty if stopped. Throws InputError, also if the
/// estimated noise does not fit within δy.
std::optional<encryption::Schedule> planProgram(const ProgramSource& source,
                                                const std::stop_token& stop = {});

/// Returns the names of the edited files that it kept. Throws InputError, and then leaves the
/// directory as it was.
std::vector<std::string> exportProgram(const std::filesystem::path& directory,
                                       const ProgramSource& source,
                                       const encryption::Schedule& schedule);

}  // namespace ligar
