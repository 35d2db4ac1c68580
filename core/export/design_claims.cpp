// Checks what a design file says of itself.
#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <utility>

#include "core/design/design_pass.h"
#include "core/export/design_fields.h"
#include "core/import/sample_file.h"
#include "core/network/weights_digest.h"
#include "core/numeric/rounding.h"
#include "core/support/digest.h"
#include "core/support/prose.h"
#include "core/support/refusal.h"

namespace ligar {
namespace {

// Another processor may round the same proof of a polynomial differently.
constexpr double kErrorClaimRoom = 1 + 1e-9;

std::optional<cause::Overclaim> bootstrapOverclaim(const Network& network,
                                                   const StoredDesign& stored) {
  const DesignClaims& claims = stored.claims;
  if (!claims.bootstraps) return std::nullopt;
  const std::optional<int> count =
      countBootstraps(network, stored.design, claims.levelsBetween.value_or(0));
  if (count && std::cmp_greater_equal(*claims.bootstraps, *count)) return std::nullopt;
  return cause::Overclaim{"its bootstraps", 1.0 * *claims.bootstraps, count ? *count : kInfinity};
}

std::optional<std::string> outdatedBootstraps(const Network& network, const StoredDesign& stored) {
  const std::optional<cause::Overclaim> overclaim = bootstrapOverclaim(network, stored);
  if (!overclaim || stored.record != RecordState::Unsealed) return std::nullopt;
  // No way of counting gets more levels out of its bootstraps than this.
  const double levels = (overclaim->claimed + 1) * stored.claims.levelsBetween.value_or(0);
  if (levels < designCost(network, stored.design).depthWithLinear) return std::nullopt;
  return fmt::format(
      "{} states {}, as an earlier version counted them. The exported code needs {}.", stored.name,
      counted(*stored.claims.bootstraps, "bootstrap"),
      std::isfinite(overclaim->proven)
          ? fmt::to_string(overclaim->proven)
          : fmt::format("{} levels between them", leastLevelsBetween(stored.design)));
}

bool estimatesMultiplications(const StoredDesign& stored) {
  return stored.record == RecordState::Unsealed && stored.claims.proofSha256.empty();
}

/// The stated figures that must be at least the proven ones, and are not.
std::vector<cause::Overclaim> understatedFigures(const Network& network, const StoredDesign& stored,
                                                 const Verdict& verdict) {
  const DesignClaims& claims = stored.claims;
  const Design& design = stored.design;
  const Backend backend = design.options.composite.backend;
  std::vector<cause::Overclaim> found;
  const auto check = [&found](const std::string& figure, std::optional<double> claimed,
                              double proven, double room = 1) {
    if (claimed && *claimed * room < proven) found.push_back({figure, *claimed, proven});
  };
  const DesignCost cost = designCost(network, design);
  check("its error", claims.error, verdict.provenError.value());
  check("its depth", claims.depth, cost.depth);
  check("its depth with the linear layers", claims.depthWithLinear, cost.depthWithLinear);
  const bool countsProducts = !estimatesMultiplications(stored);
  if (countsProducts) check("its multiplications", claims.multiplications, cost.multiplications);
  for (std::size_t index = 0; index < claims.layers.size(); ++index) {
    const ClaimedLayer& claimed = claims.layers[index];
    const LayerDesign& layer = design.layers[index];
    const std::string place = layerName(index);
    check("the depth of " + place, claimed.depth, layerDepth(layer, backend));
    if (countsProducts) {
      check("the multiplications of " + place, claimed.multiplications,
            layerMultiplications(layer, backend));
    }
    check("the error of " + place, claimed.error, verdict.layerErrors[index], kErrorClaimRoom);
  }
  return found;
}

/// The first statement that goes beyond the proof.
std::optional<Failure> findFalseClaim(const Network& network, const StoredDesign& stored,
                                      const Verdict& verdict) {
  const DesignClaims& claims = stored.claims;
  const Design& design = stored.design;
  if (const auto figures = understatedFigures(network, stored, verdict); !figures.empty())
    return Failure{figures.front()};
  if (const auto bootstraps = bootstrapOverclaim(network, stored);
      bootstraps && !outdatedBootstraps(network, stored))
    return Failure{*bootstraps};
  const double covered =
      std::max<double>(claims.covered, std::floor(design.options.coverage * stored.sampleLimit));
  if (covered > design.covered.size()) {
    return Failure{
        cause::Overclaim{"the number of covered samples", covered, 1.0 * design.covered.size()}};
  }
  for (std::size_t index = 0; index < claims.layers.size(); ++index) {
    const ClaimedLayer& claimed = claims.layers[index];
    const Activation& activation = *network.layers[index].activation;
    if ((claimed.activation && *claimed.activation != activation.name()) ||
        (claimed.negativeSlope && (!activation.isPiecewiseLinear() ||
                                   *claimed.negativeSlope != pieceSlopes(activation).lower)))
      return Failure{cause::WrongActivation{index}};
  }
  return std::nullopt;
}

}  // namespace

void requireMadeFor(const StoredDesign& stored, const Network& network) {
  const bool sameFile = network.source.sha256 == stored.networkSha256;
  if (!sameFile || weightsDigest(network) != stored.weightsSha256) {
    refuse("{}: was made for another network, {}: the SHA-256 digest of {}{} differs.", stored.name,
           stored.networkName, sameFile ? "the weights of " : "", network.source.name);
  }
  withContext(stored.name, [&] { requireMatching(network, stored.design); });
}

void requireMadeFor(const StoredDesign& stored, const Samples& samples) {
  if (samples.source.sha256 != stored.samples.sha256) {
    refuse("{}: was made for other samples, {}: the SHA-256 digest of {} differs.", stored.name,
           stored.samples.name, samples.source.name);
  }
  if (samples.size() != stored.sampleLimit) {
    refuse("{}: was made for {} samples, but {} has {}.", stored.name, stored.sampleLimit,
           samples.source.name, samples.size());
  }
}

std::string proofDigest(const StoredDesign& stored) {
  const Design& design = stored.design;
  const InputRegion& region = design.options.region;
  std::string text =
      fmt::format("{} {} {} {} {} {} {}", stored.weightsSha256, stored.samples.sha256,
                  stored.reading.scale.value_or(0), stored.claims.error.value_or(-1), region.radius,
                  design.options.noiseReserve, fmt::join(design.covered, ","));
  if (region.clip) text += fmt::format(" {}:{}", region.clip->lower, region.clip->upper);
  // Other tools may save −0 as 0.
  const auto append = [&](const std::vector<double>& values) {
    text += ';';
    for (const double value : values) text += fmt::format("{},", value + 0.0);
  };
  for (const LayerDesign& layer : design.layers) {
    std::ranges::for_each(layer.stages, append);
    append(layer.series);
    if (layer.closing != Closing()) {
      text += fmt::format("closing from {}", layer.closing.lowerEnd);
      append(layer.closing.series);
    }
    append(layer.scales);
    for (const NeuronRole role : layer.roles) text += optionName(role);
  }
  return digest(text + stored.reading.box.value_or(""));
}

std::string measurementDigest(const StoredDesign& stored) {
  return digest(fmt::format("measured {} {}", stored.claims.measuredError.value_or(-1) + 0.0,
                            proofDigest(stored)));
}

std::string recordDigest(const nlohmann::json& file) {
  const nlohmann::json values = nlohmann::json{{"parameters", file.at("parameters")},
                                               {"holdout", file.value("holdout", nlohmann::json())}}
                                    .flatten();
  std::string text;
  for (const auto& [place, value] : values.items()) {
    if (value.is_null()) continue;
    text +=
        fmt::format("{}={}\n", place,
                    value.is_number() ? fmt::to_string(value.get<double>() + 0.0) : value.dump());
  }
  return digest(text);
}

std::vector<std::string> outdatedCounts(const Network& network, const StoredDesign& stored) {
  std::vector<std::string> found;
  if (auto bootstraps = outdatedBootstraps(network, stored)) found.push_back(*bootstraps);
  const int needed = designCost(network, stored.design).multiplications;
  const int stated = stored.claims.multiplications.value_or(needed);
  if (estimatesMultiplications(stored) && stated < needed) {
    found.push_back(fmt::format(
        "{} states {} multiplications, as an earlier version estimated them. The library needs {}.",
        stored.name, stated, needed));
  }
  return found;
}

std::optional<Verdict> verifyStored(const Network& network, const Samples& samples,
                                    const StoredDesign& stored, const JobControl& control) {
  requireMadeFor(stored, network);
  requireMadeFor(stored, samples);
  if (stored.design.options.measured) {
    Verdict unproven;
    failVerdict(unproven, {cause::OnlyMeasured()});
    return unproven;
  }
  std::optional<Verdict> verdict = withContext(
      stored.name, [&] { return verifyDesign(network, samples, stored.design, control); });
  if (verdict && verdict->holds) {
    auto failure = findFalseClaim(network, stored, *verdict);
    if (stored.record != RecordState::Unsealed && stored.samplesDivisor != samples.divisor)
      failure = Failure{
          cause::Overclaim{"the divisor of its samples", stored.samplesDivisor, samples.divisor}};
    if (failure) failVerdict(*verdict, std::move(*failure));
  }
  return verdict;
}

std::optional<ProvenBox> proveRecordedBox(const Network& network, const StoredDesign& stored,
                                          const JobControl& control) {
  const std::size_t size = network.inputSize();
  Samples box{.values = Matrix(1, size), .source = stored.samples, .radii = Matrix(1, size)};
  if (stored.reading.box) {
    box = boxSamples(network, *stored.reading.box);
  } else if (stored.boxCentre.size() == size && stored.boxRadii.size() == size) {
    std::ranges::copy(stored.boxCentre, box.values.data());
    std::ranges::copy(stored.boxRadii, box.radii.data());
  } else {
    refuse("{} is damaged: its box does not have {} inputs.", stored.name, size);
  }
  std::optional<Verdict> verdict = verifyStored(network, box, stored, control);
  if (!verdict) return std::nullopt;
  return ProvenBox{std::move(box), std::move(*verdict)};
}

}  // namespace ligar
