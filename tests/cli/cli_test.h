#pragma once

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "core/network/network.h"
#include "core/network/samples.h"
#include "tests/support/ligar_process.h"

namespace ligar::test {

/// A small network and its samples, as files.
class CliTest : public testing::Test {
 protected:
  CliTest();

  /// Writes a file in the scratch folder, and returns its path.
  std::string write(const std::string& name, std::string_view bytes) const;

  ScratchFolder folder_;
  Network network_;  ///< As the program reads it: 3 inputs, layers of 6 and 5, 2 outputs.
  Samples samples_;  ///< 12 of them.
  std::string networkFile_;
  std::string samplesFile_;
};

/// Runs with `--json -`, expects the status, and parses all of standard output.
nlohmann::json runForJson(const Arguments& arguments, int status = 0);

/// Expects exit status 2, no results, and a message that holds each of the phrases.
void expectRefusal(const Arguments& arguments, const std::vector<std::string>& phrases);

}  // namespace ligar::test
