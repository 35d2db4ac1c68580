#pragma once

#include <filesystem>

#include "core/import/onnx/graph.h"

// Multiplies a graph's elementwise arithmetic out, in a tensor x and a gate g.
namespace ligar::onnx_import::spelling {

using Powers = std::pair<int, int>;  ///< Of x and of g.
using Polynomial = std::map<Powers, double>;
using Symbols = std::map<std::string, Powers>;

inline constexpr Powers kOne = {0, 0};
inline constexpr Powers kX = {1, 0};
inline constexpr Powers kXCubed = {3, 0};
inline constexpr Powers kGate = {0, 1};
inline constexpr Powers kGatedX = {1, 1};

double factorOf(const Polynomial& polynomial, Powers powers);

/// The largest relative difference of a factor from the wanted one. Infinite if it is undefined.
double mismatch(const Polynomial& actual, const Polynomial& wanted);

/// The graph must outlive this.
class Expander {
 public:
  Expander(const Graph& graph, std::optional<std::filesystem::path> folder)
      : graph_(graph), folder_(std::move(folder)), producers_(graph) {}

  /// Null for an input or a constant.
  const Node* producerOf(const std::string& tensor) const { return producers_.of(tensor); }
  /// The tensor and the nearest ones from which arithmetic alone leads to it.
  std::vector<std::string> ancestors(const std::string& tensor) const;
  /// Empty unless the tensor is a small polynomial in the symbols.
  std::optional<Polynomial> expand(const std::string& tensor, const Symbols& symbols) const;
  /// Empty unless the tensor is one constant number.
  std::optional<double> number(const std::string& tensor) const;

 private:
  std::optional<Polynomial> storedNumber(const std::string& name) const;
  std::optional<Polynomial> expand(const std::string& tensor, const Symbols& symbols,
                                   int& stepsLeft) const;

  const Graph& graph_;
  std::optional<std::filesystem::path> folder_;
  Producers producers_;
};

}  // namespace ligar::onnx_import::spelling
