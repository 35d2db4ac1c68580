#include "core/import/onnx/tensor_builder.h"

#include <algorithm>
#include <utility>

#include "core/numeric/byte_key.h"
#include "core/support/limits.h"
#include "core/support/refusal.h"

namespace ligar::onnx_import {
namespace {

// Where nothing repeats, as in a dense layer, remembering ends here.
constexpr std::size_t kMostSumKeyBytes = 4 * limits::kMebibyte;
constexpr std::size_t kMostWindowKeyBytes = 64 * limits::kMebibyte;

}  // namespace

TensorBuilder::TensorBuilder(Shape shape, std::span<const Tensor> operands)
    : shape_(std::move(shape)),
      isConstant_(std::ranges::all_of(operands, &Tensor::isConstant)),
      isInteger_(std::ranges::all_of(operands, &Tensor::isInteger)) {
  offsets_.reserve(checkedSize(shape_, isConstant_));
  if (!isConstant_) rows_.starts.reserve(offsets_.capacity() + 1);
}

LinearForm TensorBuilder::read(const Tensor& tensor, std::size_t element) {
  if (std::exchange(lastOperand_, tensor.rows_.get()) != tensor.rows_.get())
    operands_.insert(tensor.rows_);
  return tensor.form(element);
}

void TensorBuilder::add(const Tensor& tensor, std::size_t element, double weight) {
  offset_ += weight * tensor.offsets()[element];
  const LinearForm form = read(tensor, element);
  for (const Piece piece : form.pieces)
    summands_.push_back({&form.patternOf(piece), piece.first, weight * form.scale});
}

// Stored designs hold a digest of the weights, so each is summed in the order of add().
void TensorBuilder::endElement() {
  const auto blockOf = [](const Summand& summand) { return summand.pattern->block; };
  constexpr std::size_t kFewSummands = 16;
  if (summands_.size() <= kFewSummands) {
    // By insertion, since a stable sort would allocate for every element.
    for (auto next = summands_.begin(); next != summands_.end(); ++next)
      std::rotate(std::ranges::upper_bound(summands_.begin(), next, blockOf(*next), {}, blockOf),
                  next, next + 1);
  } else if (!std::ranges::is_sorted(summands_, {}, blockOf)) {
    std::ranges::stable_sort(summands_, {}, blockOf);
  }
  for (auto first = summands_.begin(), end = first; first != summands_.end(); first = end) {
    while (end != summands_.end() && blockOf(*end) == blockOf(*first)) ++end;
    rows_.pieces.push_back(pieceOf({first, end}));
  }
  summands_.clear();
  closeElement(std::exchange(offset_, 0));
}

void TensorBuilder::closeElement(double offset) {
  if (std::max(storedWeights_, rows_.pieces.size()) > limits::kWeights)
    refuse("the result exceeds the limit of {} weights", limits::kWeights);
  offsets_.push_back(offset);
  if (!isConstant_) rows_.starts.push_back(static_cast<std::uint32_t>(rows_.pieces.size()));
}

Piece TensorBuilder::pieceOf(std::span<Summand> summands) {
  const auto first = static_cast<Variable>(std::ranges::min(summands, {}, &Summand::first).first);
  for (Summand& summand : summands) summand.first -= first;
  const std::string_view key(reinterpret_cast<const char*>(summands.data()), summands.size_bytes());
  if (const auto known = knownSums_.find(key); known != knownSums_.end())
    return {known->second, first};
  const auto next = static_cast<std::uint32_t>(rows_.patterns.size());
  if ((knownSumBytes_ += key.size()) < kMostSumKeyBytes) knownSums_.emplace(key, next);
  rows_.patterns.push_back(sumOf(summands));
  storedWeights_ += rows_.patterns.back().weights.size();
  return {next, first};
}

Pattern TensorBuilder::sumOf(std::span<const Summand> summands) {
  std::vector<Variable> offsets;
  std::vector<double> sums;
  offsets.reserve(summands.size());
  sums.reserve(summands.size());
  for (const auto& [pattern, start, scale] : summands) {
    const std::size_t end = start + pattern->offsets.back() + 1;
    if (end > slots_.size()) slots_.resize(2 * end);
    for (std::size_t at = 0; at < pattern->offsets.size(); ++at) {
      const auto offset = static_cast<Variable>(start + pattern->offsets[at]);
      if (slots_[offset] == 0) {
        offsets.push_back(offset);
        sums.push_back(0);
        slots_[offset] = static_cast<std::uint32_t>(sums.size());
      }
      sums[slots_[offset] - 1] += scale * pattern->weights[at];
    }
  }
  if (!std::ranges::is_sorted(offsets)) std::ranges::sort(offsets);
  Pattern sum{summands[0].pattern->block, offsets, std::vector<double>(sums.size())};
  for (std::size_t at = 0; at < offsets.size(); ++at)
    sum.weights[at] = sums[std::exchange(slots_[offsets[at]], 0) - 1];
  return sum;
}

void TensorBuilder::addWindow(const Tensor& tensor, std::span<const std::size_t> window,
                              std::string kind, const std::function<void()>& make) {
  if (isConstant_) return make();
  std::string key = std::move(kind);
  std::vector<Anchor> anchors;
  for (const std::size_t element : window) {
    const LinearForm form = read(tensor, element);
    appendToKey(key, tensor.offsets()[element], form.scale, form.pieces.size());
    for (const Piece piece : form.pieces) {
      const Pattern& pattern = form.patternOf(piece);
      auto anchor = std::ranges::find(anchors, pattern.block, &Anchor::block);
      if (anchor == anchors.end()) anchor = anchors.insert(anchor, {pattern.block, piece.first});
      appendToKey(key, &pattern, piece.first - anchor->first);
    }
  }
  if (const auto known = knownWindows_.find(key); known != knownWindows_.end())
    return repeat(known->second, anchors);
  const std::size_t first = offsets_.size();
  make();
  knownWindowBytes_ += key.size();
  if (knownWindowBytes_ < kMostWindowKeyBytes)
    knownWindows_.emplace(std::move(key), MadeWindow{first, offsets_.size(), std::move(anchors)});
}

void TensorBuilder::repeat(const MadeWindow& model, std::span<const Anchor> anchors) {
  for (std::size_t element = model.firstElement; element < model.endElement; ++element) {
    for (std::size_t at = rows_.starts[element]; at < rows_.starts[element + 1]; ++at) {
      const Piece piece = rows_.pieces[at];
      const std::size_t anchor =
          std::ranges::find(anchors, rows_.patterns[piece.pattern].block, &Anchor::block) -
          anchors.begin();
      rows_.pieces.push_back(
          {piece.pattern, piece.first + anchors[anchor].first - model.anchors[anchor].first});
    }
    closeElement(offsets_[element]);
  }
}

Tensor TensorBuilder::build() {
  Tensor tensor(std::move(shape_), std::move(offsets_), isInteger_);
  if (!isConstant_) tensor.setRows(std::move(rows_));
  return tensor;
}

}  // namespace ligar::onnx_import
