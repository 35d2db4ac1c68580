#include <cmath>

#include "core/training/operators/rope.h"
#include "core/training/operators/shards.h"
#include "core/training/operators/tensor_arrays.h"
#include "core/training/operators/tensor_product.h"

namespace ligar::training {
namespace {

/// For each head, weights·V. The weights are RoPE(Q)·RoPE(K)ᵀ/√(head width), either divided by the
/// token count or passed through a softmax.
class AttentionModule final : public Module {
 public:
  AttentionModule(const Grid& tokens, Attention kind, Random& random)
      : tokens_(tokens.pixels()),
        channels_(tokens.channels),
        headWidth_(channels_ / kHeads),
        kind_(kind),
        scale_(1 / (std::sqrt(headWidth_) * (kind == Attention::Linear ? tokens_ : 1))),
        rope_(tokens),
        weightSlopes_(kShards, tokens_ * tokens_) {
    for (Projection& projection : projections_)
      projection.dense = denseModule(channels_, channels_, random);
  }

  void forward(const Tensor& input, Tensor& output, const Pass& pass) override {
    for (Projection& projection : projections_)
      projection.dense->forward(input, projection.values, pass);
    output.resize(input.rows, input.columns);
    weights_.resize(input.rows * kHeads, tokens_ * tokens_);
    forEachSample(input, [&](std::size_t sample, std::size_t /*shard*/) {
      for (Projection* turned : {&queries_, &keys_}) rope_.turn(turned->values.row(sample));
      for (std::size_t head = 0; head < kHeads; ++head) attend({sample, head}, output);
    });
  }

  void backward(const Tensor& input, const Tensor& outputGradient, Tensor* inputGradient) override {
    for (Projection& projection : projections_) projection.slopes.resize(input.rows, input.columns);
    forEachSample(input, [&](std::size_t sample, std::size_t shard) {
      for (std::size_t head = 0; head < kHeads; ++head)
        passBack({sample, head}, outputGradient, weightSlopes_.row(shard).data());
      for (Projection* turned : {&queries_, &keys_}) rope_.turn(turned->slopes.row(sample), -1);
    });
    for (Projection& projection : projections_)
      projection.dense->backward(input, projection.slopes, &projection.inputSlopes);
    if (inputGradient == nullptr) return;
    inputGradient->resize(input.rows, input.columns);
    forEachShard(input, [&](Shard shard) {
      part(*inputGradient, shard) = part(queries_.inputSlopes, shard) +
                                    part(keys_.inputSlopes, shard) +
                                    part(values_.inputSlopes, shard);
    });
  }

  Signal write(const Signal& input) const override {
    const auto heads = [&](const Projection& projection) {
      return projection.dense->write(input)
          .reshaped({input.shape[0], kHeads, static_cast<std::int64_t>(headWidth_)})
          .transposed({1, 0, 2});
    };
    const Signal queries = rope_.write(heads(queries_)).apply("Mul", {input.scalar(scale_)});
    const Signal keys = rope_.write(heads(keys_)).transposed({0, 2, 1});
    Signal weights = queries.apply("MatMul", {keys.name});
    if (kind_ == Attention::Softmax) weights = weights.apply("Softmax");
    Signal result = weights.apply("MatMul", {heads(values_).name});
    result.levels += 2;
    return result.transposed({1, 0, 2}).reshaped(input.shape);
  }

  void list(Inventory& inventory) override {
    for (Projection& projection : projections_) projection.dense->list(inventory);
  }

 private:
  struct Projection {
    ModulePtr dense;
    Tensor values;
    Tensor slopes;
    Tensor inputSlopes;
  };

  struct Head {
    std::size_t sample;
    std::size_t index;
  };

  Factor from(const Tensor& batch, Head head) const {
    return {&batch.row(head.sample)[head.index * headWidth_], tokens_, headWidth_, channels_};
  }

  Destination into(Tensor& batch, Head head, float scale = 1) const {
    return {&batch.row(head.sample)[head.index * headWidth_], channels_, 0, scale};
  }

  float* weightsOf(Head head) { return weights_.row(head.sample * kHeads + head.index).data(); }

  void attend(Head head, Tensor& output) {
    float* weights = weightsOf(head);
    multiplyHere(from(queries_.values, head), from(keys_.values, head).transpose(),
                 {weights, tokens_, 0, scale_});
    for (std::size_t token = 0; kind_ == Attention::Softmax && token < tokens_; ++token) {
      Array row(weights + token * tokens_, tokens_);
      row = (row - row.maxCoeff()).exp();
      row /= row.sum();
    }
    multiplyHere({weights, tokens_, tokens_}, from(values_.values, head), into(output, head));
  }

  void passBack(Head head, const Tensor& outputGradient, float* scratch) {
    const Factor weights{weightsOf(head), tokens_, tokens_};
    const Factor slopes = from(outputGradient, head);
    multiplyHere(weights.transpose(), slopes, into(values_.slopes, head));
    multiplyHere(slopes, from(values_.values, head).transpose(), {scratch, tokens_});
    for (std::size_t token = 0; kind_ == Attention::Softmax && token < tokens_; ++token) {
      const ConstArray shares(weights.entry(token, 0), tokens_);
      Array row(scratch + token * tokens_, tokens_);
      row = shares * (row - (shares * row).sum());
    }
    const Factor byScore{scratch, tokens_, tokens_};
    multiplyHere(byScore, from(keys_.values, head), into(queries_.slopes, head, scale_));
    multiplyHere(byScore.transpose(), from(queries_.values, head),
                 into(keys_.slopes, head, scale_));
  }

  std::size_t tokens_;
  std::size_t channels_;
  std::size_t headWidth_;
  Attention kind_;
  float scale_;
  Rope rope_;
  std::array<Projection, 3> projections_;
  Projection& queries_ = projections_[0];
  Projection& keys_ = projections_[1];
  Projection& values_ = projections_[2];
  Tensor weights_;       ///< A row for each head of each sample.
  Tensor weightSlopes_;  ///< Scratch space for each shard.
};

}  // namespace

ModulePtr attentionModule(const Grid& tokens, Attention kind, Random& random) {
  return std::make_unique<AttentionModule>(tokens, kind, random);
}

}  // namespace ligar::training
