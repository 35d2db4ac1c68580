#pragma once

#include <Eigen/SparseCore>

#include "core/network/network.h"
#include "core/training/operators/tensor.h"

namespace ligar::training {

/// How a linear step acts: as it is on points, or by its absolute values and without its bias on
/// distances, such as a box's radii.
enum class Quantity { Points, Distances };

/// What a stage reads of earlier results, on batches.
class FixedMap {
 public:
  explicit FixedMap(const Affine& affine);

  /// Makes it `outer` of what it was.
  void compose(const Affine& outer);

  /// `sources` is indexed as Term::source.
  void apply(const std::vector<Tensor>& sources, Tensor& result, Quantity quantity) const;
  /// Adds to the gradients of all sources but the network's input.
  void passBack(const Tensor& gradient, std::vector<Tensor>& sourceGradients,
                Quantity quantity) const;
  bool readsOnlyInput() const;

 private:
  using Sparse = Eigen::SparseMatrix<float, Eigen::RowMajor>;

  struct Part {
    std::size_t source;
    Sparse weights;
    Sparse magnitudes;
    Eigen::ArrayXf diagonal;  ///< Empty unless it is all of the weights, which is far quicker.

    Part(std::size_t from, const Sparse& matrix);
  };

  static Sparse sparse(const LinearMap& map);

  std::vector<Part> parts_;
  Eigen::VectorXf bias_;
};

}  // namespace ligar::training
