#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "core/import/samples/vnnlib_terms.h"
#include "core/import/shape.h"
#include "core/network/network.h"

namespace ligar::vnnlib {

/// What a specification's names stand for. Version 1 has the inputs X_0, X_1, … and the outputs
/// Y_0, Y_1, …. Version 2 declares tensors, whose elements are written X[0, 1].
class Variables {
 public:
  /// Takes in a declaration or a version, and says whether the command was one.
  bool declare(const Term& command);

  /// Refuses declarations whose names or shapes show them to be in another order than its inputs.
  void requireOrderOf(const Network& network) const;

  std::size_t inputCount() const { return inputCount_; }
  /// Its position among all inputs, joined in order, if the term is a single input.
  std::optional<std::size_t> inputOf(const Term& term) const;
  std::string nameOf(std::size_t input) const;
  bool mentionsInput(const Term& term) const;
  /// Hidden values count as outputs.
  bool mentionsOutput(const Term& term) const;

 private:
  struct Input {
    Shape shape;
    std::size_t first = 0;
    std::string_view nameInModel;
  };

  void declareNetwork(const Term& network);

  std::map<std::string_view, Input> inputs_;  ///< Empty in version 1.
  std::set<std::string_view> outputs_;
  std::size_t inputCount_ = 0;
};

}  // namespace ligar::vnnlib
