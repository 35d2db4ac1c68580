#pragma once

#include <filesystem>

#include "core/encryption/schedule.h"

// The files that the Go program reads. app/ckks/manifest.go and schedule.go describe them.
namespace ligar::encryption {

/// The server's files.
struct ScheduleFiles {
  std::string json;  ///< On one line.
  std::string weights;
};

ScheduleFiles scheduleFiles(const Schedule& schedule);

/// How `ligar encrypt` reads samples: the network's interface, and the design's SampleOptions.
struct SampleFormat {
  std::vector<std::size_t> inputShape;
  std::size_t outputSize = 0;
  bool takesBytes = false;
  std::vector<std::string> classes;
  std::optional<double> scale;
  std::optional<std::string> labelColumn;
  bool channelsLast = false;
};

/// The client's manifest.json. Only its CKKS parameters depend on the weights.
std::string formatManifest(const Schedule& schedule, const SampleFormat& format);

/// Throws InputError, naming the file, if it is not a manifest.
SampleFormat readSampleFormat(const std::filesystem::path& manifestPath);

/// Whether keys for the manifest with this text also work for `schedule`.
bool hasSameKeys(std::string_view manifestText, const Schedule& schedule);

}  // namespace ligar::encryption
