#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "core/training/operators/tensor.h"
#include "core/training/readings.h"

namespace ligar::training {

class Module;
struct Signal;

/// Learnt values, and the loss's gradient by them from the latest backward pass.
struct Parameter {
  Tensor value;
  Tensor gradient;
  bool decays = false;  ///< Whether weight decay applies.

  Parameter(std::size_t rows, std::size_t columns, float fill = 0)
      : value(rows, columns), gradient(rows, columns) {
    value.values.assign(rows * columns, fill);
  }
};

enum class Phase {
  Train,      ///< Norms use the batch's statistics, and dropout is on.
  Calibrate,  ///< The same without dropout.
  Infer,      ///< Norms use their running statistics, as the written model does.
};

struct Pass {
  Phase phase = Phase::Infer;
  float statisticsWeight = 0;  ///< How far running statistics move towards the batch's.
  std::uint64_t dropoutSeed = 0;
  float progress = 0;  ///< Through the schedule, from 0 to 1.
};

/// What a model is made of, in order.
struct Inventory {
  std::vector<Parameter*> parameters;
  std::vector<Tensor*> statistics;
  std::vector<std::span<float>> memory;  ///< What else a checkpoint must keep.
  std::vector<const Module*> observed;   ///< The modules that have readings or a penalty.
};

/// A differentiable step from one batch to the next. Models are built by nesting modules. A sample
/// holds its pixels or tokens in turn, each with all of its channels.
class Module {
 public:
  virtual ~Module() = default;

  virtual void forward(const Tensor& input, Tensor& output, const Pass& pass) = 0;
  /// Follows a training pass on the same input. Sets the parameters' gradients and, unless it is
  /// null, the input's. They are of the loss plus this module's penalty.
  virtual void backward(const Tensor& input, const Tensor& outputGradient,
                        Tensor* inputGradient) = 0;
  /// Adds the nodes that compute this module at inference.
  virtual Signal write(const Signal& input) const = 0;

  virtual void list(Inventory& /*inventory*/) {}
  /// These two describe the latest pass.
  virtual void read(Readings& /*readings*/) const {}
  virtual double penalty() const { return 0; }

  std::string name;  ///< In messages, plots and the written model.
};

using ModulePtr = std::unique_ptr<Module>;

}  // namespace ligar::training
