#include "core/bounds/jacobian_bounder.h"

#include "core/bounds/neuron_layout.h"
#include "core/numeric/rounding.h"

namespace ligar {
namespace {

// For one layer of one row, of which a sample has as many as there are outputs.
constexpr double kMostRowWork = 5e8;

// Stage 0 is the output, and the layers follow from the last to the first. A stage's z is J and its
// h is J·Δ.
std::vector<StageShape> backwardShapes(const Network& network) {
  const std::size_t layers = network.layers.size();
  std::vector<StageShape> shapes(layers + 1);
  for (std::size_t stage = 0; stage <= layers; ++stage) {
    const Affine& reader = stage == 0 ? network.output : network.layers[layers - stage].potential;
    shapes[stage].size = reader.size();
    for (const Term& term : reader.terms) {
      if (term.source == 0) continue;
      shapes[layers + 1 - term.source].links.push_back(
          {stage, &term.weights.byInput(), &term.weights.byOutput()});
    }
  }
  return shapes;
}

// The chords of the least and the greatest J·Δ, which are concave and convex in J.
BoundingLines productLines(Interval gradient, Interval derivative) {
  if (derivative.width() == 0 || gradient.lower >= 0) {
    return {{derivative.lower, 0}, {derivative.upper, 0}};
  }
  if (gradient.upper <= 0) return {{derivative.upper, 0}, {derivative.lower, 0}};
  const double rise = derivative.width() * (gradient.upper / gradient.width());
  const double above = derivative.lower + rise;
  const double below = derivative.upper - rise;
  // Rounding moves the slopes off the chords', so each intercept must clear both ends.
  const double top = std::max((derivative.lower - above) * gradient.lower,
                              (derivative.upper - above) * gradient.upper);
  const double bottom = std::min((derivative.upper - below) * gradient.lower,
                                 (derivative.lower - below) * gradient.upper);
  return {{below, roundDown(bottom)}, {above, roundUp(top)}};
}

}  // namespace

JacobianBounder::JacobianBounder(const Network& network, LipschitzMethod method,
                                 const JacobianCache& cache, std::stop_token stop,
                                 bool takesShortcuts)
    : network_(network),
      method_(method),
      cache_(cache),
      cacheable_(std::ranges::all_of(
          network.layers,
          [](const Layer& layer) { return layer.activation->isPiecewiseLinear(); })),
      layerCount_(network.layers.size()),
      starts_(layerStarts(network)),
      chain_(backwardShapes(network), kMostRowWork, stop),
      stop_(std::move(stop)),
      takesShortcuts_(takesShortcuts),
      derivatives_(network.neuronCount()),
      live_(layerCount_ + 1),
      row_(network.neuronCount()),
      largest_(network.neuronCount()) {}

void JacobianBounder::setRanges(std::span<const Interval> ranges) {
  std::ranges::fill(largest_, 0.0);
  pattern_.clear();
  isCarried_.reset();
  uncertainCount_ = 0;
  firstUncertainStage_ = layerCount_ + 1;
  // Nothing reads J·Δ of the last stage, so its Δ does not matter.
  for (std::size_t stage = 1; stage < layerCount_; ++stage) {
    const Layer& layer = network_.layers[layerOf(stage)];
    const std::size_t start = starts_[layerOf(stage)];
    live_[stage].clear();
    for (std::size_t i = 0; i < layer.size(); ++i) {
      const Interval derivative = layer.activation->derivative(ranges[start + i]);
      derivatives_[start + i] = derivative;
      pattern_ += derivative.width() > 0 ? '?' : ranges[start + i].upper > 0 ? '+' : '-';
      if (derivative.width() > 0 && uncertainCount_++ == 0) firstUncertainStage_ = stage;
      if (derivative.magnitude() > 0) {
        live_[stage].push_back(i);
      } else {
        chain_.setResult(stage, i, {0, 0});
      }
    }
  }
}

JacobianRow JacobianBounder::bound(std::size_t output, const RowDemand& demand) {
  chain_.setResult(0, output, {1, 1});
  const bool improvable =
      propagateFrom(1) && method_ == LipschitzMethod::Linear && firstInexactStage() <= layerCount_;
  // Intervals are the cheapest, and will do for most samples.
  if ((improvable || takesShortcuts_) && !demand.suffices(row_)) {
    const CarriedJacobian* shortcut = carried();
    const bool settled =
        shortcut != nullptr && (shortcut->narrow(output, row_) || demand.suffices(row_));
    if (improvable && !settled && !stop_.stop_requested()) {
      if (!cacheable_ || !reuse(output, demand)) tighten(demand);
      if (cacheable_) additions_.emplace_back(key_, CachedRow{row_, settled_});
      if (shortcut != nullptr) shortcut->narrow(output, row_);
    }
  }
  chain_.setResult(0, output, {0, 0});
  for (std::size_t i = 0; i < row_.size(); ++i) largest_[i] = std::max(largest_[i], row_[i]);
  return row_;
}

const CarriedJacobian* JacobianBounder::carried() {
  if (!isCarried_) {
    const bool suits = takesShortcuts_ && CarriedJacobian::suits(network_, uncertainCount_);
    if (suits && !carried_) carried_ = std::make_unique<CarriedJacobian>(network_, stop_);
    isCarried_ = suits && carried_->bound(derivatives_);
  }
  return *isCarried_ ? carried_.get() : nullptr;
}

bool JacobianBounder::reuse(std::size_t output, const RowDemand& demand) {
  key_.assign(pattern_).append(std::to_string(output));
  const CachedRow* cached = cache_.find(key_);
  if (cached == nullptr) return false;
  bool settled = true;
  for (std::size_t i = 0; i < row_.size(); ++i) {
    settled = settled && (cached->settled[i] || cached->bounds[i] <= demand.floor[i]);
  }
  if (!settled && !demand.suffices(cached->bounds)) return false;
  row_ = cached->bounds;
  settled_ = cached->settled;
  return true;
}

void JacobianBounder::tighten(const RowDemand& demand) {
  settled_.assign(starts_[layerOf(firstInexactStage()) + 1], false);
  settled_.resize(row_.size(), true);
  std::size_t relaxed = 0;
  for (std::size_t stage = firstInexactStage(); stage <= layerCount_ && !stop_.stop_requested();
       ++stage) {
    while (relaxed + 1 < stage) relax(++relaxed);
    refine(stage, demand.floor);
    publish(stage);
    if (!propagateFrom(stage + 1) || demand.suffices(row_)) return;
  }
}

bool JacobianBounder::propagateFrom(std::size_t first) {
  for (std::size_t stage = first; stage <= layerCount_; ++stage) {
    if (!chain_.propagate(stage)) {
      std::fill_n(row_.begin(), starts_[layerOf(stage) + 1], kInfinity);
      return false;
    }
    publish(stage);
  }
  return true;
}

void JacobianBounder::publish(std::size_t stage) {
  const std::size_t start = starts_[layerOf(stage)];
  const auto gradients = chain_.ranges(stage);
  for (std::size_t i = 0; i < gradients.size(); ++i) row_[start + i] = gradients[i].magnitude();
  for (const NeuronIndex i : live_[stage]) {
    const Interval derivative = derivatives_[start + i];
    // Most live neurons are active ReLUs.
    chain_.setResult(stage, i,
                     derivative == Interval{1, 1}
                         ? gradients[i]
                         : hull(scaledOutward(derivative, gradients[i].lower),
                                scaledOutward(derivative, gradients[i].upper)));
  }
}

void JacobianBounder::relax(std::size_t stage) {
  const std::size_t start = starts_[layerOf(stage)];
  const auto gradients = chain_.ranges(stage);
  chain_.clearLines(stage);
  for (const NeuronIndex i : live_[stage]) {
    // Where J is exact but for rounding, there is no correlation to keep, and flat lines end the
    // back-substitution early.
    const bool exact = stage <= firstUncertainStage_;
    chain_.setLines(
        stage, i, exact ? BoundingLines{} : productLines(gradients[i], derivatives_[start + i]), 0);
  }
}

void JacobianBounder::refine(std::size_t stage, std::span<const double> floor) {
  const std::size_t start = starts_[layerOf(stage)];
  const auto gradients = chain_.ranges(stage);
  const bool bothEnds = chain_.refinesBothEnds(stage);
  requests_.clear();
  for (NeuronIndex i = 0; i < gradients.size(); ++i) {
    const bool shapesLines = stage < layerCount_ && derivatives_[start + i].width() > 0;
    const bool upper = shapesLines || gradients[i].upper > floor[start + i];
    const bool lower = shapesLines || -gradients[i].lower > floor[start + i];
    if (upper) requests_.push_back({i, true});
    if (lower && !(upper && bothEnds)) requests_.push_back({i, false});
  }
  chain_.refine(stage, requests_);
  // An end that was left alone is at most the floor, so above the floor a refined end decides.
  for (std::size_t i = 0; i < gradients.size(); ++i) {
    settled_[start + i] = gradients[i].magnitude() > floor[start + i];
  }
}

}  // namespace ligar
