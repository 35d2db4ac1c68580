#include "core/import/text/nnet_format.h"

#include <algorithm>
#include <cmath>

#include "core/import/input_normalisation.h"
#include "core/import/text/text_content.h"
#include "core/support/limits.h"
#include "core/support/prose.h"
#include "core/support/refusal.h"

namespace ligar {
namespace {

using Numbers = std::vector<double>;

constexpr std::string_view kSeparators = ", \t";

/// Hands out the lines that hold numbers.
class LineReader {
 public:
  explicit LineReader(std::string_view text) : rest_(text) {
    if (rest_.starts_with("\xEF\xBB\xBF")) rest_.remove_prefix(3);
  }

  bool atEnd() {
    while (line_.empty() && !rest_.empty()) {
      line_ = rest_.substr(0, rest_.find_first_of("\r\n"));
      rest_.remove_prefix(line_.size());
      rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : std::min<std::size_t>(rest_.size(), 1));
      line_ = line_.substr(0, line_.find("//"));
      skipSeparators();
      ++lineNumber_;
    }
    return line_.empty();
  }

  Numbers next(std::string_view what) {
    if (atEnd()) refuse("the file is truncated: it ends before {}", what);
    Numbers numbers;
    while (!line_.empty()) {
      if (numbers.size() > limits::kNeurons) fail("it exceeds the limit on a layer's width");
      numbers.push_back(takeNumber());
    }
    return numbers;
  }

  Numbers next(std::string_view what, std::size_t count) {
    Numbers numbers = next(what);
    requireCount(numbers, what, count);
    return numbers;
  }

  void requireCount(const Numbers& numbers, std::string_view what, std::size_t count) const {
    if (numbers.size() == count) return;
    fail(fmt::format("expected {} for {}, and found {}", counted(count, "value"), what,
                     numbers.size()));
  }

  [[noreturn]] void fail(std::string_view cause) const {
    refuse("line {}: {}", lineNumber_, cause);
  }

 private:
  void skipSeparators() {
    line_.remove_prefix(std::min(line_.find_first_not_of(kSeparators), line_.size()));
  }

  double takeNumber() {
    const std::string_view word = line_.substr(0, line_.find_first_of(kSeparators));
    const auto number = parsePlain<double>(word.substr(word[0] == '+' ? 1 : 0));
    if (!number || std::isnan(*number)) {
      fail(fmt::format("'{}' is not a number; a .nnet file has numbers between commas",
                       word.substr(0, 40)));
    }
    line_.remove_prefix(word.size());
    skipSeparators();
    return *number;
  }

