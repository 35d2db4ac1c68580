#include "core/export/onnx/polynomial_onnx.h"

#include <bit>
#include <cmath>

#include "core/export/onnx/onnx_builder.h"
#include "core/export/onnx/shared_kernels.h"
#include "core/import/onnx/metadata.h"
#include "core/network/evaluation.h"
#include "core/polynomial/chebyshev.h"
#include "core/support/refusal.h"

namespace ligar {
namespace {

/// A matrix is written whole once its fullest row has more than one entry in this many.
constexpr std::size_t kSparseRatio = 4;

/// Some of a layer's neurons as the columns of a tensor, each divided by a factor.
struct Packing {
  struct Place {
    std::size_t column;
    double factor;
  };

  std::vector<std::optional<Place>> places;
  std::size_t width = 0;

  explicit Packing(std::size_t neurons) : places(neurons) {}
  void add(std::size_t neuron, double factor) { places[neuron] = {width++, factor}; }

  /// Empty unless all neurons with a place have the same.
  std::optional<double> sharedFactor() const {
    std::optional<double> shared;
    for (const auto& place : places) {
      if (place && shared && place->factor != *shared) return std::nullopt;
      if (place) shared = place->factor;
    }
    return shared;
  }

  static Packing whole(std::size_t neurons) {
    Packing packing(neurons);
    for (std::size_t i = 0; i < neurons; ++i) packing.add(i, 1);
    return packing;
  }
};

/// The input or a layer's result. The neurons that it leaves out are 0.
struct Value {
  std::string tensor;
  Packing packing;
};

std::int64_t axis(std::size_t length) {
  return static_cast<std::int64_t>(length);
}

class PolynomialGraph {
 public:
  explicit PolynomialGraph(const Network& network) : network_(network) {
    OnnxBuilder::Integers shape = {OnnxBuilder::kBatch};
    for (const std::size_t length : network.inputShape) shape.push_back(axis(length));
    const std::string input = model_.input("input", shape);
    values_.push_back({shape.size() == 2 ? input : model_.node("Flatten", {input}),
                       Packing::whole(network.inputSize())});
  }

  /// A neuron is p(z/B). The weights before it take 1/B.
  void addSmoothLayer(const Layer& layer, const LayerDesign& design) {
    Packing scaled(layer.size());
    for (std::size_t i = 0; i < layer.size(); ++i) scaled.add(i, design.scales[i]);
    values_.push_back(
        {chebyshev(affine(layer.potential, scaled), design.series), Packing::whole(layer.size())});
  }

  /// With u = z/B and g = (b − a)/2, a neuron is |B|·g·(c(u) ± u·(a + g)/g), where c stands for |u|
  /// and the sign is that of B. The weights before it take 1/B, and those after it |B|·g. Replaced
  /// neurons go round the polynomial.
  void addKinkedLayer(const Layer& layer, const LayerDesign& design) {
    const PieceSlopes slopes = pieceSlopes(*layer.activation);
    const double halfJump = (slopes.upper - slopes.lower) / 2;
    Packing curved(layer.size());
    Packing straight(layer.size());
    Packing result(layer.size());
    std::vector<double> linearShares;
    // A lopsided polynomial takes u stretched, which the weights do too.
    const double stretch = (1 - design.closing.lowerEnd) / 2;
    for (std::size_t i = 0; i < layer.size(); ++i) {
      if (design.roles[i] != NeuronRole::Polynomial || halfJump == 0) continue;
      curved.add(i, design.scales[i] * stretch);
      result.add(i, std::abs(design.scales[i]) * halfJump);
      linearShares.push_back(std::copysign(stretch, design.scales[i]) *
                             (slopes.lower / halfJump + 1));
    }
    for (std::size_t i = 0; i < layer.size(); ++i) {
      const double slope = slopes.of(design.roles[i]);
      if (curved.places[i] || slope == 0) continue;
      straight.add(i, 1);
      result.add(i, slope);
    }
    std::vector<std::string> parts;
    if (curved.width > 0) {
      parts.push_back(kinked(affine(layer.potential, curved), design,
                             constant({axis(curved.width)}, linearShares)));
    }
    if (straight.width > 0) parts.push_back(affine(layer.potential, straight));
    if (parts.size() > 1) parts = {model_.node("Concat", parts, {{"axis", 1}})};
    values_.push_back({parts.empty() ? "" : parts.front(), std::move(result)});
  }

  std::string finish(const std::string& description) {
    const std::string result = affine(network_.output, Packing::whole(network_.outputSize()));
    model_.output(model_.node("Identity", {result}, {}, "output"),
                  {OnnxBuilder::kBatch, axis(network_.outputSize())});
    model_.describe(description);
    if (decisionThreshold(network_) != 0)
      model_.addMetadata(onnx_metadata::kOutputKind, onnx_metadata::kProbability);
    return model_.bytes();
  }

