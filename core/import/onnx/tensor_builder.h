#pragma once

#include <set>
#include <string>
#include <unordered_map>

#include "core/import/onnx/tensor.h"

namespace ligar::onnx_import {

/// Makes a tensor element by element, each a weighted sum of other tensors' elements. Every linear
/// operator that does more than move or scale elements is a loop around this. Sums that differ only
/// in where they lie are worked out once, and share their pattern.
class TensorBuilder {
 public:
  /// Refuses a shape that is too large for what the operands make it: a constant or not.
  TensorBuilder(Shape shape, std::span<const Tensor> operands);

  void add(const Tensor& tensor, std::size_t element, double weight);
  void endElement();

  /// Calls `make`, which makes elements from those in a window of `tensor`, with weights that
  /// depend on nothing but `kind`. If an earlier window held the same, its elements are moved here
  /// instead.
  void addWindow(const Tensor& tensor, std::span<const std::size_t> window, std::string kind,
                 const std::function<void()>& make);

  Tensor build();

 private:
  struct Summand {
    const Pattern* pattern;
    std::size_t first;  ///< As wide as the others, since these are keys byte for byte.
    double scale;
  };
  struct KeyHash : std::hash<std::string_view> {
    using is_transparent = void;  // NOLINT(readability-identifier-naming)
  };
  /// A window's first variable in one block.
  struct Anchor {
    Variable block;
    Variable first;
  };
  struct MadeWindow {
    std::size_t firstElement = 0;
    std::size_t endElement = 0;
    std::vector<Anchor> anchors;
  };

  LinearForm read(const Tensor& tensor, std::size_t element);
  /// Of summands on one block.
  Piece pieceOf(std::span<Summand> summands);
  Pattern sumOf(std::span<const Summand> summands);
  void repeat(const MadeWindow& model, std::span<const Anchor> anchors);
  void closeElement(double offset);

  Shape shape_;
  bool isConstant_;
  bool isInteger_;
  std::vector<double> offsets_;
  Tensor::Rows rows_;
  std::size_t storedWeights_ = 0;

  double offset_ = 0;
  std::vector<Summand> summands_;
  /// For each offset of the pattern that is being summed, one past its place there, or 0.
  std::vector<std::uint32_t> slots_;

  /// Keys hold the addresses of patterns, which must not be used again meanwhile.
  std::set<std::shared_ptr<const Tensor::Rows>> operands_;
  const Tensor::Rows* lastOperand_ = nullptr;
  std::unordered_map<std::string, std::uint32_t, KeyHash, std::equal_to<>> knownSums_;
  std::size_t knownSumBytes_ = 0;
  std::unordered_map<std::string, MadeWindow> knownWindows_;
  std::size_t knownWindowBytes_ = 0;
};

}  // namespace ligar::onnx_import