  std::string_view rest_;
  std::string_view line_;
  std::size_t lineNumber_ = 0;
};

std::size_t toCount(const LineReader& lines, double value) {
  if (value < 1 || value != std::floor(value)) lines.fail(fmt::format("{} is not a size", value));
  if (value > limits::kNeurons) {
    lines.fail(fmt::format("{} exceeds the limit of {} neurons", value, limits::kNeurons));
  }
  return static_cast<std::size_t>(value);
}

/// The widths from the input to the output. Some writers list more of them than there are layers.
std::vector<std::size_t> readWidths(LineReader& lines) {
  const Numbers header = lines.next("the counts of layers, inputs, outputs and widest layer", 4);
  const std::size_t layers = toCount(lines, header[0]);
  const Numbers listed = lines.next("the layer sizes");
  if (listed.size() <= layers || listed[0] != header[1] || listed[layers] != header[2]) {
    lines.fail("the layer sizes do not agree with the counts before them");
  }
  std::vector<std::size_t> widths;
  for (std::size_t at = 0; at <= layers; ++at) widths.push_back(toCount(lines, listed[at]));
  lines.next("the unused flag", 1);
  return widths;
}

void requireWithinLimits(const std::vector<std::size_t>& widths) {
  if (widths.size() > limits::kNodes) {
    refuse("the network exceeds the limit of {} layers", limits::kNodes);
  }
  std::size_t neurons = 0;
  std::size_t weights = 0;
  for (std::size_t at = 1; at < widths.size(); ++at) {
    neurons += widths[at];
    weights += widths[at] * widths[at - 1];
  }
  if (neurons > limits::kNeurons || weights > limits::kWeights) {
    refuse("the network exceeds the limit of {} neurons or {} weights", limits::kNeurons,
           limits::kWeights);
  }
}

/// Writers that have nothing to state put a lone 0 on each of these lines.
struct Scaling {
  Numbers least;
  Numbers most;
  Numbers means;   ///< The last is the outputs'.
  Numbers ranges;  ///< Likewise.
  bool hasSurplus = false;
};

Scaling readScaling(LineReader& lines, std::size_t inputs) {
  bool hasSurplus = false;
  const auto read = [&](std::string_view what, double fallback, bool coversOutput) {
    Numbers numbers = lines.next(what);
    const std::size_t count = inputs + (coversOutput ? 1 : 0);
    if (numbers == Numbers{0} && count > 1) return Numbers(count, fallback);
    if (coversOutput && numbers.size() == inputs) numbers.push_back(fallback);
    if (numbers.size() > count) {
      // A network cut down from a larger one keeps the limits of the inputs that it has lost.
      hasSurplus = true;
      numbers.erase(numbers.begin() + static_cast<std::ptrdiff_t>(inputs),
                    numbers.end() - (coversOutput ? 1 : 0));
    }
    lines.requireCount(numbers, what, count);
    return numbers;
  };
  Scaling scaling{read("the inputs' minima", -HUGE_VAL, false),
                  read("the inputs' maxima", HUGE_VAL, false), read("the means", 0, true),
                  read("the ranges", 1, true)};
  scaling.hasSurplus = hasSurplus;
  if (std::ranges::min(scaling.ranges) <= 0) lines.fail("the ranges must be above 0");
  if (scaling.least == Numbers{0} && scaling.most == Numbers{0}) {
    scaling.least = {-HUGE_VAL};
    scaling.most = {HUGE_VAL};
  }
  return scaling;
}

/// scale·(W·h + b) + shift. Memory grows with the lines read, and not with what the header claims.
Affine readAffine(LineReader& lines, const std::vector<std::size_t>& widths, std::size_t source,
                  double scale = 1, double shift = 0) {
  const std::string weights = fmt::format("a row of layer {}'s weights", source + 1);
  const std::string bias = fmt::format("a bias of layer {}", source + 1);
  const std::size_t rows = widths[source + 1];
  std::vector<MatrixEntry> entries;
  for (std::size_t row = 0; row < rows; ++row) {
    const Numbers values = lines.next(weights, widths[source]);
    for (std::size_t column = 0; column < values.size(); ++column) {
      entries.push_back({row, column, scale * values[column]});
    }
  }
  Affine affine{.terms = {{source, LinearMap(rows, widths[source], std::move(entries))}}};
  while (affine.size() < rows) affine.bias.push_back(scale * lines.next(bias, 1)[0] + shift);
  return affine;
}

Network readLayers(LineReader& lines, const std::vector<std::size_t>& widths,
                   const Scaling& scaling) {
  Network network{.inputShape = {widths[0]}};
  for (std::size_t source = 0; source + 2 < widths.size(); ++source) {
    network.layers.push_back({readAffine(lines, widths, source), relu()});
  }
  network.output =
      readAffine(lines, widths, widths.size() - 2, scaling.ranges.back(), scaling.means.back());
  if (!lines.atEnd()) lines.fail("there is more after the last layer");
  return network;
}

Network withScaling(Network network, const Scaling& scaling, bool normalisedUnits) {
  const std::size_t inputs = network.inputSize();
  const auto means = std::span(scaling.means).first(inputs);
  const auto ranges = std::span(scaling.ranges).first(inputs);
  const auto isAll = [](std::span<const double> numbers, double value) {
    return std::ranges::count(numbers, value) == std::ssize(numbers);
  };
  if (scaling.hasSurplus) {
    network.source.noteGuess(fmt::format(
        "The file lists more limits, means or ranges than there are inputs. The first {} are used, "
        "and the last mean and range are the outputs'.",
        inputs));
  }
  if (normalisedUnits) {
    network.source.notes.emplace_back("Inputs are in the file's normalised units.");
  } else if (!isAll(means, 0) || !isAll(ranges, 1)) {
    network = withNormalisedInput(std::move(network), means, ranges);
    network.hasNormalisedUnits = true;
  }
  if (scaling.means.back() != 0 || scaling.ranges.back() != 1) {
    network.source.notes.push_back(fmt::format("The outputs are scaled by {} and shifted by {}.",
                                               scaling.ranges.back(), scaling.means.back()));
  }
  if (!isAll(scaling.least, -HUGE_VAL) || !isAll(scaling.most, HUGE_VAL)) {
    for (std::size_t at = 0; at < inputs; ++at) {
      const auto inUnits = [&](double limit) {
        return normalisedUnits ? (limit - means[at]) / ranges[at] : limit;
      };
      network.inputLimits.push_back({inUnits(scaling.least[at]), inUnits(scaling.most[at])});
    }
    network.source.notes.emplace_back("Inputs are clamped to the limits that the file states.");
  }
  return network;
}

}  // namespace

bool startsLikeNnet(std::string_view text) {
  try {
    LineReader lines(text.substr(0, limits::kMebibyte));
    readWidths(lines);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

Network parseNnet(std::string_view text, const Provenance& source, bool normalisedUnits) {
  Scaling scaling;
  Network network = withContext(source.name, [&] {
    LineReader lines(text);
    const std::vector<std::size_t> widths = readWidths(lines);
    requireWithinLimits(widths);
    scaling = readScaling(lines, widths[0]);
    return readLayers(lines, widths, scaling);
  });
  network.source = source;
  return withScaling(std::move(network), scaling, normalisedUnits);
}

}  // namespace ligar
