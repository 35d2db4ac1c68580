// Cases that drive the real window, on Qt's offscreen platform and two threads.
#include <QAbstractButton>
#include <QApplication>
#include <QElapsedTimer>
#include <QSettings>
#include <QSlider>
#include <QTemporaryDir>
#include <fmt/core.h>

#include "core/numeric/parallel.h"
#include "tests/bench/window_bench.h"
#include "tests/support/ligar_process.h"

namespace ligar::bench {
namespace {

Measurement launch() {
  const double processStart = secondsOf([] { test::runLigar({"--version"}); });
  std::optional<test::ExplorerDriver> ui;
  const double opening = secondsOf([&] {
    startApplication();
    ui.emplace().window.open({});
    waitUntil([&] { return showsCurrent(*ui, "allocationPlot"); });
  });
  return {processStart + opening, std::nullopt, "process start, window and first allocation"};
}

// The slowest of ten moves of δx, from the key press to the painted plot.
Measurement sliderMove(const char* plot) {
  startApplication();
  test::ExplorerDriver ui;
  ui.window.open({});
  auto& slider = ui.find<QSlider>("slider", &ui.find<QWidget>("inputRadius"));
  double slowest = 0;
  for (int move = 0; move < 10 && ui.settle(); ++move) {
    const std::vector<Series> before = ui.figure(plot).series;
    slowest =
        std::max(slowest, secondsOf([&] {
                   QTest::keyClick(&slider, move % 2 == 0 ? Qt::Key_PageUp : Qt::Key_PageDown);
                   waitUntil([&] {
                     return showsCurrent(ui, plot) &&
                            ui.figure(plot).series.back().points != before.back().points;
                   });
                 }));
  }
  return {slowest, std::nullopt, "slowest of 10"};
}

// From the key press to the painted count, at values that no run has had yet.
Measurement levelsAfter(const char* name) {
  startApplication();
  test::ExplorerDriver ui;
  ui.window.open({});
  auto& slider = ui.find<QSlider>("slider", &ui.find<QWidget>(name));
  // Finding it anew each millisecond would take time from the work.
  const QLabel& cost = ui.find<QLabel>("cost");
  double slowest = 0;
  for (int move = 0; move < 10 && ui.finish(); ++move) {
    slowest = std::max(slowest, secondsOf([&] {
                         QTest::keyClick(&slider, Qt::Key_Right);
                         waitUntil([&] { return cost.text().contains(" levels<"); });
                       }));
  }
  return {slowest, std::nullopt, "slowest of 10"};
}

void openSlowRun(test::ExplorerDriver& ui) {
  ui.window.open({.files = {test::sharedData("networks/mnist-net_256x6.onnx"),
                            test::sharedData("mnist/train-1000-images.npy")},
                  .overrides = {.inputRadius = 0.1}});
}

// From the key press to a painted allocation for the new δx.
Measurement preview() {
  startApplication();
  test::ExplorerDriver ui;
  openSlowRun(ui);
  waitUntil([&] { return ui.analysis().state() == Analysis::State::Running; });
  double slowest = 0;
  for (const char* radius : {"0.001", "0.01", "0", "0.003", "0.1"}) {
    slowest = std::max(slowest, secondsOf([&] {
                         ui.type(Qt::Key_1, radius);
                         waitUntil([&] {
                           return ui.analysis().view().standing == Standing::Provisional &&
                                  showsCurrent(ui, "allocationPlot") &&
                                  ui.figure("allocationPlot")
                                      .series.front()
                                      .name.contains(QString("= %1,").arg(radius));
                         });
                       }));
  }
  return {slowest, std::nullopt, "paper's network, 1000 samples, slowest of 5 values of δx"};
}

Measurement stop() {
  startApplication();
  test::ExplorerDriver ui;
  openSlowRun(ui);
  QTest::qWait(2000);
  return {secondsOf([&] {
            ui.find<QAbstractButton>("stopButton").click();
            waitUntil([&] { return ui.analysis().state() == Analysis::State::Stopped; });
          }),
          std::nullopt, "paper's network, δx = 0.1"};
}

Measurement longestStall() {
  startApplication();
  test::ExplorerDriver ui;
  ui.window.open({});
  QElapsedTimer sinceTick;
  qint64 longest = 0;
  QTimer ticker;
  ticker.callOnTimeout([&] { longest = std::max(longest, sinceTick.restart()); });
  if (!ui.settle()) throw std::runtime_error("the example did not finish");
  sinceTick.start();
  ticker.start(1);
  openSlowRun(ui);
  QTest::qWait(1500);
  ui.type(Qt::Key_1, "0.001");
  QTest::qWait(6000);
  return {static_cast<double>(longest) / 1000, std::nullopt,
          "loading and running the paper's network"};
}

const Registration kWindowCases({
    {"window: launch to plots", 1, std::nullopt, launch},
    {"window: slider to new plot", 0.1, std::nullopt, [] { return sliderMove("rangePlot"); }},
    {"window: slider to certified", 0.25, std::nullopt,
     [] { return sliderMove("allocationPlot"); }},
    {"window: δx to levels", 0.3, std::nullopt, [] { return levelsAfter("inputRadius"); }},
    {"window: δy to levels", 0.3, std::nullopt, [] { return levelsAfter("outputTolerance"); }},
    {"window: provisional result", 0.3, std::nullopt, preview},
    {"window: Stop", 0.2, std::nullopt, stop},
    {"window: longest stall", 0.05, std::nullopt, longestStall},
});

}  // namespace

void startApplication() {
  if (qApp != nullptr) return;
  qputenv("QT_QPA_PLATFORM", "offscreen");
  static int count = 1;
  static char name[] = "ligar_bench";
  static char* arguments[] = {name, nullptr};
  new QApplication(count, arguments);
  // Keeps the benchmark's files out of the user's recent ones.
  static const QTemporaryDir kSettings;
  QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, kSettings.path());
  setThreadCount(2);
}

bool showsCurrent(const test::ExplorerDriver& ui, const char* plot) {
  const Figure& figure = ui.figure(plot);
  return figure.hasData() && figure.standing && figure.standing != Standing::OutOfDate;
}

void waitUntil(const std::function<bool()>& condition) {
  const QDeadlineTimer deadline(test::ExplorerDriver::kPatienceMs);
  while (!condition()) {
    if (deadline.hasExpired()) throw std::runtime_error("the window did not respond");
    QTest::qWait(1);
  }
  // Plots paint from the event loop.
  QCoreApplication::processEvents();
  QCoreApplication::processEvents();
}

}  // namespace ligar::bench
