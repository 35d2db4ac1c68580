// Cases that run a whole network under CKKS at 128 bits, on two threads and with the keys.
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/export/npy_writer.h"
#include "core/support/files.h"
#include "tests/bench/benchmark.h"
#include "tests/support/ligar_process.h"
#include "tests/support/random_network.h"

namespace ligar::bench {
namespace {

using test::Arguments;
using test::operator+;

std::string mustRun(const Arguments& arguments) {
  const test::Outcome outcome = test::runLigar(arguments + Arguments{"--threads=2"});
  if (outcome.status != 0) throw std::runtime_error(outcome.err);
  return outcome.out;
}

Measurement measureEncrypted(const Arguments& inputs) {
  nlohmann::json run;
  const double seconds = secondsOf([&] {
    run = nlohmann::json::parse(
        mustRun(Arguments{"eval", "--encrypted", "--json=-"} + inputs))["encryption"];
  });
  const auto number = [&](const char* key) { return run.at(key).get<double>(); };
  if (number("error") > 0.01) throw std::runtime_error("δy is exceeded: " + run.dump());
  return {
      seconds, number("bytes") / 1e6,
      fmt::format("2^{}, {} bits, {} levels, {} rotations, {} bootstraps; {:.1f} s with {:.1f} for "
                  "keys, estimated {:.1f} s and {:.0f} MB; noise {:.1e}, estimated {:.1e}; "
                  "error {:.1e}",
                  number("log_ring"), number("log_modulus"), number("levels"), number("rotations"),
                  number("bootstraps"), number("seconds"), number("key_seconds"),
                  number("estimated_seconds"), number("estimated_bytes") / 1e6, number("noise"),
                  number("estimated_noise"), number("error"))};
}

Measurement measureDesign(const Arguments& network, const Arguments& scope,
                          const Arguments& samples) {
  const test::ScratchFolder folder;
  const std::string design = folder / "design.json";
  mustRun(Arguments{"design", "--json", design} + network + scope);
  return measureEncrypted(network + samples + Arguments{"--design", design});
}

Measurement onTunedExample(int images) {
  return measureDesign({"--example=fashion-tuned"}, {"--every-input"},
                       {"--limit", std::to_string(images)});
}

/// No samples come with it, so these are drawn from all over its box.
Measurement onHeloc() {
  const test::ScratchFolder folder;
  test::Random random(1);
  Matrix samples(512, 23);
  for (double& value : samples.values()) value = test::uniform(random, 0, 1);
  writeFile(folder / "samples.npy", toNpy(samples));
  return measureDesign({test::sharedData("../benchmarks/heloc.onnx")}, {"--box=0:1"},
                       {folder / "samples.npy"});
}

Measurement onMnist() {
  return measureDesign({test::sharedData("../benchmarks/mnist_256x4_1e4.onnx")}, {"--box=0:1"},
                       {test::sharedData("mnist/train-1000-images.npy"), "--limit=4"});
}

/// One image, through a new network of the tuned example's shape.
Measurement onTrained(const std::string& model) {
  const test::ScratchFolder folder;
  const std::string data = "/usr/share/datasets/fashion-mnist/";
  const std::string images = data + "t10k-images-idx3-ubyte.gz";
  const std::string network = folder / "model.onnx";
  mustRun({"train", "--model", model, "--width=128", "--depth=3", "--epochs=5", "--out", network,
           "--images", data + "train-images-idx3-ubyte.gz", "--labels",
           data + "train-labels-idx1-ubyte.gz", "--test-images", images, "--test-labels",
           data + "t10k-labels-idx1-ubyte.gz"});
  if (model == "uld-mlp") return measureEncrypted({network, images, "--limit=1"});
  return measureDesign({network}, {"--box=0:1"}, {images, "--limit=1"});
}

const Registration kEncrypted({
    {"encrypted fashion-tuned, 16 images", 60, 8000, [] { return onTunedExample(16); }},
    {"encrypted heloc, 512 samples", 90, 6000, onHeloc},
    {"encrypted mnist_256x4_1e4, 4 images", 400, 12000, onMnist},
    {"encrypted latency, converted", {}, {}, [] { return onTrained("relu-mlp"); }},
    {"encrypted latency, tuned", {}, {}, [] { return onTunedExample(1); }},
    {"encrypted latency, uld-mlp", {}, {}, [] { return onTrained("uld-mlp"); }},
});

}  // namespace
}  // namespace ligar::bench
