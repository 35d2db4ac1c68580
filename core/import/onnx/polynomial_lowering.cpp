#include "core/import/onnx/polynomial_lowering.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace ligar::onnx_import {
namespace {

std::uint64_t exponentOf(const Call& call) {
  const double exponent = call.number(1);
  if (exponent < 0 || exponent > 0x1p53 || exponent != std::floor(exponent)) {
    refuse("the exponent {} does not give a polynomial", exponent);
  }
  return static_cast<std::uint64_t>(exponent);
}

}  // namespace

Tensor PolynomialLowering::execute(const Call& original) {
  const Call call{original.node,  original.opset,  original.inputs,
                  operatorNotes_, original.output, &program_};
  const std::size_t before = program_.multiplications();
  const bool isPower = call.node.type == "Pow" && !call.input(0).isConstant();
  const std::uint64_t degree = isPower ? exponentOf(call) : 2;
  const auto base = [&] {
    return call.input(0).broadcast(broadcastShape(call.input(0).shape(), call.input(1).shape()));
  };
  const Tensor result =
      isPower ? program_.power(base(), degree) : findOperator(call.node.type)(call);
  const std::size_t multiplications = program_.multiplications() - before;
  if (!result.isConstant()) {
    count(call, multiplications > 0 ? static_cast<int>(std::bit_width(degree - 1)) : 0,
          multiplications);
  }
  return program_.settled(result);
}

PolynomialModel PolynomialLowering::finish(const Tensor& output, Network outline) {
  model_.inputShape = std::move(outline.inputShape);
  model_.source = std::move(outline.source);
  for (const std::string& guess : operatorNotes_.source().guesses) model_.source.noteGuess(guess);
  model_.givesProbability = outline.givesProbability;
  model_.classes = std::move(outline.classes);
  model_.takesBytes = outline.takesBytes;
  model_.multiplications = program_.multiplications();
  model_.program = program_.finish(output);
  return std::move(model_);
}

/// PyTorch names a module's nodes "/layer1/act/Mul", and those outside any module "/Mul".
std::size_t PolynomialLowering::operatorOf(const Call& call) {
  const std::string& name = call.node.name;
  const std::size_t slash = name.rfind('/');
  const bool isAlone = slash == std::string::npos || slash == 0;
  const std::string group = isAlone ? name : name.substr(0, slash);
  if (isAlone && call.output == 0) groups_.erase(group);  // Names need not be unique.
  const auto [place, isNew] = groups_.try_emplace(group, model_.operators.size());
  if (isNew) model_.operators.push_back({.name = group});
  return place->second;
}

void PolynomialLowering::count(const Call& call, int depth, std::size_t multiplications) {
  Paths paths{.fromInput = depth, .owner = operatorOf(call), .withinOwner = depth};
  for (const std::string& input : call.node.inputs) {
    const auto found = paths_.find(input);
    if (found == paths_.end()) continue;
    const Paths& earlier = found->second;
    paths.fromInput = std::max(paths.fromInput, earlier.fromInput + depth);
    if (earlier.owner != paths.owner) continue;
    paths.withinOwner = std::max(paths.withinOwner, earlier.withinOwner + depth);
  }
  paths_[call.node.outputs[call.output]] = paths;
  OperatorCost& cost = model_.operators[paths.owner];
  cost.depth = std::max(cost.depth, paths.withinOwner);
  cost.multiplications += multiplications;
  model_.depth = std::max(model_.depth, paths.fromInput);
}

}  // namespace ligar::onnx_import
