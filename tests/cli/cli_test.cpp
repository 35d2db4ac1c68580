#include "tests/cli/cli_test.h"

#include "core/export/npy_writer.h"
#include "core/import/network_file.h"
#include "core/support/files.h"
#include "tests/support/onnx_writer.h"
#include "tests/support/random_network.h"

namespace ligar::test {

CliTest::CliTest() {
  Random random(1);
  networkFile_ = write("net.onnx", toOnnx(randomNetwork(random, {{3, 6, 5, 2}})));
  network_ = readNetwork(networkFile_);
  samples_ = randomSamples(random, 12, 3);
  samplesFile_ = write("samples.npy", toNpy(samples_.values));
}

std::string CliTest::write(const std::string& name, std::string_view bytes) const {
  writeFile(folder_ / name, bytes);
  return folder_ / name;
}

nlohmann::json runForJson(const Arguments& arguments, int status) {
  const Outcome outcome = runLigar(arguments + Arguments{"--json", "-"});
  EXPECT_EQ(outcome.status, status) << outcome.err;
  return nlohmann::json::parse(outcome.out);
}

void expectRefusal(const Arguments& arguments, const std::vector<std::string>& phrases) {
  SCOPED_TRACE(testing::PrintToString(arguments));
  const Outcome outcome = runLigar(arguments);
  EXPECT_EQ(outcome.status, 2);
  EXPECT_EQ(outcome.out, "");
  for (const std::string& phrase : phrases) EXPECT_THAT(outcome.err, testing::HasSubstr(phrase));
}

}  // namespace ligar::test
