#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace ligar::bench {

struct Measurement {
  double seconds = 0;
  std::optional<double> peakMegabytes;
  std::string merit;  ///< A figure of the result, so that speed is not bought with quality.
};

struct Case {
  std::string name;
  std::optional<double> targetSeconds;  ///< On two cores whose DGEMM does 72 GFLOP/s.
  std::optional<double> targetMegabytes;
  std::function<Measurement()> measure;  ///< Throws if the work fails.
};

/// A file adds its cases by defining one of these at namespace scope.
struct Registration {
  explicit Registration(const std::vector<Case>& cases);
};

double secondsOf(const std::function<void()>& work);

/// The best rate of OpenBLAS's DGEMM on two threads, in GFLOP/s.
double measureDgemm();
/// The processor family whose kernels OpenBLAS chose.
std::string dgemmKernel();

}  // namespace ligar::bench
