#pragma once

#include "core/import/onnx/operators.h"
#include "core/import/onnx/program_builder.h"

namespace ligar::onnx_import {

/// Runs the nodes of a polynomial model, and counts their products. Linear nodes run as they do
/// in a network.
class PolynomialLowering {
 public:
  explicit PolynomialLowering(std::size_t inputs) : program_(inputs) {}

  /// Computes one of the node's outputs.
  Tensor execute(const Call& original);
  /// Takes all that the file says of its input, output and source from the outline.
  PolynomialModel finish(const Tensor& output, Network outline);

 private:
  /// The longest paths that end at a tensor which depends on the input.
  struct Paths {
    int fromInput = 0;
    std::size_t owner = 0;  ///< The operator that computes it.
    int withinOwner = 0;
  };

  std::size_t operatorOf(const Call& call);
  void count(const Call& call, int depth, std::size_t multiplications);

  ProgramBuilder program_;
  PolynomialModel model_;
  /// Operators' notes tell how a network's layers differ from its file, so only guesses are kept.
  NetworkBuilder operatorNotes_{Provenance{}};
  std::map<std::string, std::size_t> groups_;
  std::map<std::string, Paths> paths_;
};

}  // namespace ligar::onnx_import
