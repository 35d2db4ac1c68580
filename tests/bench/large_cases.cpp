// Networks of real size: ResNet-20 on the command line and in the window, and what scales with it.
#include <QElapsedTimer>
#include <csignal>
#include <fmt/format.h>
#include <thread>

#include "core/import/network_file.h"
#include "core/import/sample_file.h"
#include "tests/bench/command_case.h"
#include "tests/bench/window_bench.h"
#include "tests/support/image_networks.h"

namespace ligar::bench {
namespace {

using nlohmann::json;
using test::Arguments;
using test::operator+;

constexpr std::size_t kDesignImages = 50;

const Normalisation kImageNet{{0.485, 0.456, 0.406}, {0.229, 0.224, 0.225}};

std::filesystem::path resnet20() {
  return test::sharedData("../benchmarks/resnet20.onnx");
}

std::filesystem::path cifarImages() {
  return test::sharedData("../benchmarks/cifar10-100-images.npy");
}

Arguments onResnet20(const std::string& name, std::size_t images) {
  return {name,
          resnet20(),
          cifarImages(),
          fmt::format("--limit={}", images),
          fmt::format("--mean={}", fmt::join(kImageNet.mean, ",")),
          fmt::format("--std={}", fmt::join(kImageNet.deviation, ","))};
}

std::string layerCount(const json& report) {
  return fmt::format("{} layers", report.at("layers").size());
}

Measurement openSqueezeNet() {
  const test::ScratchFolder folder;
  writeFile(folder / "squeezenet.onnx", test::squeezeNetBytes());
  return command({"info", folder / "squeezenet.onnx"}, layerCount)();
}

std::string measuredDepth(const json& report) {
  return fmt::format("{} levels, error {:.3g}, {} of {} held out exceed δy",
                     report.at("depth").dump(), report.at("measured_error").get<double>(),
                     report.at("holdout").at("exceeded").dump(),
                     report.at("holdout").at("count").dump());
}

Measurement measuredDesign() {
  const Samples images = readSamples(cifarImages());
  // The file has the channels last, and a matrix has no axes to say so.
  std::vector<std::size_t> others(images.size() - kDesignImages);
  std::iota(others.begin(), others.end(), kDesignImages);
  const test::ScratchFolder folder;
  writeFile(folder / "others.npy", toNpy(images.select(others).values));
  return command(onResnet20("design", kDesignImages) + Arguments{"--measured", "--delta-y=0.05",
                                                                 "--channels-last", "--holdout",
                                                                 folder / "others.npy"},
                 measuredDepth)();
}

std::string certifiedDepth(const json& report) {
  return fmt::format("{} levels, error {:.3g}", report.at("depth").dump(),
                     report.at("certified_error").get<double>());
}

Case deepNetwork(const std::string& name, std::size_t layers) {
  const auto measure = [=] {
    test::Random random(1);
    std::vector<std::size_t> widths(layers + 1, 128);
    widths.push_back(10);
    const test::ScratchFolder folder;
    writeFile(folder / "deep.onnx",
              toOnnx(test::randomNetwork(random, {.widths = widths, .weightReach = std::sqrt(6)})));
    writeFile(folder / "inputs.npy", toNpy(test::randomSamples(random, 100, 128).values));
    return command({name, folder / "deep.onnx", folder / "inputs.npy"}, [](const json& report) {
      return fmt::format("error {:.3g}", report.at("certified_error").get<double>());
    })();
  };
  return {fmt::format("large: {}, {} layers of 128", name, layers), std::nullopt, std::nullopt,
          measure};
}

// These moments fall into different stages of the work.
double slowestOf(const std::function<double(int milliseconds)>& stopAfter) {
  return std::max({stopAfter(700), stopAfter(1500), stopAfter(3500), stopAfter(6000)});
}

Case interrupt(const std::string& name, const Arguments& flags) {
  const auto interruptAfter = [=](int milliseconds) {
    test::LigarProcess process(onResnet20(name, kDesignImages) + flags);
    std::this_thread::sleep_for(std::chrono::milliseconds(milliseconds));
    return secondsOf([&] {
      process.send(SIGINT);
      process.wait();
    });
  };
  return {fmt::format("large: Ctrl+C in {} {}", name, fmt::join(flags, " ")), 0.5, std::nullopt,
          [=] {
            return Measurement{slowestOf(interruptAfter), std::nullopt, "slowest of 4"};
          }};
}

void openResnet20(test::ExplorerDriver& ui, std::size_t images = kDesignImages) {
  ui.window.open({.files = {resnet20(), cifarImages()},
                  .sampleOptions = {.limit = images},
                  .normalisation = kImageNet});
}

void waitForPlots(const test::ExplorerDriver& ui) {
  waitUntil([&] { return showsCurrent(ui, "allocationPlot"); });
}

Measurement firstPlots() {
  startApplication();
  test::ExplorerDriver ui;
  return {secondsOf([&] {
    openResnet20(ui);
    waitForPlots(ui);
  })};
}

/// From a change to the painted page, with three plots of every neuron.
Case redrawAfter(const std::string& what, void (*change)(test::ExplorerDriver&, std::size_t turn)) {
  const auto measure = [change] {
    startApplication();
    test::ExplorerDriver ui;
    openResnet20(ui);
    std::vector<double> times;
    for (std::size_t turn = 1; turn <= 11; ++turn) {
      waitForPlots(ui);
      QTest::qWait(300);
      times.push_back(secondsOf([&] { change(ui, turn); }));
    }
    std::ranges::sort(times);
    return Measurement{times[times.size() / 2], std::nullopt, "median of 11, while it computes"};
  };
  return {"large: redraw in the window, " + what, 0.1, std::nullopt, measure};
}

void chooseNeuron(test::ExplorerDriver& ui, std::size_t layer) {
  const NeuronId chosen{layer, 0};
  ui.window.workspace().document.select(chosen);
  waitUntil([&] { return ui.figure("allocationPlot").selected == chosen; });
}

void moveTolerance(test::ExplorerDriver& ui, std::size_t turn) {
  Parameters parameters = ui.document().parameters();
  parameters.budget.outputTolerance = 0.1 * static_cast<double>(turn);
  ui.window.workspace().document.setParameters(parameters);
  waitUntil([&] { return ui.figure("allocationPlot").standing == Standing::OutOfDate; });
}

double stopWindowAfter(int milliseconds) {
  test::ExplorerDriver ui;
  openResnet20(ui);
  QTest::qWait(milliseconds);
  return secondsOf([&] {
    ui.find<QAbstractButton>("stopButton").click();
    waitUntil([&] { return ui.analysis().state() == Analysis::State::Stopped; });
  });
}

double quitWindowAfter(int milliseconds) {
  std::optional<test::ExplorerDriver> ui(std::in_place);
  openResnet20(*ui);
  ui->showPage("polynomialsPage");
  QTest::qWait(milliseconds);
  return secondsOf([&] { ui.reset(); });
}

Case endWindow(const std::string& how, double (*endAfter)(int)) {
  return {"large: " + how + " in the window", 0.5, std::nullopt, [endAfter] {
            startApplication();
            return Measurement{slowestOf(endAfter), std::nullopt, "slowest of 4"};
          }};
}

Measurement studyWithPins() {
  startApplication();
  test::ExplorerDriver ui;
  openResnet20(ui, 2);
  for (const char* tolerance : {"0.01", "0.009", "0.008", "0.007", "0.006", "0.005"}) {
    if (!ui.loaded()) throw std::runtime_error("the network did not open");
    ui.type(Qt::Key_3, tolerance);
    while (!ui.settle()) continue;
    if (ui.document().pins().size() < 5) ui.window.workspace().pinCurrentRun();
  }
  std::string text;
  const double seconds =
      secondsOf([&] { text = studyText(ui.window.workspace().study(), ui.folder / "a.ligar"); });
  return {seconds, static_cast<double>(text.size()) / 1e6, "the megabytes are the file's"};
}

const Registration kLargeCases({
    {"large: info ResNet-20", 0.5, 150, command({"info", resnet20()}, layerCount)},
    {"large: info dronet", 1, 300,
     command({"info", test::sharedData("networks/dronet.onnx")}, layerCount)},
    {"large: info SqueezeNet 1.1", std::nullopt, std::nullopt, openSqueezeNet},
    {"large: measured design of ResNet-20", 60, 1000, measuredDesign},
    {"large: certified design of ResNet-20", std::nullopt, std::nullopt,
     command(onResnet20("design", 4) + Arguments{"--delta-y=0.5"}, certifiedDepth)},
    deepNetwork("allocate", 3),
    deepNetwork("allocate", 30),
    deepNetwork("design", 3),
    deepNetwork("design", 30),
    interrupt("allocate", {}),
    interrupt("design", {}),
    interrupt("design", {"--measured"}),
    {"large: first plots in the window", 3, std::nullopt, firstPlots},
    redrawAfter("another neuron", chooseNeuron),
    redrawAfter("another δy", moveTolerance),
    endWindow("Stop", stopWindowAfter),
    endWindow("Quit", quitWindowAfter),
    {"large: study with five pins", std::nullopt, 50, studyWithPins},
});

}  // namespace
}  // namespace ligar::bench
