#include <algorithm>
#include <cblas.h>

#include "tests/bench/benchmark.h"

namespace ligar::bench {

double measureDgemm() {
  constexpr int kSize = 2000;
  const std::vector<double> left(kSize * kSize, 0.5);
  const std::vector<double> right(left.size(), 0.25);
  std::vector<double> product(left.size());
  openblas_set_num_threads(2);
  double best = 0;
  for (int repeat = 0; repeat < 5; ++repeat) {
    const double seconds = secondsOf([&] {
      cblas_dgemm(CblasRowMajor, CblasNoTrans, CblasNoTrans, kSize, kSize, kSize, 1, left.data(),
                  kSize, right.data(), kSize, 0, product.data(), kSize);
    });
    best = std::max(best, 2e-9 * kSize * kSize * kSize / seconds);
  }
  return best;
}

std::string dgemmKernel() {
  return openblas_get_corename();
}

}  // namespace ligar::bench
