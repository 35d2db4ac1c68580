// The modules that hold other modules.
#include <utility>

#include "core/training/operators/operators.h"
#include "core/training/operators/shards.h"
#include "core/training/operators/signal.h"
#include "core/training/operators/tensor_arrays.h"

namespace ligar::training {
namespace {

class Sequence final : public Module {
 public:
  explicit Sequence(std::vector<ModulePtr> modules)
      : modules_(std::move(modules)), values_(last()) {}

  void forward(const Tensor& input, Tensor& output, const Pass& pass) override {
    for (std::size_t i = 0; i <= last(); ++i)
      modules_[i]->forward(i == 0 ? input : values_[i - 1], i == last() ? output : values_[i],
                           pass);
  }

  void backward(const Tensor& input, const Tensor& outputGradient, Tensor* inputGradient) override {
    for (std::size_t i = modules_.size(); i-- > 0;) {
      modules_[i]->backward(i == 0 ? input : values_[i - 1],
                            i == last() ? outputGradient : gradients_[(i + 1) % 2],
                            i == 0 ? inputGradient : &gradients_[i % 2]);
    }
  }

  Signal write(const Signal& input) const override {
    Signal signal = input;
    for (const ModulePtr& module : modules_) {
      signal.scope = module->name;
      signal = module->write(signal);
    }
    return signal;
  }

  void list(Inventory& inventory) override {
    for (const ModulePtr& module : modules_) module->list(inventory);
  }

 private:
  std::size_t last() const { return modules_.size() - 1; }

  std::vector<ModulePtr> modules_;
  std::vector<Tensor> values_;       ///< The output of each module but the last.
  std::array<Tensor, 2> gradients_;  ///< Used in turn, so that they stay in the cache.
};

void add(const Tensor& addend, Tensor& sum) {
  forEachShard(sum, [&](Shard shard) { part(sum, shard) += part(addend, shard); });
}

class Residual final : public Module {
 public:
  explicit Residual(ModulePtr branch) : branch_(std::move(branch)) {}

  void forward(const Tensor& input, Tensor& output, const Pass& pass) override {
    branch_->forward(input, output, pass);
    add(input, output);
  }

  void backward(const Tensor& input, const Tensor& outputGradient, Tensor* inputGradient) override {
    branch_->backward(input, outputGradient, inputGradient);
    if (inputGradient != nullptr) add(outputGradient, *inputGradient);
  }

  Signal write(const Signal& input) const override {
    Signal branch = branch_->write(input);
    branch.scope = name;
    return branch.apply("Add", {input.name});
  }

  void list(Inventory& inventory) override { branch_->list(inventory); }

 private:
  ModulePtr branch_;
};

}  // namespace

ModulePtr sequence(std::vector<ModulePtr> modules) {
  return std::make_unique<Sequence>(std::move(modules));
}

ModulePtr residual(ModulePtr branch) {
  return std::make_unique<Residual>(std::move(branch));
}

}  // namespace ligar::training
