#include "core/export/onnx/shared_kernels.h"

#include <algorithm>
#include <numeric>
#include <optional>

#include "core/network/weight_table.h"

namespace ligar {
namespace {

constexpr std::size_t kMostSharedKernels = 64;
constexpr std::size_t kLeastUsesOfWeight = 4;

using KernelLines = std::span<const Patches::Line>;

/// For each of a border kernel's inputs, the tap of the whole kernel that has its weights.
std::optional<std::vector<std::size_t>> tapsWithin(const Patches& patches, std::size_t part,
                                                   std::size_t whole) {
  constexpr auto kWeight = &Patches::Line::weight;
  if (!std::ranges::equal(patches.lines(part, Patches::Outputs),
                          patches.lines(whole, Patches::Outputs), {}, kWeight, kWeight))
    return std::nullopt;
  const KernelLines all = patches.lines(whole, Patches::Inputs);
  std::vector<std::size_t> taps;
  std::size_t tap = 0;
  for (const Patches::Line line : patches.lines(part, Patches::Inputs)) {
    while (tap < all.size() && all[tap].weight != line.weight) ++tap;
    if (tap == all.size()) return std::nullopt;
    taps.push_back(tap++);
  }
  return taps;
}

SharedKernel weightsOfKernel(const Patches& patches, std::size_t kernel) {
  const KernelLines inputs = patches.lines(kernel, Patches::Inputs);
  const KernelLines outputs = patches.lines(kernel, Patches::Outputs);
  SharedKernel shared{inputs.size(), outputs.size()};
  for (const Patches::Line input : inputs) {
    for (const Patches::Line output : outputs)
      shared.weights.push_back(patches.values()[input.weight + output.weight]);
  }
  return shared;
}

}  // namespace

std::vector<SharedKernel> sharedKernels(const LinearMap& map) {
  const WeightTable& table = map.byOutput();
  if (!table.isSparse() || table.storedWeights() * kLeastUsesOfWeight > table.nonZeros()) return {};
  const Patches& patches = table.patches();
  std::vector<std::size_t> widestFirst(patches.kernels());
  std::iota(widestFirst.begin(), widestFirst.end(), 0);
  std::ranges::stable_sort(widestFirst, std::greater{}, [&](std::size_t kernel) {
    return patches.lines(kernel, Patches::Inputs).size();
  });

  struct Fit {
    std::size_t host = 0;
    std::vector<std::size_t> taps;
  };
  std::vector<Fit> fits(patches.kernels());
  std::vector<std::size_t> hosts;
  std::vector<SharedKernel> shared;
  for (const std::size_t kernel : widestFirst) {
    for (std::size_t host = 0;; ++host) {
      if (host == kMostSharedKernels) return {};
      if (host == hosts.size()) {
        hosts.push_back(kernel);
        shared.push_back(weightsOfKernel(patches, kernel));
      }
      if (auto taps = tapsWithin(patches, kernel, hosts[host])) {
        fits[kernel] = {host, std::move(*taps)};
        break;
      }
    }
  }
  for (const Patches::Patch& patch : patches.all()) {
    const auto& [host, taps] = fits[patch.kernel];
    SharedKernel& kernel = shared[host];
    const std::size_t window = kernel.inputs.size();
    kernel.inputs.resize(window + kernel.taps, SharedKernel::kPadding);
    const KernelLines inputs = patches.lines(patch.kernel, Patches::Inputs);
    for (std::size_t line = 0; line < inputs.size(); ++line)
      kernel.inputs[window + taps[line]] = patch.first[Patches::Inputs] + inputs[line].neuron;
    for (const Patches::Line output : patches.lines(patch.kernel, Patches::Outputs))
      kernel.outputs.push_back(patch.first[Patches::Outputs] + output.neuron);
  }
  std::erase_if(shared, [](const SharedKernel& kernel) { return kernel.inputs.empty(); });
  return shared;
}

}  // namespace ligar
