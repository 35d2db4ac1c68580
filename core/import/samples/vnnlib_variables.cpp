#include "core/import/samples/vnnlib_variables.h"

#include <algorithm>
#include <fmt/format.h>

#include "core/import/text/text_content.h"
#include "core/support/limits.h"
#include "core/support/refusal.h"

namespace ligar::vnnlib {
namespace {

std::string_view beforeBrackets(std::string_view word) {
  return trimmed(word.substr(0, word.find('[')));
}

/// The shape or the indices that end a word, if it has any.
Shape inBrackets(std::string_view word) {
  Shape numbers;
  const std::size_t opening = word.find('[');
  if (opening == std::string_view::npos) return numbers;
  for (auto list = trimmed(word.substr(opening + 1, word.size() - opening - 2)); !list.empty();) {
    const std::string_view item = list.substr(0, list.find(','));
    const auto number = parsePlain<std::size_t>(trimmed(item));
    if (!number) refuse("{} needs whole numbers from 0 in its brackets", cited(word));
    numbers.push_back(*number);
    list.remove_prefix(std::min(item.size() + 1, list.size()));
  }
  return numbers;
}

/// A declaration may end with the quoted name of an ONNX tensor.
std::string_view nameInModel(const Term& declaration) {
  const std::string_view last = declaration.operands.back().word;
  return last.starts_with('"') ? last.substr(1, last.size() - 2) : declaration.operands[0].word;
}

void requireFewInputs(std::size_t count) {
  if (count > limits::kNeurons) refuse("exceeds the limit of {} inputs", limits::kNeurons);
}

}  // namespace

bool Variables::declare(const Term& command) {
  if (command.operands.empty()) return false;
  const Term& first = command.operands[0];
  if (command.word == "vnnlib-version") {
    if (!first.word.starts_with("<2.") && !first.word.starts_with("<1."))
      refuse("the version {} is not VNN-LIB 1 or 2", cited(first.word));
  } else if (command.word == "declare-network") {
    declareNetwork(command);
  } else if (command.word == "declare-const") {
    if (const auto input = inputOf(first)) inputCount_ = std::max(inputCount_, *input + 1);
  } else {
    return false;
  }
  return true;
}

void Variables::declareNetwork(const Term& network) {
  if (inputCount_ > 0) refuse("declares a second network, and a box belongs to one");
  for (const Term& part : network.operands) {
    if (!part.word.starts_with("declare-")) continue;
    // The element type and the shape that follows it are one word.
    if (part.operands.size() < 2 || !part.operands[1].word.ends_with(']'))
      refuse("{} needs a name, an element type and a shape in brackets", cited(part.word));
    const std::string_view name = part.operands[0].word;
    if (inputs_.contains(name) || outputs_.contains(name))
      refuse("{} is declared twice", cited(name));
    if (part.word != "declare-input") {
      outputs_.insert(name);
      continue;
    }
    const Input& input =
        inputs_[name] = {inBrackets(part.operands[1].word), inputCount_, nameInModel(part)};
    requireFewInputs(inputCount_ += elementCount(input.shape));
  }
}

void Variables::requireOrderOf(const Network& network) const {
  for (const auto& [name, declared] : inputs_) {
    std::size_t first = 0;
    for (const NamedInput& input : network.namedInputs) {
      const bool isInPlace = declared.first == first;
      first += elementCount(input.shape);
      if (input.name == declared.nameInModel && !isInPlace) {
        refuse("{} is out of place: declare the inputs in the network's order", cited(name));
      }
      const Shape given = squeezed(declared.shape);
      const Shape wanted = squeezed(input.shape);
      // A flat list, even of all inputs at once, has only one order.
      const bool sizeDiffers = inputs_.size() > 1 && elementCount(given) != elementCount(wanted);
      const bool axesDiffer = given.size() > 1 && wanted.size() > 1 && given != wanted;
      if (isInPlace && (sizeDiffers || axesDiffer)) {
        refuse("{} has the shape {}, but the network's {} has {}", cited(name),
               describe(declared.shape), cited(input.name), describe(input.shape));
      }
    }
  }
}

std::optional<std::size_t> Variables::inputOf(const Term& term) const {
  if (!term.operands.empty()) return std::nullopt;
  if (inputs_.empty()) {
    const auto index =
        term.word.starts_with("X_") ? parsePlain<std::size_t>(term.word.substr(2)) : std::nullopt;
    if (index) requireFewInputs(std::min(*index, limits::kNeurons) + 1);
    return index;
  }
  const auto found = inputs_.find(beforeBrackets(term.word));
  if (found == inputs_.end()) return std::nullopt;
  const Shape& shape = found->second.shape;
  const Shape indices = inBrackets(term.word);
  if (!std::ranges::equal(indices, shape, std::less()))
    refuse("{} is not an element of the shape {}", cited(term.word), describe(shape));
  std::size_t position = 0;
  for (std::size_t axis = 0; axis < shape.size(); ++axis)
    position = position * shape[axis] + indices[axis];
  return found->second.first + position;
}

std::string Variables::nameOf(std::size_t input) const {
  for (const auto& [name, tensor] : inputs_) {
    if (input < tensor.first || input >= tensor.first + elementCount(tensor.shape)) continue;
    Shape indices = tensor.shape;
    std::size_t position = input - tensor.first;
    for (std::size_t axis = indices.size(); axis-- > 0; position /= tensor.shape[axis])
      indices[axis] = position % tensor.shape[axis];
    return cited(indices.empty() ? std::string(name)
                                 : fmt::format("{}[{}]", name, fmt::join(indices, ",")));
  }
  return fmt::format("X_{}", input);
}

bool Variables::mentionsInput(const Term& term) const {
  return (inputs_.empty() ? term.word.starts_with("X_")
                          : inputs_.contains(beforeBrackets(term.word))) ||
         std::ranges::any_of(term.operands, [&](const Term& part) { return mentionsInput(part); });
}

bool Variables::mentionsOutput(const Term& term) const {
  return (inputs_.empty() ? term.word.starts_with("Y_")
                          : outputs_.contains(beforeBrackets(term.word))) ||
         std::ranges::any_of(term.operands, [&](const Term& part) { return mentionsOutput(part); });
}

}  // namespace ligar::vnnlib
