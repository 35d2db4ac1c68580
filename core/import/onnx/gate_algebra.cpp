#include "core/import/onnx/gate_algebra.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/import/onnx/constants.h"
#include "core/numeric/rounding.h"

namespace ligar::onnx_import::spelling {
namespace {

// Well above what any spelling needs; they bound the search in a graph that has none.
constexpr std::size_t kAncestors = 16;
constexpr int kSteps = 40;
constexpr std::size_t kTerms = 4;

const std::set<std::string> kArithmetic = {"Add", "Div", "Identity", "Mul", "Neg", "Pow", "Sub"};

Polynomial constant(double value) {
  return {{kOne, value}};
}

Polynomial sum(Polynomial a, const Polynomial& b) {
  for (const auto& [powers, factor] : b) a[powers] += factor;
  return a;
}

Polynomial product(const Polynomial& a, const Polynomial& b) {
  Polynomial result;
  for (const auto& [p, left] : a) {
    for (const auto& [q, right] : b)
      result[{p.first + q.first, p.second + q.second}] += left * right;
  }
  return result;
}

std::optional<double> valueOf(const Polynomial& polynomial) {
  if (polynomial.size() != 1 || !polynomial.contains(kOne)) return std::nullopt;
  return polynomial.at(kOne);
}

bool isSmall(const Polynomial& polynomial) {
  return polynomial.size() <= kTerms && polynomial.rbegin()->first <= kXCubed &&
         std::ranges::all_of(polynomial, [](const auto& term) { return term.first.second <= 1; });
}

/// For the normal numbers of float16 and bfloat16, which have 11 and 8 significant bits.
double roundedTo16Bits(double value, ElementType::Kind kind) {
  const int bits = kind == ElementType::Kind::BrainFloat ? 8 : 11;
  int exponent = 0;
  const double fraction = std::frexp(value, &exponent);
  return std::ldexp(std::nearbyint(std::ldexp(fraction, bits)), exponent - bits);
}

std::optional<Polynomial> applyUnary(const Node& node, const Polynomial& a) {
  if (node.type == "Identity") return a;
  if (node.type == "Neg") return product(a, constant(-1));
  const auto value = valueOf(a);
  if (!value) return std::nullopt;
  if (node.type == "Sqrt") return constant(std::sqrt(*value));
  const auto type = node.type == "Cast" ? elementType(node.integer("to", 0)) : std::nullopt;
  if (!type || type->isInteger()) return std::nullopt;
  return constant(type->size == 2 ? roundedTo16Bits(*value, type->kind) : *value);
}

std::optional<Polynomial> applyBinary(const std::string& type, const Polynomial& a,
                                      const Polynomial& b) {
  if (type == "Add") return sum(a, b);
  if (type == "Sub") return sum(a, product(b, constant(-1)));
  if (type == "Mul") return product(a, b);
  const auto value = valueOf(b);
  if (type == "Div" && value) return product(a, constant(1 / *value));
  if (type == "Pow" && value == 2.0) return product(a, a);
  if (type == "Pow" && value == 3.0) return product(a, product(a, a));
  return std::nullopt;
}

}  // namespace

double factorOf(const Polynomial& polynomial, Powers powers) {
  return polynomial.contains(powers) ? polynomial.at(powers) : 0;
}

double mismatch(const Polynomial& actual, const Polynomial& wanted) {
  double largest = 0;
  for (const auto& [powers, factor] : actual) {
    if (factor != 0 && !wanted.contains(powers)) return kInfinity;
  }
  for (const auto& [powers, factor] : wanted) {
    const double share = std::abs(factorOf(actual, powers) / factor - 1);
    if (std::isnan(share)) return kInfinity;
    largest = std::max(largest, share);
  }
  return largest;
}

std::optional<double> Expander::number(const std::string& tensor) const {
  const auto polynomial = expand(tensor, {});
  return polynomial ? valueOf(*polynomial) : std::nullopt;
}

std::vector<std::string> Expander::ancestors(const std::string& tensor) const {
  std::vector<std::string> found = {tensor};
  for (std::size_t at = 0; at < found.size() && found.size() < kAncestors; ++at) {
    const Node* node = producers_.of(found[at]);
    if (!node || !kArithmetic.contains(node->type) || node->inputs.size() > 2) continue;
    for (const std::string& input : node->inputs) {
      if (!graph_.constants.contains(input) && std::ranges::count(found, input) == 0) {
        found.push_back(input);
      }
    }
  }
  return found;
}

std::optional<Polynomial> Expander::storedNumber(const std::string& name) const {
  const StoredTensor& stored = graph_.constants.at(name);
  if (std::ranges::count(stored.shape, 1) != std::ssize(stored.shape)) return std::nullopt;
  return constant(withContext(fmt::format("tensor '{}'", name),
                              [&] { return decodeConstant(stored, folder_).values()[0]; }));
}

std::optional<Polynomial> Expander::expand(const std::string& tensor,
                                           const Symbols& symbols) const {
  int stepsLeft = kSteps;
  return expand(tensor, symbols, stepsLeft);
}

std::optional<Polynomial> Expander::expand(const std::string& tensor, const Symbols& symbols,
                                           int& stepsLeft) const {
  if (symbols.contains(tensor)) return Polynomial{{symbols.at(tensor), 1}};
  if (graph_.constants.contains(tensor)) return storedNumber(tensor);
  const Node* node = producers_.of(tensor);
  if (!node || --stepsLeft < 0) return std::nullopt;
  const auto a = expand(node->inputs[0], symbols, stepsLeft);
  if (!a) return std::nullopt;
  if (node->type == "CastLike") return valueOf(*a) ? a : std::nullopt;
  if (node->inputs.size() == 1) return applyUnary(*node, *a);
  const auto b = expand(node->inputs[1], symbols, stepsLeft);
  const auto result = b ? applyBinary(node->type, *a, *b) : std::nullopt;
  return result && isSmall(*result) ? result : std::nullopt;
}

}  // namespace ligar::onnx_import::spelling
