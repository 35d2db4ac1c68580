#include "core/import/onnx/network_builder.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>

#include "core/network/weight_table.h"
#include "core/support/limits.h"
#include "core/support/refusal.h"

namespace ligar::onnx_import {
namespace {

bool isMaskWeight(double weight) {
  return std::abs(weight) > 1e15;
}

/// A tensor's weights, as a matrix for each source that it reads.
class SourceMatrices {
 public:
  SourceMatrices(const Tensor& tensor, const std::vector<Variable>& sourceStarts)
      : rows_(tensor.size()), sourceStarts_(sourceStarts) {
    for (std::size_t row = 0; row < rows_; ++row) {
      const LinearForm form = tensor.form(row);
      bool hasMaskWeight = false;
      for (const Piece piece : form.pieces) {
        const Model& model = modelOf(form, piece, row);
        if (model.row != row)
          model.matrix->repeat(row, model.row, std::int64_t{piece.first} - model.first);
        hasMaskWeight = hasMaskWeight || model.hasMaskWeight;
      }
      foldsMask = foldsMask || (hasMaskWeight && form.termCount() > 1);
    }
  }

  std::map<std::size_t, ShiftedRows> bySource;
  bool foldsMask = false;

 private:
  /// The first row to have some pattern at some scale.
  struct Model {
    ShiftedRows* matrix = nullptr;
    std::size_t row = 0;
    Variable first = 0;
    bool hasMaskWeight = false;
  };

  const Model& modelOf(const LinearForm& form, Piece piece, std::size_t row) {
    Model& model = models_[{piece.pattern, std::bit_cast<std::uint64_t>(form.scale)}];
    if (model.matrix != nullptr) return model;
    const Pattern& pattern = form.patternOf(piece);
    const auto start = std::ranges::lower_bound(sourceStarts_, pattern.block);
    const auto matrix =
        bySource.try_emplace(start - sourceStarts_.begin(), rows_, start[1] - start[0]);
    entries_.resize(pattern.offsets.size());
    for (std::size_t at = 0; at < entries_.size(); ++at)
      entries_[at] = {piece.first - pattern.block + pattern.offsets[at],
                      form.scale * pattern.weights[at]};
    model = {&matrix.first->second, row, piece.first,
             std::ranges::any_of(entries_, isMaskWeight, &RowEntry::value)};
    model.matrix->set(row, entries_);
    return model;
  }

  std::size_t rows_;
  const std::vector<Variable>& sourceStarts_;
  std::map<std::pair<std::uint32_t, std::uint64_t>, Model> models_;
  std::vector<RowEntry> entries_;
};

}  // namespace

void requireFewNeurons(std::size_t count) {
  if (count > limits::kAllNeurons)
    refuse("the network exceeds the limit of {} neurons", limits::kAllNeurons);
}

void requireFewConnections(std::size_t count) {
  if (count > limits::kConnections)
    refuse("the network exceeds the limit of {} connections", limits::kConnections);
}

void NetworkBuilder::addInput(const Shape& shape) {
  const bool hasBatchAxis = shape.size() > 1 && shape[0] == 1;
  network_.inputShape.assign(shape.begin() + (hasBatchAxis ? 1 : 0), shape.end());
  sourceStarts_.push_back(static_cast<Variable>(elementCount(shape, limits::kNeurons)));
}

Tensor NetworkBuilder::activate(const Tensor& potential, const ActivationPtr& activation,
                                const std::string& name, LayerOrigin origin) {
  if (potential.isConstant())
    return potential.mapped([&](double value) { return activation->value(value); });
  requireFewNeurons(sourceStarts_.back() - network_.inputSize() + potential.size());
  network_.layers.push_back({toAffine(potential), activation, name, std::move(origin)});
  return addSource(potential.shape());
}

void NetworkBuilder::note(const std::string& sentence) {
  std::vector<std::string>& notes = network_.source.notes;
  if (std::ranges::find(notes, sentence) == notes.end()) notes.push_back(sentence);
}

void NetworkBuilder::guess(const std::string& sentence) {
  if (!network_.source.isGuess(sentence)) network_.source.noteGuess(sentence);
}

Network NetworkBuilder::finish(const Tensor& output) {
  network_.output = toAffine(output);
  return std::move(network_);
}

Tensor NetworkBuilder::addSource(const Shape& shape) {
  Tensor tensor = Tensor::variables(shape, sourceStarts_.back());
  sourceStarts_.push_back(sourceStarts_.back() + static_cast<Variable>(tensor.size()));
  return tensor;
}

Affine NetworkBuilder::toAffine(const Tensor& tensor) {
  const SourceMatrices matrices(tensor, sourceStarts_);
  if (matrices.foldsMask) {
    guess(
        "Some weights exceed 1e15, as with a mask that is an input. Folding them rounds the "
        "other terms away, so the outputs may differ from the file's.");
  }
  Affine affine{.bias = tensor.offsets()};
  for (const auto& [source, matrix] : matrices.bySource) {
    requireFewConnections(connections_ += matrix.nonZeros());
    affine.terms.push_back({source, LinearMap(matrix)});
    weightCount_ += affine.terms.back().weights.byOutput().storedWeights();
    if (weightCount_ > limits::kWeights)
      refuse("the network exceeds the limit of {} weights", limits::kWeights);
  }
  return affine;
}

}  // namespace ligar::onnx_import
