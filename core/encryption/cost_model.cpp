#include "core/encryption/cost_model.h"

#include <numeric>

#include "core/polynomial/chebyshev.h"
#include "core/polynomial/closing.h"

namespace ligar::encryption {
namespace {

/// On the machine of docs/benchmarks.md: seconds for each residue in one layer of a transform, and
/// in one pass of multiplications.
constexpr double kTransformSeconds = 1.15e-9;
constexpr double kPassSeconds = 2.5e-9;
/// Go's collector needs room above what is live.
constexpr double kGarbageFactor = 1.2;
constexpr double kRuntimeBytes = 100e6;

/// The cost of each operation on a ciphertext of some primes.
struct Prices {
  double degree;
  double special;

  /// Small rings' ciphertexts stay in the cache.
  double residues() const { return degree <= 1 << 14 ? 0.8 * degree : degree; }
  double transform() const { return kTransformSeconds * residues() * std::log2(degree); }
  double pass() const { return kPassSeconds * residues(); }
  double digits(double primes) const { return std::ceil(primes / special); }

  double keySwitch(double primes) const {
    const double extensions = digits(primes) + 2;
    return extensions * (primes + special) * (transform() + 2 * pass()) +
           extensions * special * primes * pass() / 2;
  }
  double rescaling(double primes) const { return 2 * primes * (transform() + 2 * pass()); }
  double product(double primes) const {
    return 8 * primes * pass() + keySwitch(primes) + rescaling(primes);
  }
  /// With its encoding, which is quicker where the slots repeat.
  double plainProduct(double primes, double slots) const {
    const double filled = std::min(1.0, 2 * slots / degree);
    return primes * (filled * transform() + 6 * pass()) + 8 * filled * transform();
  }
  /// Most of it goes to random numbers and fresh memory.
  double keyGeneration(double primes) const {
    return digits(primes) * (primes + special) * (transform() + 26 * pass());
  }

  double ciphertextBytes(double primes) const { return 2 * primes * degree * sizeof(double); }
  double keyBytes(double primes) const {
    return digits(primes) * ciphertextBytes(primes + special);
  }
};

struct NodeCost {
  double seconds = 0;
  double ciphertexts = 0;  ///< Held while it runs.
};

class CostModel {
 public:
  CostModel(const Schedule& schedule, Machine machine)
      : schedule_(schedule),
        cores_(static_cast<double>(machine.cores)),
        prices_{std::ldexp(1, schedule.parameters.ring.logDegree),
                static_cast<double>(schedule.parameters.specialPrimes)},
        refreshPrices_{prices_.degree, BootstrapParameters::kSpecialPrimes},
        topPrimes_(schedule.parameters.levels + 1),
        refreshPrimes_(topPrimes_ + BootstrapParameters::kCircuitPrimes),
        logSlots_(schedule.parameters.bootstrapping.value_or(BootstrapParameters()).logSlots) {}

  void addKeys(RunCost& cost) const {
    double seconds = prices_.keyGeneration(topPrimes_);
    cost.keyBytes = prices_.keyBytes(topPrimes_);
    for (const auto& [slots, level] : schedule_.rotationKeys()) {
      seconds += prices_.keyGeneration(level + 1);
      cost.keyBytes += prices_.keyBytes(level + 1);
    }
    cost.keySeconds = seconds / speedUp(8) + 30 * topPrimes_ * prices_.transform();
    if (schedule_.parameters.bootstrapping) {
      const double keys = 15 + 1.8 * logSlots_;
      cost.keySeconds += keys * refreshPrices_.keyGeneration(refreshPrimes_) +
                         refreshDiagonals() * refreshPrimes_ * 2 * prices_.transform();
      cost.keyBytes += keys * refreshPrices_.keyBytes(refreshPrimes_) +
                       refreshDiagonals() * prices_.ciphertextBytes(refreshPrimes_) / 2;
    }
    for (const Packing& packing : schedule_.packings)
      cost.keyBytes += 2 * 12 * static_cast<double>(packing.weightCount);
    cost.keyBytes = kGarbageFactor * cost.keyBytes + kRuntimeBytes;
  }

