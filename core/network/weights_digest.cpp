#include "core/network/weights_digest.h"

#include "core/network/weight_table.h"
#include "core/numeric/parallel.h"
#include "core/support/digest.h"

namespace ligar {

namespace {

std::string_view bytesOf(const std::vector<double>& numbers) {
  return {reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(double)};
}

/// Of a zero, and then the position and the value of each entry.
std::string entriesDigest(const LinearMap& map) {
  constexpr std::size_t kNumbersAtOnce = 2048;
  std::vector<double> numbers;
  std::vector<RowEntry> entries;
  std::size_t row = 0;
  return digestOfParts([&] {
    numbers.assign(row == 0 ? 1 : 0, 0.0);
    for (; row < map.outputs() && numbers.size() < kNumbersAtOnce; ++row) {
      map.byOutput().readRow(row, entries);
      std::size_t at = numbers.size();
      numbers.resize(at + 2 * entries.size());
      const std::size_t rowStart = row * map.inputs();
      for (const auto [column, value] : entries) {
        numbers[at++] = static_cast<double>(rowStart + column);
        numbers[at++] = value;
      }
    }
    row = std::max<std::size_t>(row, 1);
    return bytesOf(numbers);
  });
}

std::vector<std::string> termDigests(const Network& network) {
  std::vector<const LinearMap*> maps;
  for (std::size_t layer = 0; layer <= network.layers.size(); ++layer) {
    for (const Term& term : network.affine(layer).terms) maps.push_back(&term.weights);
  }
  std::vector<std::string> digests(maps.size());
  parallelFor(maps.size(), [&](std::size_t index, std::size_t) {
    digests[index] = entriesDigest(*maps[index]);
  });
  return digests;
}

}  // namespace

std::string weightsDigest(const Network& network) {
  std::string digests;
  const auto add = [&](std::vector<double> numbers) {
    numbers.insert(numbers.begin(), 0.0);  // Part of the digest that design files hold.
    digests += digest(bytesOf(numbers));
  };
  const std::vector<std::string> ofTerms = termDigests(network);
  auto nextTerm = ofTerms.begin();
  const auto addAffine = [&](const Affine& affine) {
    add(affine.bias);
    for (std::size_t term = 0; term < affine.terms.size(); ++term) digests += *nextTerm++;
  };
  for (const Layer& layer : network.layers) {
    addAffine(layer.potential);
    if (layer.activation->name() == relu()->name()) continue;
    digests += layer.activation->name();
    // This is exact, and tells the slope. A smooth function's value depends on the maths library.
    if (layer.activation->isPiecewiseLinear()) {
      add({layer.activation->value(-1)});
    } else {
      for (const auto& parameter : layer.activation->parameters()) add({parameter.value});
    }
  }
  addAffine(network.output);
  if (!network.inputLimits.empty()) {
    std::vector<double> ends;
    for (const Interval& limit : network.inputLimits)
      ends.insert(ends.end(), {limit.lower, limit.upper});
    digests += "limits";
    add(std::move(ends));
  }
  return digest(digests);
}

}  // namespace ligar
