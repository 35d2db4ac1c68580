// Runs the cases whose names hold the argument, or all, and prints a Markdown table.
#include <chrono>
#include <fmt/core.h>
#include <fstream>
#include <malloc.h>

#include "tests/bench/benchmark.h"

namespace ligar::bench {
namespace {

constexpr double kReferenceGflops = 72;

std::vector<Case>& allCases() {
  static std::vector<Case> cases;
  return cases;
}

std::string cell(std::optional<double> value) {
  return value ? fmt::format("{:.{}f}", *value, *value < 1 ? 3 : *value < 100 ? 1 : 0) : "";
}

std::string targetCell(std::optional<double> target, std::optional<double> measured) {
  if (!target) return "";
  return fmt::format("{}{}", *target, measured && *measured <= *target ? "" : " (missed)");
}

void printTable(const std::vector<std::pair<Case, Measurement>>& results, double gflops) {
  fmt::print(
      "Two-thread DGEMM: {:.1f} GFLOP/s (OpenBLAS, {} kernels). Times are scaled to {}.\n\n"
      "| Case | Wall (s) | Scaled (s) | Target (s) | Peak (MB) | Target (MB) | Result |\n"
      "|---|--:|--:|--:|--:|--:|---|\n",
      gflops, dgemmKernel(), kReferenceGflops);
  for (const auto& [benchmark, measured] : results) {
    const double scaled = measured.seconds * gflops / kReferenceGflops;
    fmt::print("| {} | {} | {} | {} | {} | {} | {} |\n", benchmark.name, cell(measured.seconds),
               cell(scaled), targetCell(benchmark.targetSeconds, scaled),
               cell(measured.peakMegabytes),
               targetCell(benchmark.targetMegabytes, measured.peakMegabytes), measured.merit);
  }
}

/// Linux counts this process's peak memory towards a new child's.
void forgetPeakMemory() {
  malloc_trim(0);
  std::ofstream("/proc/self/clear_refs") << "5";
}

int run(const std::string& filter) {
  std::vector<std::pair<Case, Measurement>> results;
  bool failed = false;
  for (const Case& benchmark : allCases()) {
    if (benchmark.name.find(filter) == std::string::npos) continue;
    fmt::print(stderr, "{}\n", benchmark.name);
    forgetPeakMemory();
    try {
      results.emplace_back(benchmark, benchmark.measure());
    } catch (const std::exception& error) {
      fmt::print(stderr, "  failed: {}\n", error.what());
      failed = true;
    }
  }
  if (results.empty() && !failed) {
    fmt::print(stderr, "No case's name holds '{}'. The cases are:\n", filter);
    for (const Case& benchmark : allCases()) fmt::print(stderr, "  {}\n", benchmark.name);
    return 2;
  }
  // DGEMM goes last, because OpenBLAS keeps its memory.
  printTable(results, measureDgemm());
  return failed ? 1 : 0;
}

}  // namespace

Registration::Registration(const std::vector<Case>& cases) {
  allCases().insert(allCases().end(), cases.begin(), cases.end());
}

double secondsOf(const std::function<void()>& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

}  // namespace ligar::bench

int main(int argc, char** argv) {
  return ligar::bench::run(argc > 1 ? argv[1] : "");
}
