#include "core/network/batch_entry.h"

#include <fmt/core.h>

namespace ligar {
namespace {

/// The entry that a value serves, and its position among that entry's values.
struct Owner {
  static constexpr std::size_t kNobody = SIZE_MAX;

  std::size_t entry = kNobody;
  std::size_t position = 0;
};

using Owners = std::vector<Owner>;

Owners inEqualRuns(std::size_t size, std::size_t entries) {
  Owners owners(size);
  for (std::size_t at = 0; at < size; ++at) owners[at].entry = at / (size / entries);
  return owners;
}

/// Gives each value that the rows read to the entry of its row. False if another has it.
bool claimSources(const Affine& affine, const Owners& rows, std::vector<Owners>& values) {
  for (const Term& term : affine.terms) {
    for (const MatrixEntry& weight : term.weights.entries()) {
      const std::size_t reader = rows[weight.row].entry;
      std::size_t& owner = values[term.source][weight.column].entry;
      if (reader == Owner::kNobody) continue;
      if (owner != Owner::kNobody && owner != reader) return false;
      owner = reader;
    }
  }
  return true;
}

/// Sets the positions, and gives the number of the first entry's values.
std::size_t numberWithinEntries(Owners& owners, std::size_t entries) {
  std::vector<std::size_t> counts(entries);
  for (Owner& owner : owners) {
    if (owner.entry != Owner::kNobody) owner.position = counts[owner.entry]++;
  }
  return counts[0];
}

template <typename Value, typename Equal>
bool areAlike(const std::vector<std::vector<Value>>& lists, const Equal& equal) {
  return std::ranges::all_of(
      lists, [&](const auto& list) { return std::ranges::equal(list, lists[0], equal); });
}

/// The part of an affine map that serves one entry, if it is the same for all.
std::optional<Affine> commonPart(const Affine& whole, const Owners& rows,
                                 const std::vector<Owners>& values,
                                 const std::vector<std::size_t>& widths, std::size_t entries) {
  std::vector<std::vector<double>> biases(entries);
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (rows[row].entry != Owner::kNobody) biases[rows[row].entry].push_back(whole.bias[row]);
  }
  if (biases[0].empty() || !areAlike(biases, std::equal_to())) return std::nullopt;
  Affine part{.bias = biases[0]};
  for (const Term& term : whole.terms) {
    std::vector<std::vector<MatrixEntry>> weights(entries);
    for (const auto& [row, column, value] : term.weights.entries()) {
      if (rows[row].entry == Owner::kNobody) continue;
      weights[rows[row].entry].push_back(
          {rows[row].position, values[term.source][column].position, value});
    }
    const auto equal = [](const MatrixEntry& a, const MatrixEntry& b) {
      return a.row == b.row && a.column == b.column && a.value == b.value;
    };
    if (!areAlike(weights, equal)) return std::nullopt;
    part.terms.push_back(
        {term.source, LinearMap(part.size(), widths[term.source], std::move(weights[0]))});
  }
  return part;
}

}  // namespace

std::optional<Network> batchEntry(const Network& network) {
  if (network.inputShape.size() < 2 || network.output.terms.empty() || !network.inputLimits.empty())
    return std::nullopt;
  const std::size_t entries = network.inputShape[0];
  if (entries < 2 || network.outputSize() % entries != 0) return std::nullopt;

  // The input, each layer's neurons, and the outputs: what affineOf(k) gives is values[k + 1].
  std::vector<Owners> values{inEqualRuns(network.inputSize(), entries)};
  for (const Layer& layer : network.layers) values.emplace_back(layer.size());
  values.push_back(inEqualRuns(network.outputSize(), entries));
  const std::size_t layers = network.layers.size();
  const auto affineOf = [layers](auto& of, std::size_t index) -> auto& {
    return index < layers ? of.layers[index].potential : of.output;
  };
  for (std::size_t index = layers + 1; index-- > 0;) {
    if (!claimSources(affineOf(network, index), values[index + 1], values)) return std::nullopt;
  }
  std::vector<std::size_t> widths(values.size());
  for (std::size_t at = 0; at < values.size(); ++at)
    widths[at] = numberWithinEntries(values[at], entries);

  Network entry = network;
  for (std::size_t index = 0; index <= layers; ++index) {
    auto part = commonPart(affineOf(network, index), values[index + 1], values, widths, entries);
    if (!part) return std::nullopt;
    affineOf(entry, index) = std::move(*part);
  }
  entry.inputShape.erase(entry.inputShape.begin());
  for (NamedInput& input : entry.namedInputs) input.shape = entry.inputShape;
  entry.source.notes.push_back(fmt::format(
      "The first axis is a batch of {} entries that are treated alike, so a sample is one of them.",
      entries));
  return entry;
}

}  // namespace ligar
