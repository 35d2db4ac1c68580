// Cases that run the real program on two threads, process start included.
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/design/search_effort.h"
#include "core/export/npy_writer.h"
#include "core/import/network_file.h"
#include "core/import/sample_file.h"
#include "core/numeric/parallel.h"
#include "core/support/files.h"
#include "tests/bench/command_case.h"

namespace ligar::bench {
namespace {

using nlohmann::json;
using test::Arguments;
using test::operator+;

Arguments onPaperData(const std::string& name) {
  return {name, test::sharedData("networks/mnist-net_256x6.onnx"),
          test::sharedData("mnist/train-1000-images.npy")};
}

std::string stableCounts(const json& report) {
  std::string text = "stable";
  for (const json& layer : report.at("layers")) text += " " + layer.at("stable").dump();
  return text;
}

std::string totalDegree(const json& report) {
  return fmt::format("total degree {:.4g} in {} iterations",
                     report.at("total_degree").get<double>(), report.at("iterations").size());
}

std::string provenError(const json& report) {
  return fmt::format("error {:.5g}", report.at("error_upper").get<double>());
}

std::string longestPath(const json& report) {
  return report.at("depth").dump() + " levels";
}

std::string designDepth(const json& report) {
  const json& holdout = report.at("holdout");
  return fmt::format("{} levels, {} escaped, {} exceeded", report.at("depth").dump(),
                     holdout.at("escaped").dump(), holdout.at("exceeded").dump());
}

Case onePass(const std::string& radius, double targetSeconds) {
  const Arguments flags{"--ranges=fastlin", "--lipschitz=interval", "--delta-eps=1e-6",
                        "--delta-x=" + radius};
  return {"bounds fastlin/interval, δx = " + radius, targetSeconds, std::nullopt,
          command(onPaperData("bounds") + flags, stableCounts)};
}

Case firstHundred(const std::string& method, const std::string& radius,
                  const Arguments& more = {}) {
  const Arguments flags =
      Arguments{"--method=" + method, "--limit=100", "--delta-x=" + radius} + more;
  return {fmt::format("100 samples, {}, δx = {} {}", method, radius, fmt::join(more, " ")),
          std::nullopt, std::nullopt, command(onPaperData("allocate") + flags, totalDegree)};
}

Case tightBudget(const std::string& radius, double targetSeconds) {
  return {"allocate tight, δx = " + radius, targetSeconds, 500,
          command(onPaperData("allocate") + Arguments{"--delta-x=" + radius}, totalDegree)};
}

// The test set serves both sizes, so that the ratio of the times shows how the work scales.
Case testImages(const std::string& count) {
  const Arguments arguments{"allocate", test::sharedData("networks/mnist-net_256x6.onnx"),
                            test::sharedData("mnist/t10k-images-idx3-ubyte.gz"), "--limit=" + count,
                            "--delta-x=0.001"};
  return {"allocate tight, δx = 0.001, " + count + " test images", std::nullopt, 500,
          command(arguments, totalDegree)};
}

// Only eight images come with these networks, so the hundred are shifted blends of two of them.
Case convolutional(const std::string& commandName, const std::string& network,
                   double targetSeconds) {
  const auto measure = [commandName, network] {
    const Matrix images =
        readSamples(test::sharedData("networks/" + network + ".inputs.npy")).values;
    Matrix blends(100, images.columns());
    for (std::size_t row = 0; row < blends.rows(); ++row) {
      for (std::size_t i = 0; i < blends.columns(); ++i) {
        blends(row, i) = 0.7 * images(row % images.rows(), (i + row / 8) % images.columns()) +
                         0.3 * images(row / 13, i);
      }
    }
    const test::ScratchFolder folder;
    writeFile(folder / "blends.npy", toNpy(blends));
    return command(
        {commandName, test::sharedData("networks/" + network + ".onnx"), folder / "blends.npy"},
        commandName == "design" ? longestPath : totalDegree)();
  };
  return {commandName + " " + network + ", 100 samples", targetSeconds, 2048, measure};
}

std::string boxErrors(const json& report) {
  return fmt::format("error {:.4g}, worst found {:.3g}", report.at("certified_error").get<double>(),
                     report.at("worst_found_error").get<double>());
}

std::string verifiedError(const json& report) {
  return fmt::format("error {:.4g}", report.at("certified_error").get<double>());
}

/// The first design, the refined one and its proof, with eight levels a layer.
std::vector<Case> wholeBox(const std::filesystem::path& file, const std::string& box, int layers) {
  const std::string network = test::sharedData(file);
  const Arguments design{"design", network, "--box=" + box, "--delta-eps=1e12",
                         fmt::format("--depth={}", 8 * layers)};
  const auto first = [=] {
    // The window shows it, but no command stops there.
    Measurement measured;
    measured.seconds = secondsOf([&] {
      setThreadCount(2);
      const Network read = readNetwork(network);
      std::stop_source source;
      const auto stop = [&](const DesignResult& result) {
        measured.merit = fmt::format("error {:.4g}", result.verdict.provenError.value());
        source.request_stop();
      };
      searchDesign(read, boxSamples(read, box), {.errorLimit = 1e12, .depthLimit = 8 * layers},
                   {.onCertified = stop}, {source.get_token()});
    });
    return measured;
  };
  const auto verify = [=] {
    const test::ScratchFolder folder;
    test::runLigar(design + Arguments{"--json", folder / "design.json"});
    return command({"verify", folder / "design.json", network}, verifiedError)();
  };
  const std::string name = "whole box, " + file.stem().string();
  return {{name + ", refined", 30, 500, command(design, boxErrors)},
          {name + ", verify", 5, 500, verify},
          {name + ", first", 2, std::nullopt, first}};
}

Case remez(const std::string& degree) {
  return {"remez, degree " + degree, std::nullopt, std::nullopt,
          command({"remez", "--lower=-1", "--upper=3", "--degree", degree}, provenError)};
}

const Registration kCases({
    onePass("0", 1),
    onePass("0.001", 2.2),
    onePass("0.01", 4),
    onePass("0.1", 16),
    {"allocate paper, δx = 0", 150, 500,
     command(onPaperData("allocate") + Arguments{"--method=paper"}, totalDegree)},
    firstHundred("paper", "0"),
    firstHundred("paper", "0.001"),
    firstHundred("paper", "0.01"),
    firstHundred("paper", "0.1"),
    tightBudget("0", 0.7),
    tightBudget("0.001", 4),
    tightBudget("0.01", 8),
    testImages("1000"),
    testImages("10000"),
    firstHundred("tight", "0"),
    firstHundred("tight", "0.001"),
    firstHundred("tight", "0.003"),
    firstHundred("tight", "0.003", {"--coverage=0.95"}),
    firstHundred("tight", "0.005"),
    firstHundred("tight", "0.01"),
    firstHundred("tight", "0.01", {"--clip=0:1"}),
    convolutional("allocate", "cifar_base_kw", 10),
    convolutional("design", "cifar_base_kw", 10),
    convolutional("allocate", "resnet_2b", 30),
    convolutional("design", "resnet_2b", 8),
    remez("100"),
    remez("1000"),
    {"composite, depth 35", 1, std::nullopt, command({"composite", "--depth=35"}, provenError)},
    {"composite, depth 35, degree 127", 1, std::nullopt,
     command({"composite", "--depth=35", "--max-degree=127"}, provenError)},
    {"composite, depth 35, classic form", 1, std::nullopt,
     command({"composite", "--depth=35", "--form=classic"}, provenError)},
    {"design fashion, degree 127", 1, std::nullopt,
     command({"design", "--example=fashion", "--max-degree=127"}, longestPath)},
    {"design fashion, degree 127, classic form", 1, std::nullopt,
     command({"design", "--example=fashion", "--max-degree=127", "--form=classic"}, longestPath)},
    {"design, δx = 0, 10000 held out, classic form", 10, 500,
     command(onPaperData("design") + Arguments{"--form=classic", "--holdout",
                                               test::sharedData("mnist/t10k-images-idx3-ubyte.gz")},
             designDepth)},
    {"design, δx = 0, 10000 held out", 10, 500,
     command(onPaperData("design") +
                 Arguments{"--holdout", test::sharedData("mnist/t10k-images-idx3-ubyte.gz")},
             designDepth)},
});

const std::array kWholeBoxes{Registration(wholeBox("../benchmarks/heloc.onnx", "0:1", 2)),
                             Registration(wholeBox("../benchmarks/har_1e4.onnx", "-1:1", 1)),
                             Registration(wholeBox("../benchmarks/mnist_256x4_1e4.onnx", "0:1", 4)),
                             Registration(wholeBox("../benchmarks/mnist_256x6_2e5.onnx", "0:1", 6)),
                             Registration(wholeBox("networks/mnist-net_256x6.onnx", "0:1", 6))};

}  // namespace
}  // namespace ligar::bench
