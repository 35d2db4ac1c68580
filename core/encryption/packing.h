#pragma once

#include "core/encryption/circuit.h"

// Slot i of a ciphertext holds element i / batch of sample i % batch. All else counts in elements.
namespace ligar::encryption {

/// Block `from` of an operand, rotated by `offset`, times a vector of weights, adds to block `to`.
struct Diagonal {
  std::size_t operand = 0;
  std::size_t from = 0;
  std::size_t to = 0;
  std::size_t offset = 0;

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads the comparisons that it implies.
  auto operator<=>(const Diagonal&) const = default;
};

/// How a node's elements lie in ciphertexts, and how a linear node gets them there.
struct Packing {
  std::size_t period = 0;  ///< The elements of one block, which repeat throughout its ciphertext.
  std::size_t blocks = 0;

  /// Of each diagonal. A result that is longer than the period is folded onto itself.
  std::size_t length = 0;
  std::size_t babySteps = 1;
  std::vector<Diagonal> diagonals;  ///< Ascending.
  std::size_t weightCount = 0;
  std::size_t rotations = 0;
  std::size_t heldCiphertexts = 0;  ///< Baby steps and partial sums at any one time.
};

/// If a ciphertext holds `capacity` elements, which is a power of two.
Packing pack(const Circuit& circuit, std::size_t node, std::size_t capacity);

struct PlacedWeight {
  std::uint32_t position = 0;
  double value = 0;
};

/// Those of each diagonal that are not zero.
std::vector<std::vector<PlacedWeight>> diagonalWeights(const Circuit& circuit, std::size_t node,
                                                       const Packing& packing,
                                                       std::size_t capacity);

}  // namespace ligar::encryption
