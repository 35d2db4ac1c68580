// Writes points of two interleaved spirals, in turn from the first and from the second.

#include <cmath>
#include <iostream>
#include <numbers>
#include <random>
#include <string>

#include "core/export/npy_writer.h"
#include "core/support/files.h"

int main(int argc, char** argv) {
  if (argc != 4) {
    std::cerr << "Usage: make_spirals COUNT SEED POINTS.npy\n";
    return 2;
  }
  constexpr double kTurns = 1.25;
  constexpr double kInnerRadius = 0.12;
  ligar::Matrix points(std::stoul(argv[1]), 2);
  std::mt19937_64 random(std::stoul(argv[2]));
  std::uniform_real_distribution<double> uniform;
  std::normal_distribution<double> noise(0, 0.025);
  for (std::size_t i = 0; i < points.rows(); ++i) {
    const double along = uniform(random);
    const double radius = std::lerp(kInnerRadius, 1.0, along);
    const double angle = std::numbers::pi * (2 * kTurns * along + static_cast<double>(i % 2));
    points(i, 0) = radius * std::cos(angle) + noise(random);
    points(i, 1) = radius * std::sin(angle) + noise(random);
  }
  ligar::writeFile(argv[3], ligar::toNpy(points));
}
