// Einsum, as one matrix product for each operand.
#include <algorithm>
#include <numeric>

#include "core/import/onnx/operators.h"
#include "core/support/limits.h"

namespace ligar::onnx_import {
namespace {

/// A character for each axis. Those of an ellipsis have the codes up to kAxes, which sort first.
using AxisLabels = std::string;

struct Labelled {
  Tensor tensor;
  AxisLabels labels;
};

constexpr std::string_view kEllipsis = "...";

bool isAxisLetter(char label) {
  return (label >= 'a' && label <= 'z') || (label >= 'A' && label <= 'Z');
}

bool hasLabel(const AxisLabels& labels, char label) {
  return labels.find(label) != AxisLabels::npos;
}

/// Ellipses line up at their last axes, as broadcasting does.
AxisLabels labelsOfTerm(std::string term, std::size_t ellipsisAxes) {
  const std::size_t dots = term.find(kEllipsis);
  if (dots != std::string::npos) term.erase(dots, kEllipsis.size());
  if (!std::ranges::all_of(term, isAxisLetter))
    refuse("the equation may hold only letters and one '...' a term");
  if (dots == std::string::npos) return term;
  AxisLabels hidden(ellipsisAxes, 0);
  std::iota(hidden.rbegin(), hidden.rend(), 0);
  for (char& label : hidden) label = static_cast<char>(limits::kAxes - label);
  return term.insert(dots, hidden);
}

class Contraction {
 public:
  explicit Contraction(const Call& call) : call_(call) {
    auto equation = call.node.attribute<std::string>("equation");
    std::erase(equation, ' ');
    const std::size_t arrow = equation.find("->");
    const std::string terms = equation.substr(0, arrow) + ",";
    if (std::ranges::count(terms, ',') != std::ssize(call.inputs)) {
      refuse("the equation must have a term for each of the {} inputs", call.inputs.size());
    }
    std::size_t start = 0;
    for (const Tensor& tensor : call.allInputs()) {
      const std::size_t end = terms.find(',', start);
      addOperand(tensor, terms.substr(start, end - start));
      start = end + 1;
    }
    const AxisLabels all = labelsFrom(0);
    std::size_t ellipsisAxes = 0;
    for (const auto& [label, length] : lengths_) {
      ellipsisAxes += isAxisLetter(label) ? 0 : 1;
      if (!isAxisLetter(label) || std::ranges::count(all, label) == 1) output_ += label;
    }
    if (arrow != std::string::npos)
      output_ = labelsOfTerm(equation.substr(arrow + 2), ellipsisAxes);
    for (const char label : output_) {
      if (!hasLabel(all, label) || std::ranges::count(output_, label) > 1) {
        refuse("the equation's result has '{}' twice, or no input has it", label);
      }
    }
  }

  Tensor result() const {
    // One operand is summed by a product with 1.
    Labelled total =
        operands_.size() > 1 ? operands_[0] : product(operands_[0], {scalar(1, true), ""}, output_);
    for (std::size_t next = 1; next < operands_.size(); ++next) {
      total = product(total, operands_[next], labelsFrom(next + 1) + output_);
    }
    return arranged(total, output_);
  }

 private:
  void addOperand(const Tensor& tensor, const std::string& term) {
    const auto letters = static_cast<std::size_t>(std::ranges::count_if(term, isAxisLetter));
    const AxisLabels labels = labelsOfTerm(term, tensor.rank() - std::min(letters, tensor.rank()));
    if (labels.size() != tensor.rank())
      refuse("the term '{}' does not suit the shape {}", term, describe(tensor.shape()));
    for (std::size_t axis = 0; axis < labels.size(); ++axis) {
      std::size_t& length = lengths_.try_emplace(labels[axis], 1).first->second;
      length = broadcastShape({length}, {tensor.shape()[axis]})[0];
    }
    operands_.push_back({tensor, labels});
  }

  AxisLabels labelsFrom(std::size_t first) const {
    AxisLabels labels;
    for (const Labelled& operand : std::span(operands_).subspan(first)) labels += operand.labels;
    return labels;
  }

  Shape shapeFor(const AxisLabels& labels) const {
    Shape shape;
    for (const char label : labels) shape.push_back(lengths_.at(label));
    return shape;
  }

  /// With these axes. It is repeated along one that it lacks, and one that it has twice is a
  /// diagonal.
  Tensor arranged(const Labelled& operand, const AxisLabels& order) const {
    const Shape& own = operand.tensor.shape();
    const Shape ownStrides = rowMajorStrides(own);
    Shape strides(order.size());
    for (std::size_t axis = 0; axis < own.size(); ++axis) {
      if (own[axis] != 1) strides[order.find(operand.labels[axis])] += ownStrides[axis];
    }
    const Shape shape = shapeFor(order);
    elementCount(shape, std::max(limits::kNeurons, operand.tensor.size()));
    return operand.tensor.gathered(shape, stridedPositions(shape, strides));
  }

  /// Sums over the labels that are not `kept`.
  Labelled product(const Labelled& a, const Labelled& b, const AxisLabels& kept) const {
    AxisLabels shared;
    AxisLabels left;
    AxisLabels right;
    AxisLabels summed;
    for (const auto& [label, length] : lengths_) {
      const bool isLeft = hasLabel(a.labels, label);
      const bool isRight = hasLabel(b.labels, label);
      if (!isLeft && !isRight) continue;
      AxisLabels& oneSide = isLeft ? left : right;
      AxisLabels& ifKept = isLeft && isRight ? shared : oneSide;
      (hasLabel(kept, label) ? ifKept : summed) += label;
    }
    const auto matrices = [&](const Labelled& operand, const AxisLabels& rows) {
      return arranged(operand, shared + rows + summed)
          .reshaped({elementCount(shapeFor(shared)), elementCount(shapeFor(rows)),
                     elementCount(shapeFor(summed))});
    };
    const AxisLabels labels = shared + left + right;
    return {multiplyRows(call_, matrices(a, left), matrices(b, right)).reshaped(shapeFor(labels)),
            labels};
  }

  const Call& call_;
  std::vector<Labelled> operands_;
  std::map<char, std::size_t> lengths_;
  AxisLabels output_;
};

}  // namespace

Tensor einsum(const Call& call) {
  // A polynomial model's depth counts one product for a node.
  if (std::ranges::count(call.allInputs(), false, &Tensor::isConstant) > 2) {
    refuse("more than two of its factors depend on the network's input");
  }
  return Contraction(call).result();
}

}  // namespace ligar::onnx_import
