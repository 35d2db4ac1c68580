#include <QApplication>
#include <random>

#include "tests/bench/window_bench.h"
#include "widgets/figures/budget_figures.h"

namespace ligar::bench {
namespace {

constexpr int kRedraws = 11;

// The median time from new values to the painted plot.
Measurement redraw(std::size_t layers, std::size_t width) {
  startApplication();
  PlotWidget plot;
  plot.resize(900, 500);
  plot.show();
  std::mt19937 random(1);
  std::lognormal_distribution<double> draw(0, 2);
  std::vector<double> times;
  for (int turn = 0; turn < kRedraws; ++turn) {
    LayerSeries series{"ε", LayerValues(layers, std::vector<double>(width))};
    for (auto& layer : series.values) std::ranges::generate(layer, [&] { return draw(random); });
    times.push_back(secondsOf([&] {
      plot.setFigure(allocationFigure({&series, 1}, LayerStyle::Neurons));
      waitUntil([] { return true; });
    }));
  }
  std::ranges::sort(times);
  return {times[kRedraws / 2], std::nullopt, "median of 11"};
}

const Registration kRedrawCases({
    {"redraw: 1,536 neurons", 0.03, std::nullopt, [] { return redraw(6, 256); }},
    {"redraw: 100,000 neurons", 0.1, std::nullopt, [] { return redraw(10, 10000); }},
});

}  // namespace
}  // namespace ligar::bench
