#include "core/training/operators/signal.h"

#include <numeric>

namespace ligar::training {

Signal Signal::apply(const std::string& type, const std::vector<std::string>& others,
                     const OnnxBuilder::Attributes& attributes) const {
  std::vector<std::string> inputs{name};
  inputs.insert(inputs.end(), others.begin(), others.end());
  Signal result = *this;
  result.name = model->node(type, inputs, attributes,
                            scope + "/" + type + "_" + std::to_string(model->nodeCount()));
  return result;
}

Signal Signal::reshaped(const Integers& newShape) const {
  Integers batched{-1};
  batched.insert(batched.end(), newShape.begin(), newShape.end());
  Signal result = apply("Reshape", {model->integers({std::ssize(batched)}, batched)});
  result.shape = newShape;
  return result;
}

Signal Signal::transposed(const Integers& order) const {
  Integers permutation{0};
  Integers newShape;
  for (const std::int64_t axis : order) {
    permutation.push_back(axis + 1);
    newShape.push_back(shape[axis]);
  }
  Signal result = apply("Transpose", {}, {{"perm", permutation}});
  result.shape = newShape;
  return result;
}

Signal Signal::mean() const {
  Integers axes(shape.size());
  std::iota(axes.begin(), axes.end(), 1);
  return apply("ReduceMean", {}, {{"axes", axes}});
}

std::string Signal::constant(const Integers& constantShape, std::span<const float> values) const {
  return model->constant(constantShape, std::vector<double>(values.begin(), values.end()));
}

std::string Signal::scalar(double value) const {
  return model->constant({}, std::span(&value, 1));
}

std::string Signal::perChannel(const Tensor& values) const {
  const std::int64_t count = std::ssize(values.values);
  return constant(isImage() ? Integers{count, 1, 1} : Integers{count}, values.values);
}

}  // namespace ligar::training
