// Cases that train on two threads. They need Debian's dataset-fashion-mnist.
#include <fmt/format.h>
#include <limits>
#include <nlohmann/json.hpp>

#include "tests/bench/benchmark.h"
#include "tests/support/ligar_process.h"

namespace ligar::bench {
namespace {

using nlohmann::json;
using test::Arguments;
using test::operator+;

constexpr int kFashionEpochs = 5;

Arguments fashionFiles() {
  const std::string folder = "/usr/share/datasets/fashion-mnist/";
  return {"--images=" + folder + "train-images-idx3-ubyte.gz",
          "--labels=" + folder + "train-labels-idx1-ubyte.gz",
          "--test-images=" + folder + "t10k-images-idx3-ubyte.gz",
          "--test-labels=" + folder + "t10k-labels-idx1-ubyte.gz"};
}

Arguments onFashion() {
  return fashionFiles() + Arguments{"--epochs=" + std::to_string(kFashionEpochs)};
}

/// MNIST's 10,000 test images serve for training, and 1000 of its training images for the test.
Arguments smallMnistFiles() {
  return {"--images",      test::sharedData("mnist/t10k-images-idx3-ubyte.gz"),
          "--labels",      test::sharedData("mnist/t10k-labels-idx1-ubyte.gz"),
          "--test-images", test::sharedData("mnist/train-1000-images.npy"),
          "--test-labels", test::sharedData("mnist/train-1000-labels.npy")};
}

/// The accuracy, and the largest v on the test set after the last epoch.
std::string meritOf(const json& report) {
  double largest = 0;
  for (const json& norm : report.at("epochs").back().at("norms")) {
    const json& v = norm.at("largest_v");
    largest =
        std::max(largest, v.is_null() ? std::numeric_limits<double>::infinity() : v.get<double>());
  }
  return fmt::format("{:.2f}%{}", 100 * report.at("test_accuracy").get<double>(),
                     largest > 0 ? fmt::format(" (v ≤ {:.3g})", largest) : "");
}

/// The time is the mean of a whole run, with reading and writing, divided by `parts`.
std::function<Measurement()> training(const Arguments& arguments, int seeds, int parts) {
  return [=] {
    const test::ScratchFolder folder;
    Measurement measurement;
    for (int seed = 0; seed < seeds; ++seed) {
      const Arguments flags{"--threads=2",        "--json=-", "--seed",
                            std::to_string(seed), "--out",    folder / "model.onnx"};
      test::Outcome outcome;
      const auto run = [&] { outcome = test::runLigar(Arguments{"train"} + arguments + flags); };
      measurement.seconds += secondsOf(run) / seeds / parts;
      measurement.peakMegabytes =
          std::max(measurement.peakMegabytes.value_or(0), outcome.peakMegabytes);
      const bool diverged = outcome.err.find("diverged") != std::string::npos;
      if (outcome.status != 0 && !diverged) throw std::runtime_error(outcome.err);
      measurement.merit +=
          (seed > 0 ? ", " : "") + (diverged ? "diverged" : meritOf(json::parse(outcome.out)));
    }
    return measurement;
  };
}

std::vector<Case> trainingCases() {
  std::vector<Case> cases;
  for (const auto& [shape, epochSeconds] : {std::pair{"mlp", 3}, {"cnn", 25}, {"vit", 15}}) {
    const std::string uld = std::string("uld-") + shape;
    const std::string ordinary = std::string("ordinary-") + shape;
    cases.push_back({"train epoch, " + uld, epochSeconds, 1000,
                     training(onFashion() + Arguments{"--model", uld}, 3, kFashionEpochs)});
    cases.push_back({"train epoch, " + ordinary, std::nullopt, std::nullopt,
                     training(onFashion() + Arguments{"--model", ordinary}, 3, kFashionEpochs)});
    cases.push_back({"train on small MNIST, " + uld, 180, 1000,
                     training(smallMnistFiles() + Arguments{"--epochs=8", "--model", uld}, 1, 1)});
  }
  return cases;
}

std::vector<Case> ablationCases() {
  const std::vector<Arguments> models{
      {"--model=uld-mlp"}, {"--model=uld-mlp", "--depth=12", "--width=128"}, {"--model=uld-vit"}};
  const std::vector<Arguments> settings{{"--lambda2=0.1"},
                                        {"--lambda2=0"},
                                        {"--lambda1=0.01", "--lambda2=0"},
                                        {"--lambda1=0.01"},
                                        {"--norm-axis=batch"}};
  std::vector<Case> cases;
  for (const Arguments& model : models) {
    for (const Arguments& setting : settings) {
      cases.push_back({fmt::format("ablation epoch, {}", fmt::join(model + setting, " ")),
                       std::nullopt, std::nullopt,
                       training(onFashion() + model + setting, 1, kFashionEpochs)});
    }
  }
  return cases;
}

/// The time is that of the slowest seed. Without a network, each seed trains its own first.
std::function<Measurement()> tuning(const Arguments& network, const Arguments& data, int levels,
                                    int seeds) {
  return [=] {
    const test::ScratchFolder folder;
    Measurement measurement;
    for (int seed = 0; seed < seeds; ++seed) {
      const Arguments common = data + Arguments{"--threads=2", "--seed", std::to_string(seed)};
      const Arguments own{folder / "original.onnx"};
      if (network.empty())
        test::runLigar(Arguments{"train", "--width=128", "--epochs=10", "--out"} + own + common);
      const Arguments flags{"--every-input", "--levels", std::to_string(levels),
                            "--json=-",      "--out",    folder / "tuned.onnx"};
      test::Outcome outcome;
      const double seconds = secondsOf([&] {
        outcome =
            test::runLigar(Arguments{"tune"} + (network.empty() ? own : network) + common + flags);
      });
      if (outcome.status != 0) throw std::runtime_error(outcome.err);
      measurement.seconds = std::max(measurement.seconds, seconds);
      measurement.peakMegabytes =
          std::max(measurement.peakMegabytes.value_or(0), outcome.peakMegabytes);
      const auto summary = [](const json& one) {
        return fmt::format("{} at {:.2f}%", one.at("depth").dump(),
                           100 * one.at("test_accuracy").get<double>());
      };
      const json report = json::parse(outcome.out);
      measurement.merit += fmt::format("{}{} to {}", seed > 0 ? ", " : "",
                                       summary(report.at("before")), summary(report));
    }
    return measurement;
  };
}

std::vector<Case> tuningCases() {
  const Arguments paper{test::sharedData("networks/mnist-net_256x6.onnx")};
  const Arguments lenet{test::sharedData("../benchmarks/lenet.onnx"), "--mean=0.1307",
                        "--std=0.3081"};
  return {{"tune Fashion-MNIST, 18 levels", 90, 1000, tuning({}, fashionFiles(), 18, 3)},
          {"tune Fashion-MNIST, 15 levels", 90, 1000, tuning({}, fashionFiles(), 15, 3)},
          {"tune the paper's network, 42 levels", std::nullopt, std::nullopt,
           tuning(paper, smallMnistFiles(), 42, 1)},
          {"tune lenet, 27 levels", std::nullopt, std::nullopt,
           tuning(lenet, smallMnistFiles(), 27, 1)}};
}

const Registration kTuning(tuningCases());
const Registration kTraining(trainingCases());
const Registration kAblation(ablationCases());

}  // namespace
}  // namespace ligar::bench
