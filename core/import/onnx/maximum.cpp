#include "core/import/onnx/maximum.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/support/limits.h"

namespace ligar::onnx_import {
namespace {

Tensor constantMaxima(const Tensor& values, const Groups& groups, const Shape& shape) {
  const auto value = [&](std::size_t element) { return values.values()[element]; };
  std::vector<std::size_t> winners;
  std::span<const std::size_t> rest = groups.elements;
  for (const std::size_t size : groups.sizes) {
    winners.push_back(std::ranges::max(rest.first(size), {}, value));
    rest = rest.subspan(size);
  }
  return values.gathered(shape, winners);
}

/// A mask is a huge negative offset. As `a` it would round `b` away, so masked elements go last in
/// their group, and those at −∞ are left out.
Groups withMasksLast(const Tensor& values, const Groups& groups) {
  const auto rank = [&](std::size_t element) {
    const double offset = values.offsets()[element];
    if (std::isnan(offset)) refuse("a bias is NaN");
    return std::min(offset, -kMildestMask);
  };
  Groups ordered;
  auto first = groups.elements.begin();
  for (const std::size_t size : groups.sizes) {
    std::vector<std::size_t> group(size);
    for (std::size_t& element : group) element = *first++;
    std::ranges::stable_sort(group, std::greater(), rank);
    while (group.size() > 1 && std::isinf(rank(group.back()))) group.pop_back();
    ordered.elements.insert(ordered.elements.end(), group.begin(), group.end());
    ordered.sizes.push_back(group.size());
  }
  return ordered;
}

/// Calls visit(a, b) for each pair within a group, and visit(a, nothing) for one left over.
template <typename Visit>
void forEachPair(const Groups& groups, const Visit& visit) {
  std::size_t first = 0;
  for (const std::size_t size : groups.sizes) {
    for (std::size_t at = 0; at < size; at += 2) {
      visit(groups.elements[first + at],
            at + 1 < size ? std::optional(groups.elements[first + at + 1]) : std::nullopt);
    }
    first += size;
  }
}

/// Replaces each pair by its maximum.
void halve(const Call& call, Tensor& values, Groups& groups, LayerOrigin origin) {
  for (std::uint32_t group = 0; group < groups.sizes.size(); ++group)
    origin.places.insert(origin.places.end(), groups.sizes[group] / 2, group);
  const std::size_t pairs = origin.places.size();
  const std::size_t remaining = groups.elements.size() - pairs;
  TensorBuilder differences({pairs}, std::span(&values, 1));
  forEachPair(groups, [&](std::size_t a, std::optional<std::size_t> b) {
    if (!b) return;
    differences.add(values, *b, 1);
    differences.add(values, a, -1);
    differences.endElement();
  });
  const Tensor excess =
      call.network.activate(differences.build(), relu(), call.node.name, std::move(origin));
  TensorBuilder winners({remaining}, std::span(&values, 1));
  std::size_t pair = 0;
  forEachPair(groups, [&](std::size_t a, std::optional<std::size_t> b) {
    winners.add(values, a, 1);
    if (b) winners.add(excess, pair++, 1);
    winners.endElement();
  });
  values = winners.build();
  for (std::size_t& size : groups.sizes) size -= size / 2;
  groups.elements.resize(remaining);
  std::iota(groups.elements.begin(), groups.elements.end(), 0);
}

}  // namespace

void requireFewComparisons(std::size_t groups, std::size_t size) {
  if (size > 1) requireFewNeurons(std::min(groups, limits::kAllNeurons + 1) * (size - 1));
}

Tensor groupMaxima(const Call& call, const Tensor& x, const Groups& groups, const Shape& shape) {
  if (std::ranges::count(groups.sizes, 0) > 0) refuse("a window holds no input");
  if (x.isConstant()) return constantMaxima(x, groups, shape);
  call.network.note(
      fmt::format("{} is written with ReLUs: max(a, b) = a + ReLU(b − a).", call.node.type));
  Tensor values = x;
  Groups remaining = withMasksLast(x, groups);
  LayerOrigin origin = originAt(call.node, shape);
  for (origin.round = 1; remaining.elements.size() > remaining.sizes.size(); ++origin.round)
    halve(call, values, remaining, origin);
  return values.gathered(shape, remaining.elements);
}

bool isModerateConstant(const Tensor& tensor) {
  return tensor.isConstant() &&
         std::ranges::all_of(tensor.values(), [](double value) { return std::abs(value) <= 1e3; });
}

}  // namespace ligar::onnx_import
