#include "core/training/tuning/fixed_map.h"

#include <algorithm>

#include "core/training/operators/tensor_arrays.h"

namespace ligar::training {
namespace {

template <class AnyTensor>
auto rowVector(AnyTensor& batch, std::size_t sample) {
  return Eigen::VectorXf::Map(batch.row(sample).data(), batch.columns);
}

Eigen::VectorXf singlePrecision(const std::vector<double>& values) {
  return Eigen::VectorXd::Map(values.data(), values.size()).cast<float>();
}

}  // namespace

FixedMap::Part::Part(std::size_t from, const Sparse& matrix)
    : source(from), weights(matrix), magnitudes(matrix.cwiseAbs()) {
  if (weights.rows() != weights.cols()) return;
  diagonal = weights.diagonal();
  if ((diagonal != 0).count() != weights.nonZeros()) diagonal.resize(0);
}

FixedMap::Sparse FixedMap::sparse(const LinearMap& map) {
  std::vector<Eigen::Triplet<float>> entries;
  for (const MatrixEntry& entry : map.entries())
    entries.emplace_back(entry.row, entry.column, entry.value);
  Sparse matrix(map.outputs(), map.inputs());
  matrix.setFromTriplets(entries.begin(), entries.end());
  return matrix;
}

FixedMap::FixedMap(const Affine& affine) : bias_(singlePrecision(affine.bias)) {
  for (const Term& term : affine.terms) parts_.emplace_back(term.source, sparse(term.weights));
}

void FixedMap::compose(const Affine& outer) {
  const Sparse matrix = sparse(outer.terms.at(0).weights);
  for (Part& part : parts_) part = Part(part.source, matrix * part.weights);
  bias_ = (matrix * bias_ + singlePrecision(outer.bias)).eval();
}

void FixedMap::apply(const std::vector<Tensor>& sources, Tensor& result, Quantity quantity) const {
  const bool points = quantity == Quantity::Points;
  result.resize(sources[0].rows, bias_.size());
  forEachSample(result, [&](std::size_t sample, std::size_t /*shard*/) {
    auto sum = rowVector(result, sample);
    sum = bias_ * (points ? 1.0F : 0.0F);
    for (const Part& part : parts_) {
      const auto values = rowVector(sources[part.source], sample);
      if (part.diagonal.size() == 0) {
        sum.noalias() += (points ? part.weights : part.magnitudes) * values;
      } else if (points) {
        sum.array() += part.diagonal * values.array();
      } else {
        sum.array() += part.diagonal.abs() * values.array();
      }
    }
  });
}

void FixedMap::passBack(const Tensor& gradient, std::vector<Tensor>& sourceGradients,
                        Quantity quantity) const {
  const bool points = quantity == Quantity::Points;
  forEachSample(gradient, [&](std::size_t sample, std::size_t /*shard*/) {
    const auto slopes = rowVector(gradient, sample);
    for (const Part& part : parts_) {
      if (part.source == 0) continue;
      auto sum = rowVector(sourceGradients[part.source], sample);
      if (part.diagonal.size() == 0) {
        sum.noalias() += (points ? part.weights : part.magnitudes).transpose() * slopes;
      } else if (points) {
        sum.array() += part.diagonal * slopes.array();
      } else {
        sum.array() += part.diagonal.abs() * slopes.array();
      }
    }
  });
}

bool FixedMap::readsOnlyInput() const {
  return std::ranges::all_of(parts_, [](const Part& part) { return part.source == 0; });
}

}  // namespace ligar::training