 private:
  std::string add(const std::string& left, const std::string& right) {
    return model_.node("Add", {left, right});
  }
  std::string multiply(const std::string& left, const std::string& right) {
    return model_.node("Mul", {left, right});
  }
  std::string constant(const OnnxBuilder::Integers& shape, std::span<const double> values) {
    if (!std::ranges::all_of(values, [](double value) { return std::isfinite(value); })) {
      refuse("{}: a weight overflows when the design's scales are folded in", network_.source.name);
    }
    return model_.constant(shape, values);
  }
  std::string scalar(double value) { return constant({}, {&value, 1}); }

  /// What stands for |u|, plus u times its linear share.
  std::string kinked(const std::string& u, const LayerDesign& design, const std::string& share) {
    if (design.isSingle()) return add(single(u, design.closing), multiply(u, share));
    std::string sign = u;
    for (const auto& stage : design.stages) sign = chebyshev(sign, stage);
    if (design.closing.series.empty()) return multiply(u, add(sign, share));
    return add(chebyshev(sign, design.closing.series, u), multiply(u, share));
  }

  std::string single(const std::string& u, const Closing& closing) {
    if (closing.lowerEnd > -1)
      return chebyshev(add(u, scalar(toUnit({closing.lowerEnd, 1}, 0))), closing.series);
    return isEven(closing.series) ? chebyshev(doubled(u), halvedSeries(closing.series))
                                  : chebyshev(u, closing.series);
  }

  /// T₂
  std::string doubled(const std::string& x) {
    const std::string square = multiply(x, x);
    return add(add(square, square), scalar(-1));
  }

  /// Any `oddFactor` multiplies the odd terms, at no level more.
  std::string chebyshev(const std::string& x, const std::vector<double>& series,
                        const std::string& oddFactor = {}) {
    std::vector<std::string> doublings = {x};  // T₁, T₂, T₄, …
    for (std::size_t order = 2; order < series.size(); order *= 2)
      doublings.push_back(doubled(doublings.back()));
    return sumInDoublings(doublings, inDoublings(series), oddFactor);
  }

  std::string sumInDoublings(const std::vector<std::string>& doublings,
                             std::span<const double> terms, const std::string& oddFactor) {
    if (terms.size() == 1) return scalar(terms[0]);
    const std::size_t n = std::bit_floor(terms.size() - 1);
    std::string quotient = sumInDoublings(doublings, terms.subspan(n), oddFactor);
    if (n == 1 && !oddFactor.empty()) quotient = multiply(quotient, oddFactor);
    std::string product = multiply(quotient, doublings[std::countr_zero(n)]);
    if (n == 1 && terms[0] == 0) return product;
    return add(product, sumInDoublings(doublings, terms.first(n), oddFactor));
  }

  /// The chosen rows of the map, with the factors of both sides folded in.
  std::string affine(const Affine& map, const Packing& rows) {
    std::vector<std::string> products;
    for (const Term& term : map.terms) {
      const Value& source = values_[term.source];
      if (source.packing.width == 0) continue;
      if (const auto kernels = sharedKernels(term.weights); !kernels.empty()) {
        products.push_back(convolved(source, kernels, rows));
        continue;
      }
      std::vector<MatrixEntry> entries;
      for (const MatrixEntry& entry : term.weights.entries()) {
        const auto& to = rows.places[entry.row];
        const auto& from = source.packing.places[entry.column];
        if (to && from) {
          entries.push_back({to->column, from->column, entry.value * from->factor / to->factor});
        }
      }
      if (!entries.empty()) products.push_back(linear(source, rows.width, entries));
    }
    // Even a constant needs a term, to give it the batch axis.
    if (products.empty()) products.push_back(linear(values_[0], rows.width, {{0, 0, 0}}));
    std::vector<double> bias(rows.width);
    for (std::size_t i = 0; i < map.size(); ++i) {
      if (const auto& to = rows.places[i]) bias[to->column] = map.bias[i] / to->factor;
    }
    std::string sum = constant({axis(rows.width)}, bias);
    for (const std::string& product : products) sum = add(product, sum);
    return sum;
  }

