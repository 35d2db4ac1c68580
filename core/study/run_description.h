#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/export/reports/table.h"
#include "core/study/run.h"

namespace ligar {

/// A file's name, digest and notes under a key, such as "network".
void describeSource(ExportParameters& parameters, const std::string& key, const Provenance& source);

/// Those options that a budget does not have, as plain text.
std::string describeDesignChoices(const DesignOptions& options);

/// The inputs with their digests, and each run's parameters and covered samples.
ExportParameters describeRuns(const Network& network, const Samples& samples,
                              std::span<const Run> runs);

/// Plain text for each run: the user's name, or else the parameters in which the runs differ.
std::vector<std::string> runLabels(std::span<const Run> runs);

}  // namespace ligar
