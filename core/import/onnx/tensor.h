#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "core/import/shape.h"

namespace ligar::onnx_import {

/// Numbers the inputs first, and then the results of each activation layer in turn.
using Variable = std::uint32_t;

/// Weights on the variables of one block: the input, or one layer's results.
struct Pattern {
  Variable block = 0;             ///< Its first variable.
  std::vector<Variable> offsets;  ///< Ascending from 0.
  std::vector<double> weights;
};

/// A pattern whose offsets count from this variable. A convolution's elements share a few patterns.
struct Piece {
  std::uint32_t pattern = 0;
  Variable first = 0;
};

/// scale · Σ weight · variable, over pieces on ascending blocks.
struct LinearForm {
  std::span<const Piece> pieces;
  const Pattern* patterns = nullptr;
  double scale = 1;

  const Pattern& patternOf(Piece piece) const { return patterns[piece.pattern]; }
  std::size_t termCount() const;
};

/// An immutable tensor whose elements are each an offset plus a linear form in the variables; a
/// constant has only the offsets. Moving and scaling elements shares the weights without a copy.
class Tensor {
 public:
  Tensor(Shape shape, std::vector<double> values, bool isInteger = false);
  /// Each element is one variable, counting from `first`.
  static Tensor variables(const Shape& shape, Variable first);

  const Shape& shape() const { return shape_; }
  std::size_t rank() const { return shape_.size(); }
  std::size_t size() const { return offsets_->size(); }
  bool isConstant() const { return !forms_; }
  bool isInteger() const { return isInteger_; }
  const std::vector<double>& offsets() const { return *offsets_; }
  LinearForm form(std::size_t element) const;

  /// Of a constant; these refuse any other tensor.
  const std::vector<double>& values() const;
  std::vector<std::int64_t> integers() const;
  Tensor mapped(const std::function<double(double)>& function, bool toIntegers = false) const;

  Tensor reshaped(Shape shape) const;
  /// Element i of the result is element positions[i] of this.
  Tensor gathered(Shape shape, const std::vector<std::size_t>& positions) const;
  Tensor broadcast(const Shape& shape) const;

  // Elementwise, with NumPy's broadcasting. They refuse a result that is not affine.
  friend Tensor operator+(const Tensor& a, const Tensor& b);
  friend Tensor operator*(const Tensor& a, const Tensor& b);
  friend Tensor operator/(const Tensor& a, const Tensor& b);

 private:
  friend class TensorBuilder;

  struct Rows {
    std::vector<std::uint32_t> starts = {0};
    std::vector<Piece> pieces;
    std::vector<Pattern> patterns;
  };
  struct ScaledRow {
    std::size_t row = 0;
    double scale = 1;
  };

  void setRows(Rows rows);
  /// Combines the offsets, and the scales if asked, with those of a constant.
  template <typename Operation>
  Tensor combined(const Tensor& constant, Operation operation, bool scales) const;

  Shape shape_;
  bool isInteger_;
  std::shared_ptr<const std::vector<double>> offsets_;
  std::shared_ptr<const Rows> rows_;
  std::shared_ptr<const std::vector<ScaledRow>> forms_;
};

Tensor operator-(const Tensor& a);
Tensor operator-(const Tensor& a, const Tensor& b);
Tensor scalar(double value, bool isInteger = false);

/// Refuses a shape that is too large for a constant, or for any other tensor.
std::size_t checkedSize(const Shape& shape, bool isConstant);
/// Refuses negative lengths.
Shape toShape(const std::vector<std::int64_t>& lengths);
Shape broadcastShape(const Shape& a, const Shape& b);
/// For each element of a tensor broadcast to `to`, its position in the original.
std::vector<std::size_t> broadcastPositions(const Shape& from, const Shape& to);

}  // namespace ligar::onnx_import
