#pragma once

#include <cstddef>

// What the readers accept. Each is checked before the memory is taken; docs/inputs.md lists them.
namespace ligar::limits {

inline constexpr std::size_t kMebibyte = std::size_t{1} << 20;

inline constexpr std::size_t kFileBytes = 1024 * kMebibyte;
inline constexpr std::size_t kUnpackedBytes = 1024 * kMebibyte;

// Of samples; docs/samples.md lists these.
inline constexpr std::size_t kTableLines = 10'000'000;
inline constexpr std::size_t kTableColumns = 4'000'000;
/// A table's first row of numbers is among this many lines, apart from comments and empty ones.
inline constexpr std::size_t kTitleLines = 100;
inline constexpr std::size_t kFolderEntries = 200'000;
inline constexpr std::size_t kImagePixels = 64'000'000;
inline constexpr std::size_t kVnnlibNesting = 64;
/// As written, and again once the conjunctions are multiplied out.
inline constexpr std::size_t kVnnlibTerms = 5'000'000;
inline constexpr std::size_t kBoxes = 50'000;

inline constexpr std::size_t kAxes = 32;
/// Of one constant tensor, or of all the samples that are kept from one file.
inline constexpr std::size_t kTensorElements = 250'000'000;
/// Of one layer, and of any one tensor that depends on the input.
inline constexpr std::size_t kNeurons = 4'000'000;
/// Of all of an ONNX network's layers together.
inline constexpr std::size_t kAllNeurons = 10'000'000;
/// Stored weights of one tensor's affine function, and of the whole lowered network.
inline constexpr std::size_t kWeights = 100'000'000;
/// Likewise, with a convolution's weights counted at every position.
inline constexpr std::size_t kConnections = 2'000'000'000;
inline constexpr std::size_t kNodes = 100'000;
/// Of a model's own functions, one within another.
inline constexpr std::size_t kCallDepth = 32;
/// Output elements times the length of each sum, in one matrix product.
inline constexpr std::size_t kProductTerms = 2'000'000'000;

}  // namespace ligar::limits