  /// Gathers each position's window for one product with the kernel. ONNX Runtime has no Conv in
  /// double precision.
  std::string convolved(const Value& source, const std::vector<SharedKernel>& kernels,
                        const Packing& rows) {
    const std::string padded = withZeroColumn(source.tensor);
    std::string sums;
    std::size_t width = 0;
    std::vector<std::optional<std::size_t>> sumOfRow(rows.width);
    for (const SharedKernel& kernel : kernels) {
      OnnxBuilder::Integers windows;
      for (const std::size_t input : kernel.inputs) {
        const bool isZero = input == SharedKernel::kPadding || !source.packing.places[input];
        windows.push_back(
            axis(isZero ? source.packing.width : source.packing.places[input]->column));
      }
      const OnnxBuilder::Integers shape{axis(windows.size() / kernel.taps), 1, axis(kernel.taps)};
      const std::string product = model_.node(
          "MatMul", {gather(padded, shape, windows), scaledKernel(kernel, source.packing, rows)});
      const std::string flat = model_.node("Flatten", {product});
      sums = sums.empty() ? flat : model_.node("Concat", {sums, flat}, {{"axis", 1}});
      for (const std::size_t output : kernel.outputs) {
        if (const auto& place = rows.places[output]) sumOfRow[place->column] = width;
        ++width;
      }
    }
    OnnxBuilder::Integers order;
    for (const auto& sum : sumOfRow) order.push_back(axis(sum.value_or(width)));
    const bool hasEmptyRows = std::ranges::count(order, axis(width)) > 0;
    return gather(hasEmptyRows ? withZeroColumn(sums) : sums, {axis(rows.width)}, order);
  }

  /// Neurons with factors of their own give each position a kernel. That is left as a product of
  /// constants, which keeps the file small and takes no level.
  std::string scaledKernel(const SharedKernel& kernel, const Packing& columns,
                           const Packing& rows) {
    const std::optional<double> from = columns.sharedFactor();
    const std::optional<double> to = rows.sharedFactor();
    std::vector<double> values = kernel.weights;
    for (double& weight : values) weight = weight * from.value_or(1) / to.value_or(1);
    std::string scaled = constant({axis(kernel.taps), axis(kernel.channels)}, values);
    const std::int64_t positions = axis(kernel.inputs.size() / kernel.taps);
    if (!from) {
      values.clear();
      for (const std::size_t input : kernel.inputs) {
        const bool isZero = input == SharedKernel::kPadding || !columns.places[input];
        values.push_back(isZero ? 0 : columns.places[input]->factor);
      }
      scaled = multiply(scaled, constant({positions, axis(kernel.taps), 1}, values));
    }
    if (to) return scaled;
    values.clear();
    for (const std::size_t output : kernel.outputs)
      values.push_back(rows.places[output] ? 1 / rows.places[output]->factor : 0);
    return multiply(scaled, constant({positions, 1, axis(kernel.channels)}, values));
  }

  std::string gather(const std::string& tensor, const OnnxBuilder::Integers& shape,
                     const OnnxBuilder::Integers& columns) {
    return model_.node("Gather", {tensor, model_.integers(shape, columns)}, {{"axis", 1}});
  }

  std::string withZeroColumn(const std::string& tensor) {
    // From the input, which is finite and has the batch axis.
    if (zeroColumn_.empty()) {
      const std::string first = gather(values_[0].tensor, {1}, {0});
      zeroColumn_ = model_.node("Sub", {first, first});
    }
    return model_.node("Concat", {tensor, zeroColumn_}, {{"axis", 1}});
  }

  std::string linear(const Value& source, std::size_t rows,
                     const std::vector<MatrixEntry>& entries) {
    std::vector<std::size_t> lengths(rows);
    for (const MatrixEntry& entry : entries) ++lengths[entry.row];
    const std::size_t longest = std::ranges::max(lengths);
    if (longest * kSparseRatio > source.packing.width) {
      Matrix weights(source.packing.width, rows);
      for (const MatrixEntry& entry : entries) weights(entry.column, entry.row) = entry.value;
      return model_.node("MatMul", {source.tensor, constant({axis(weights.rows()), axis(rows)},
                                                            weights.values())});
    }
    // Each row gathers what it reads, padded with zero weights, for a dot product of its own.
    OnnxBuilder::Integers columns(rows * longest);
    std::vector<double> weights(rows * longest);
    for (const MatrixEntry& entry : entries) {
      const std::size_t place = entry.row * longest + --lengths[entry.row];
      columns[place] = axis(entry.column);
      weights[place] = entry.value;
    }
    const std::string gathered = gather(source.tensor, {axis(rows), 1, axis(longest)}, columns);
    const std::string sums =
        model_.node("MatMul", {gathered, constant({axis(rows), axis(longest), 1}, weights)});
    return model_.node("Flatten", {sums});
  }

  const Network& network_;
  OnnxBuilder model_{13, OnnxBuilder::Precision::Double};
  std::vector<Value> values_;  ///< Indexed as Term::source.
  std::string zeroColumn_;
};

}  // namespace

std::string toPolynomialOnnx(const Network& network, const Design& design,
                             const std::string& description) {
  PolynomialGraph graph(network);
  for (std::size_t index = 0; index < network.layers.size(); ++index) {
    const LayerDesign& layer = design.layers[index];
    if (layer.series.empty()) {
      graph.addKinkedLayer(network.layers[index], layer);
    } else {
      graph.addSmoothLayer(network.layers[index], layer);
    }
  }
  std::string bytes = graph.finish(description);
  if (bytes.empty()) refuse("{}: the export would pass ONNX's limit of 2 GB", network.source.name);
  return bytes;
}

}  // namespace ligar
