// VNN-LIB 1 and 2: assertions on the inputs and outputs, of which those on the inputs give boxes.
#include <map>
#include <set>

#include "core/import/samples/sample_formats.h"
#include "core/import/samples/vnnlib_variables.h"
#include "core/import/text/text_content.h"
#include "core/numeric/rounding.h"
#include "core/support/limits.h"
#include "core/support/refusal.h"

namespace ligar {
namespace {

using vnnlib::TermReader;
using Expression = vnnlib::Term;

/// The lower and upper limit of each input that has any.
using Box = std::map<std::size_t, std::pair<double, double>>;
using Union = std::vector<Box>;

Interval constantOf(const Expression& term) {
  if (term.word == "-" && term.operands.size() == 1) {
    const Interval value = constantOf(term.operands[0]);
    return {-value.upper, -value.lower};
  }
  const auto value = encloseDecimal(term.word);
  if (!value || !term.operands.empty()) {
    refuse("the constraint is not a box: an input is compared with a number, not with {}",
           cited(term.word));
  }
  return *value;
}

/// Whether anything is left.
bool intersect(Box& box, const Box& other) {
  for (const auto& [input, side] : other) {
    auto& [lower, upper] = box.emplace(input, side).first->second;
    lower = std::max(lower, side.first);
    upper = std::min(upper, side.second);
    if (lower > upper) return false;
  }
  return true;
}

Union withoutRepeats(Union boxes) {
  std::set<Box> seen;
  std::erase_if(boxes, [&](const Box& box) { return !seen.insert(box).second; });
  return boxes;
}

class Specification {
 public:
  void add(const Expression& command) {
    if (command.word == "assert" && command.operands.size() == 1) {
      narrow(boxes_, allowedBy(command.operands[0]));
      if (boxes_.empty()) refuse("the limits of an input contradict each other");
    } else if (!variables_.declare(command) && !command.word.starts_with("set-") &&
               !command.word.starts_with("get-") && command.word != "check-sat" &&
               command.word != "exit") {
      refuse("{} is not a declaration or an assertion of VNN-LIB", cited(command.word));
    }
  }

  const vnnlib::Variables& variables() const { return variables_; }
  bool constrainsOutputs() const { return constrainsOutputs_; }

  std::vector<std::vector<Interval>> boxes() const {
    const std::size_t inputs = variables_.inputCount();
    if (inputs == 0) refuse("declares no inputs X_0, X_1, ..., nor a network with any");
    std::vector<std::vector<Interval>> result;
    for (const Box& box : withoutRepeats(boxes_)) {
      if (box.lower_bound(inputs) != box.end()) refuse("X_{} is not declared", box.rbegin()->first);
      auto& sides = result.emplace_back();
      for (std::size_t input = 0; input < inputs; ++input) {
        const auto side = box.find(input);
        if (side == box.end() || side->second.first == -kInfinity) {
          refuse("{} is unbounded: it has no lower limit", variables_.nameOf(input));
        }
        if (side->second.second == kInfinity)
          refuse("{} is unbounded: it has no upper limit", variables_.nameOf(input));
        sides.push_back({side->second.first, side->second.second});
      }
    }
    return result;
  }

 private:
  /// A constraint on outputs alone counts as true, which can only enlarge the domain.
  Union allowedBy(const Expression& formula) {
    if (!variables_.mentionsInput(formula) && variables_.mentionsOutput(formula)) {
      constrainsOutputs_ = true;
      return {Box{}};
    }
    if (formula.word == "or") {
      Union any;
      for (const Expression& operand : formula.operands) {
        std::ranges::move(allowedBy(operand), std::back_inserter(any));
        requireFewBoxes(any.size());
      }
      return withoutRepeats(std::move(any));
    }
    if (formula.word != "and") return compare(formula);
    Union all{Box{}};
    for (const Expression& operand : formula.operands) narrow(all, allowedBy(operand));
    return all;
  }

  Box atMost(const Expression& smaller, const Expression& larger) const {
    if (const auto input = variables_.inputOf(smaller))
      return {{*input, {-kInfinity, constantOf(larger).upper}}};
    if (const auto input = variables_.inputOf(larger))
      return {{*input, {constantOf(smaller).lower, kInfinity}}};
    refuse("the constraint is not a box: neither {} nor {} is a single input", cited(smaller.word),
           cited(larger.word));
  }

  /// Strict comparisons are closed.
  Union compare(const Expression& formula) {
    const bool equals = formula.word == "=" || formula.word == "==";
    const bool ascends = formula.word == "<=" || formula.word == "<" || equals;
    const bool descends = formula.word == ">=" || formula.word == ">" || equals;
    if ((!ascends && !descends) || formula.operands.size() < 2) {
      refuse("the constraint {} is not a box", cited(formula.word));
    }
    Union all{Box{}};
    for (std::size_t at = 1; at < formula.operands.size(); ++at) {
      if (ascends) narrow(all, {atMost(formula.operands[at - 1], formula.operands[at])});
      if (descends) narrow(all, {atMost(formula.operands[at], formula.operands[at - 1])});
    }
    return all;
  }

  static void requireFewBoxes(std::size_t count) {
    if (count > limits::kBoxes) refuse("exceeds the limit of {} boxes", limits::kBoxes);
  }

  void spend(std::size_t bounds) {
    spent_ += bounds;
    if (spent_ > limits::kVnnlibTerms) {
      refuse("multiplied out, the constraints exceed the limit of {} terms", limits::kVnnlibTerms);
    }
  }

  void narrow(Union& boxes, const Union& choices) {
    requireFewBoxes(boxes.size() * choices.size());
    for (const Box& choice : choices) spend(boxes.size() * std::max<std::size_t>(choice.size(), 1));
    if (choices.size() == 1) {
      std::erase_if(boxes, [&](Box& box) { return !intersect(box, choices[0]); });
      return;
    }
    for (const Box& box : boxes) spend(choices.size() * box.size());
    Union narrowed;
    for (const Box& box : boxes) {
      for (const Box& choice : choices) {
        if (!intersect(narrowed.emplace_back(box), choice)) narrowed.pop_back();
      }
    }
    boxes = std::move(narrowed);
  }

  Union boxes_{Box{}};
  vnnlib::Variables variables_;
  std::size_t spent_ = 0;
  bool constrainsOutputs_ = false;
};

}  // namespace

bool startsLikeVnnlib(std::string_view text) {
  TermReader reader(text);
  if (!reader.take('(')) return false;
  const std::string_view word = reader.word();
  return word == "assert" || word.starts_with("declare-") || word.starts_with("set-") ||
         word == "vnnlib-version";
}

StoredSamples vnnlibSamples(std::string_view text, const SampleRequest& request) {
  if (request.options.scale) refuse("a scale does not apply to boxes");
  Specification specification;
  for (TermReader reader(text); !reader.atEnd();) {
    withContext(fmt::format("line {}", reader.line()), [&] { specification.add(reader.term()); });
  }
  auto boxes = specification.boxes();
  if (request.network != nullptr) specification.variables().requireOrderOf(*request.network);
  const std::size_t count = boxes.size();
  boxes.resize(request.kept(count));
  StoredSamples stored{.samples = samplesFromBoxes(boxes, {.name = "the box"}), .count = count};
  if (boxes.size() < count) {
    stored.note(fmt::format("Only {} of the {} boxes are kept.", boxes.size(), count));
  }
  if (specification.constrainsOutputs()) stored.note("The constraints on outputs are ignored.");
  return stored;
}

}  // namespace ligar
