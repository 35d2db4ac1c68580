#include "core/polynomial/relu_shape.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <mutex>

#include "core/numeric/parallel.h"
#include "core/support/refusal.h"

namespace ligar {
namespace {

// Half of Bernstein's constant.
constexpr double kReluErrorTimesDegree = 0.1401;
// Beyond it the fit takes seconds, and the products grow as a quarter of the degree.
constexpr int kMaxRefittedDegree = 31;
// Expected errors that differ by less than this may rank two shapes wrongly.
constexpr double kDoubtfulRatio = 1.25;

// Every ascending list of stage degrees that fits in the levels and has no room for another stage.
void listChains(const CompositeOptions& options, int levels, int least, std::vector<int>& chosen,
                std::vector<std::vector<int>>& chains) {
  const int largest = options.maxDegree - (1 - options.maxDegree % 2);
  const std::size_t before = chains.size();
  for (int used = least; used <= std::min(levels, seriesLevels(options.backend, largest)); ++used) {
    const int degree = std::min(largest, highestDegree(options.backend, used));
    // A linear stage only helps on its own, where no cubic fits.
    const bool linearHelps = chosen.empty() && levels < seriesLevels(options.backend, 3);
    if (degree % 2 == 0 || (degree == 1 && !linearHelps)) continue;
    chosen.push_back(degree);
    listChains(options, levels - used, used, chosen, chains);
    chosen.pop_back();
  }
  if (chains.size() == before) chains.push_back(chosen);
}

/// The chains that promise most within the levels.
std::vector<std::vector<int>> leadingChains(const CompositeOptions& options, int levels,
                                            std::size_t most) {
  std::vector<int> chosen;
  std::vector<std::vector<int>> chains;
  listChains(options, levels, 1, chosen, chains);
  std::ranges::stable_sort(chains, std::greater{},
                           [](const auto& degrees) { return gainedBits(degrees); });
  const double least = gainedBits(chains.front()) - 0.1;
  chains.resize(std::min(chains.size(), most));
  std::erase_if(chains, [&](const auto& degrees) { return gainedBits(degrees) < least; });
  return chains;
}

void addSingles(int depth, Backend backend, double lowerEnd, std::vector<ReluShape>& shapes) {
  const auto add = [&](int degree, double end) {
    if (degree >= 2 && degree <= kMaxSingleDegree) shapes.push_back({{}, degree, end});
  };
  if (depth > seriesLevels(backend, kMaxSingleDegree)) return;
  // Lower degrees take fewer products.
  for (const int eighths : {8, 7, 6, 5}) {
    const int degree = highestDegree(backend, depth) * eighths / 8;
    if (lowerEnd > -1) add(degree, lowerEnd);
    add(degree / 2 * 2, -1);
  }
  add(2 * highestDegree(backend, depth - 1), -1);
}

}  // namespace

void CompositeOptions::validate() const {
  if (maxDegree < 3 || maxDegree > kMaxStageDegree)
    refuse("the largest degree must be 3 to {}, not {}", kMaxStageDegree, maxDegree);
}

double gainedBits(std::span<const int> degrees) {
  double bits = 0;
  for (const int degree : degrees) bits += std::log2(degree) - 0.45;
  return bits;
}

SeriesCost ReluShape::cost(Backend backend) const {
  return formCost(backend, stageDegrees, closingDegree, lowerEnd == -1);
}

double ReluShape::expectedError() const {
  if (isSingle()) return kReluErrorTimesDegree * std::sqrt(-lowerEnd) / closingDegree;
  // These follow the proven errors to some 0.05 bit from degree 7 on.
  double bits = 0;
  for (const int degree : stageDegrees) bits += std::log2(degree + 0.15) - 0.29;
  bits +=
      closingDegree > 0 ? std::log2(closingDegree) + 2.76 : 3.55 - 0.565 * std::log2(bits + 1.5);
  return std::exp2(-bits);
}

std::vector<ReluShape> shapesOfDepth(int depth, const CompositeOptions& options, double lowerEnd) {
  std::vector<ReluShape> shapes;
  for (auto& degrees : leadingChains(options, depth - 1, 3)) shapes.push_back({std::move(degrees)});
  if (options.form == Form::Best) {
    const auto largest = static_cast<unsigned>(std::min(options.maxDegree, kMaxRefittedDegree));
    const int closingLevels = static_cast<int>(std::bit_width(largest + 1)) - 1;
    if (depth - closingLevels >= seriesLevels(options.backend, 3)) {
      for (auto& degrees : leadingChains(options, depth - closingLevels, 1))
        shapes.push_back({std::move(degrees), (1 << closingLevels) - 1});
    }
    addSingles(depth, options.backend, lowerEnd, shapes);
  }
  std::ranges::sort(shapes);
  shapes.erase(std::unique(shapes.begin(), shapes.end()), shapes.end());
  std::erase_if(
      shapes, [&](const ReluShape& shape) { return shape.cost(options.backend).levels != depth; });
  return shapes;
}

const Composite& fitShape(const ReluShape& shape) {
  static std::mutex mutex;
  static std::map<ReluShape, Composite> known;
  {
    const std::scoped_lock lock(mutex);
    if (const auto found = known.find(shape); found != known.end()) return found->second;
  }
  Composite composite = shape.closingDegree == 0 ? compositeOfDegrees(shape.stageDegrees)
                        : shape.isSingle()       ? fitSingle(shape)
                                                 : fitRefitted(shape);
  composite.errorUpper = proveComposite(composite.stages, composite.closing);
  const std::scoped_lock lock(mutex);
  return known.try_emplace(shape, std::move(composite)).first->second;
}

const Composite& bestComposite(int depth, const CompositeOptions& options) {
  options.validate();
  if (depth < 1 || depth > kMaxCompositeDepth) {
    refuse("the depth must be 1 to {}, not {}", kMaxCompositeDepth, depth);
  }
  // Where stages come in few sizes, the best shape may leave a level or two unused.
  std::vector<ReluShape> shapes;
  for (int used = std::max(1, depth - 2); used <= depth; ++used)
    std::ranges::move(shapesOfDepth(used, options), std::back_inserter(shapes));
  const double least = std::ranges::min(shapes, {}, &ReluShape::expectedError).expectedError();
  std::erase_if(shapes, [&](const ReluShape& shape) {
    return shape.expectedError() > kDoubtfulRatio * least;
  });
  parallelFor(shapes.size(), [&](std::size_t index, std::size_t) { fitShape(shapes[index]); });
  return fitShape(std::ranges::min(
      shapes, {}, [](const ReluShape& shape) { return fitShape(shape).errorUpper; }));
}

}  // namespace ligar