  void addNode(std::size_t index, RunCost& cost) const {
    const Node& node = schedule_.circuit.nodes[index];
    const Packing& packing = schedule_.packings[index];
    const auto blocks = static_cast<double>(packing.blocks);
    const double primes = node.operation == Operation::Bootstrap
                              ? refreshPrimes_
                              : schedule_.levels[index] + 1 + node.levelsTaken(0);
    NodeCost own = node.operation == Operation::Linear ? linear(packing, primes)
                                                       : ofOneBlock(node, packing, primes);
    if (node.operation != Operation::Linear)
      own = {own.seconds * blocks / speedUp(blocks), own.ciphertexts * std::min(blocks, cores_)};
    cost.seconds.push_back(own.seconds);
    const double held = own.ciphertexts + 4 * blocks + 4 * cores_;
    cost.bytes.push_back(kGarbageFactor * held * prices_.ciphertextBytes(primes));
  }

 private:
  /// Memory's bandwidth and the uneven ends of each round take some of every further core.
  double speedUp(double jobs) const { return std::pow(std::clamp(jobs, 1.0, cores_), 0.75); }
  double slotsOf(std::size_t elements) const {
    return static_cast<double>(elements * schedule_.batch);
  }
  /// Of the transforms into the slots and back, in four factors and in three.
  double refreshDiagonals() const {
    return 8 * std::exp2(logSlots_ / 4.0) + 6 * std::exp2(logSlots_ / 3.0);
  }

  NodeCost linear(const Packing& packing, double primes) const {
    const auto rotations = static_cast<double>(packing.rotations);
    const double seconds = rotations * (prices_.keySwitch(primes) + 6 * primes * prices_.pass()) +
                           static_cast<double>(packing.diagonals.size()) *
                               prices_.plainProduct(primes, slotsOf(packing.length));
    return {seconds / speedUp(rotations / 8) +
                static_cast<double>(packing.blocks) * prices_.rescaling(primes),
            static_cast<double>(packing.heldCiphertexts)};
  }

  NodeCost ofOneBlock(const Node& node, const Packing& packing, double primes) const {
    const int degree = degreeOf(node.coefficients);
    const double middle = primes - node.levelsTaken(0) / 2.0;
    const double masking =
        prices_.plainProduct(middle, slotsOf(packing.period)) + prices_.rescaling(middle);
    switch (node.operation) {
      case Operation::Series: {
        const int products = seriesMultiplications(Backend::Lattigo, degree, node.isOddSeries());
        const double terms = node.isOddSeries() ? degree / 2.0 : degree;
        return {(products + (node.squares ? 1 : 0)) * prices_.product(middle) +
                    terms * 3 * middle * prices_.pass(),
                1.5 * products};
      }
      case Operation::Closing:
        return {(degree > 1 ? refittedCost(degree).products : 1) * prices_.product(middle) +
                    (degree + 1) * masking / 2,
                12};
      case Operation::Product:
        return {prices_.product(primes), 2};
      case Operation::Bootstrap: {
        const double trace = std::log2(prices_.degree / 2) - logSlots_;
        const double switches = trace + 0.3 * refreshDiagonals() + 25;
        return {switches * refreshPrices_.keySwitch(primes - 3), 30};
      }
      default:
        return {masking, 2};
    }
  }

  const Schedule& schedule_;
  double cores_;
  Prices prices_;
  Prices refreshPrices_;
  double topPrimes_;
  double refreshPrimes_;
  int logSlots_;
};

}  // namespace

double RunCost::secondsFor(std::size_t batches) const {
  return keySeconds + static_cast<double>(batches) * std::reduce(seconds.begin(), seconds.end());
}

double RunCost::peakBytes() const {
  return keyBytes + std::ranges::max(bytes);
}

RunCost estimateCost(const Schedule& schedule, Machine machine) {
  const CostModel model(schedule, machine);
  RunCost cost;
  model.addKeys(cost);
  for (std::size_t node = 0; node < schedule.packings.size(); ++node) model.addNode(node, cost);
  cost.keySeconds *= machine.slowness;
  for (double& seconds : cost.seconds) seconds *= machine.slowness;
  return cost;
}

}  // namespace ligar::encryption
