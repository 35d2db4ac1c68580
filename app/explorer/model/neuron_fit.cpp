#include "app/explorer/model/neuron_fit.h"

#include <cmath>

#include "core/design/design.h"

namespace ligar {
namespace {

/// Where the user asks for a single fit in place of a composite: low enough to see the curve swing.
constexpr int kIllustrativeDegree = 6;
/// Above it a composite is found sooner.
constexpr int kMostSingleDegree = 255;

bool needsComposite(const NeuronFit::Subject& subject, double degree) {
  return subject.activation->isPiecewiseLinear() && degree > kMostSingleDegree;
}

/// Null if it takes a composite.
std::shared_ptr<const MinimaxFit> singleFit(const NeuronFit::Subject& subject,
                                            const JobControl& control) {
  if (subject.followsEpsilon && needsComposite(subject, subject.neededDegree)) return nullptr;
  // The estimate can be too low.
  for (int degree = subject.degree;; degree += 1 + degree / 4) {
    if (subject.followsEpsilon && needsComposite(subject, degree)) return nullptr;
    MinimaxFit fit = fitMinimax(*subject.activation, subject.range, degree, control);
    if (!subject.followsEpsilon || fit.errorUpper <= subject.epsilon || fit.stopped ||
        degree > kMostSingleDegree)
      return std::make_shared<const MinimaxFit>(std::move(fit));
  }
}

std::optional<NeuronId> costliestNeuron(const Network& network, const Iteration& iteration,
                                        std::optional<std::size_t> within) {
  std::optional<NeuronId> costliest;
  double highest = 0;
  for (std::size_t layer = 0; layer < network.layers.size(); ++layer) {
    if (within && layer != within) continue;
    for (std::size_t neuron = 0; neuron < network.layers[layer].size(); ++neuron) {
      const double degree = estimatedDegree(network, iteration, layer, neuron);
      if (costliest && !(degree > highest)) continue;
      costliest = NeuronId{layer, neuron};
      highest = degree;
    }
  }
  return costliest;
}

}  // namespace

NeuronFit::NeuronFit(const Document& document, const Analysis& analysis)
    : document_(document), analysis_(analysis) {
  connect(&document, &Document::selectionChanged, this, &NeuronFit::update);
  connect(&document, &Document::designChanged, this, &NeuronFit::update);
  connect(&analysis, &Analysis::changed, this, &NeuronFit::update);
  connect(&runner_, &JobRunner::finished, this, &NeuronFit::changed);
  connect(&runner_, &JobRunner::failed, this, [this](const QString& message) {
    forget();
    emit failed(message);
  });
}

std::optional<NeuronFit::Subject> NeuronFit::chooseSubject() const {
  const std::shared_ptr<const Iteration> iteration = analysis_.view().iteration;
  if (iteration == nullptr) return std::nullopt;
  const Network& network = *document_.inputs().network;
  const std::optional<NeuronId> id =
      document_.selection() ? document_.selection()
                            : costliestNeuron(network, *iteration, document_.selectedLayer());
  if (!id) return std::nullopt;
  Subject subject{.id = *id,
                  .activation = network.layers[id->layer].activation,
                  .range = iteration->estimate.range(id->layer, id->neuron),
                  .epsilon = iteration->epsilon[id->layer][id->neuron],
                  .neededDegree = estimatedDegree(network, *iteration, id->layer, id->neuron)};
  subject.degree = document_.fitDegree().value_or(
      subject.beyondRemez() || needsComposite(subject, subject.neededDegree)
          ? kIllustrativeDegree
          : std::max(1, static_cast<int>(std::ceil(subject.neededDegree))));
  subject.followsEpsilon = !document_.fitDegree() && subject.epsilon > 0;
  subject.composite = document_.design().options({}).composite;
  return subject;
}

void NeuronFit::update() {
  const std::optional<Subject> previous = std::exchange(subject_, chooseSubject());
  const bool sameNeuron = previous && subject_ && previous->id == subject_->id;
  if (!sameNeuron) forget();
  if (!subject_ || !subject_->bounded() || subject_->stable()) {
    runner_.discard();
    forget();
  } else if (!sameNeuron || previous->range != subject_->range ||
             previous->degree != subject_->degree ||
             previous->followsEpsilon != subject_->followsEpsilon ||
             (subject_->followsEpsilon && (previous->epsilon != subject_->epsilon ||
                                           previous->composite != subject_->composite))) {
    start();
  }
  emit changed();
}

void NeuronFit::forget() {
  fit_.reset();
  composite_.reset();
}

void NeuronFit::start() {
  runner_.start(
      [this, subject = *subject_](const JobControl& control, const JobRunner::Deliver& deliver) {
        const std::shared_ptr<const MinimaxFit> fit = singleFit(subject, control);
        std::shared_ptr<const ScaledComposite> composite;
        if (!fit) {
          const PieceSlopes slopes = pieceSlopes(*subject.activation);
          composite = std::make_shared<const ScaledComposite>(
              compositeWithin(slopes.lower, slopes.upper, subject.range, subject.epsilon,
                              subject.composite, control.stop));
        }
        deliver([this, fit, composite] {
          fit_ = fit;
          composite_ = composite;
        });
      });
}

}  // namespace ligar
