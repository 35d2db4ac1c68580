#include "core/encryption/schedule_file.h"

#include <bit>
#include <nlohmann/json.hpp>

#include "core/encryption/bootstrap_placement.h"
#include "core/import/shape.h"
#include "core/polynomial/chebyshev.h"
#include "core/support/digest.h"
#include "core/support/files.h"
#include "core/support/json_codec.h"
#include "core/support/limits.h"

namespace ligar::encryption {

void visitFields(SampleFormat& value, const auto& field) {
  field("input_shape", value.inputShape);
  field("output_size", value.outputSize);
  field("takes_bytes", value.takesBytes);
  field("classes", value.classes);
  field("scale", value.scale);
  field("label_column", value.labelColumn);
  field("channels_last", value.channelsLast);
}

namespace {

using Json = nlohmann::ordered_json;

constexpr std::size_t kDocumentVersion = 2;
constexpr codec::Format kManifestFormat{.noun = "manifest", .version = kDocumentVersion};
constexpr std::size_t kRecordBytes = sizeof(std::uint32_t) + sizeof(double);
static_assert(std::endian::native == std::endian::little);

Json parametersJson(const CkksParameters& parameters) {
  using B = BootstrapParameters;
  std::vector<int> primes(parameters.levels + 1, parameters.logScale);
  primes[0] = parameters.firstBits;
  Json json{{"log_ring", parameters.ring.logDegree},
            {"log_scale", parameters.logScale},
            {"log_q", primes},
            {"log_p", std::vector<int>(parameters.specialPrimes, parameters.specialBits)}};
  if (parameters.bootstrapping) {
    json["bootstrapping"] = {{"log_slots", parameters.bootstrapping->logSlots},
                             {"log_p", std::vector<int>(B::kSpecialPrimes, B::kSpecialBits)},
                             {"log_message_ratio", B::kLogMessageRatio}};
  }
  return json;
}

/// JSON has no infinity.
Json intervalsJson(const std::vector<Interval>& intervals) {
  constexpr double kLargest = std::numeric_limits<double>::max();
  Json list = Json::array();
  for (const auto [lower, upper] : intervals)
    list.push_back({{"lower", std::max(lower, -kLargest)}, {"upper", std::min(upper, kLargest)}});
  return list;
}

Json diagonalsJson(const Schedule& schedule, std::size_t node, double factor,
                   std::string& weights) {
  const Packing& packing = schedule.packings[node];
  const auto placed = diagonalWeights(schedule.circuit, node, packing, schedule.capacity());
  Json list = Json::array();
  for (std::size_t i = 0; i < placed.size(); ++i) {
    const Diagonal& diagonal = packing.diagonals[i];
    list.push_back({{"operand", diagonal.operand},
                    {"from", diagonal.from},
                    {"to", diagonal.to},
                    {"offset", diagonal.offset},
                    {"first", weights.size() / kRecordBytes},
                    {"count", placed[i].size()}});
    for (auto [position, value] : placed[i]) {
      value *= factor;
      weights.append(reinterpret_cast<const char*>(&position), sizeof position);
      weights.append(reinterpret_cast<const char*>(&value), sizeof value);
    }
  }
  return list;
}

Json encodeLayout(const Schedule& schedule, std::size_t node) {
  return {{"size", schedule.circuit.nodes[node].size},
          {"period", schedule.packings[node].period},
          {"blocks", schedule.packings[node].blocks},
          {"level", schedule.levelAfter(node)}};
}

/// The keys that the manifest and the schedule share.
Json encodeInterface(const Schedule& schedule) {
  const Circuit& circuit = schedule.circuit;
  Json rotations = Json::array();
  for (const auto& [slots, level] : schedule.rotationKeys())
    rotations.push_back({{"slots", slots}, {"level", level}});
  Json input = encodeLayout(schedule, 0);
  input.update(
      {{"limits", intervalsJson(circuit.inputLimits)},
       {"range", intervalsJson(circuit.box.empty() ? circuit.overflowLimits : circuit.box)},
       {"is_box", !circuit.box.empty()},
       {"shifts", circuit.inputShifts},
       {"factors", circuit.inputFactors}});
  return {{"parameters", parametersJson(schedule.parameters)},
          {"rotations", rotations},
          {"batch", schedule.batch},
          {"input", input},
          {"output", encodeLayout(schedule, circuit.nodes.size() - 1)}};
}

/// One line of JSON. Its `checksum` is the SHA-256 of that line with zeros in the checksum's place.
std::string formatDocument(std::string_view kind, const Json& content) {
  const std::string zeros(digest("").size(), '0');
  Json document{{"format", fmt::format("ligar-{}", kind)},
                {"version", kDocumentVersion},
                {"checksum", zeros}};
  document.update(content);
  std::string text = document.dump(-1, ' ', false, Json::error_handler_t::replace);
  return text.replace(text.find(zeros), zeros.size(), digest(text)) + '\n';
}

Json stepJson(const Schedule& schedule, std::size_t index, std::string& weights) {
  const Node& node = schedule.circuit.nodes[index];
  const Packing& packing = schedule.packings[index];
  Json step{{"operation", optionName(node.operation)}};
  step.update(encodeLayout(schedule, index));
  for (std::size_t i = 0; i < node.operands.size(); ++i) {
    const bool refreshes = node.operation == Operation::Bootstrap;
    step["operands"].push_back(
        {{"step", node.operands[i]},
         {"level", refreshes ? 0 : schedule.levels[index] + node.levelsTaken(i)}});
  }
  if (!node.mask.empty()) step["mask"] = node.mask;
  const double factor = node.isPotential ? schedule.parameters.potentialFactor() : 1;
  for (const double offset : node.offsets) step["offsets"].push_back(factor * offset);
  if (node.operation == Operation::Closing) step["coefficients"] = inDoublings(node.coefficients);
  if (node.operation == Operation::Series) {
    step.update({{"coefficients", node.coefficients},
                 {"odd", node.isOddSeries()},
                 {"squares", node.squares}});
  }
  if (node.operation == Operation::Linear) {
    step.update({{"length", packing.length},
                 {"baby_steps", packing.babySteps},
                 {"diagonals", diagonalsJson(schedule, index, factor, weights)}});
  }
  return step;
}

}  // namespace

ScheduleFiles scheduleFiles(const Schedule& schedule) {
  const Circuit& circuit = schedule.circuit;
  ScheduleFiles files;
  Json steps = Json::array();
  for (std::size_t index = 0; index < circuit.nodes.size(); ++index)
    steps.push_back(stepJson(schedule, index, files.weights));
  const std::vector<std::size_t> lastReader = lastReaders(circuit);
  for (std::size_t index = 0; index + 1 < circuit.nodes.size(); ++index)
    steps[lastReader[index]]["frees"].push_back(index);
  Json content = encodeInterface(schedule);
  content.update({{"output_factor", circuit.outputFactor},
                  {"precision", schedule.outputPrecision()},
                  {"weight_count", files.weights.size() / kRecordBytes},
                  {"weights_sha256", digest(files.weights)}});
  content["steps"] = std::move(steps);
  files.json = formatDocument("schedule", content);
  return files;
}

std::string formatManifest(const Schedule& schedule, const SampleFormat& format) {
  Json content = encodeInterface(schedule);
  content["samples"] = codec::encode<Json>(format);
  return formatDocument(kManifestFormat.noun, content);
}

SampleFormat readSampleFormat(const std::filesystem::path& manifestPath) {
  const std::string text = readBytes(manifestPath);
  return withContext(manifestPath.string(), [&] {
    nlohmann::json root = codec::parse(text, kManifestFormat);
    return withContext("is damaged", [&] {
      auto format = codec::decode<SampleFormat>(root["samples"], kManifestFormat);
      if (format.outputSize > limits::kNeurons)
        refuse("output_size is {}, above {}", format.outputSize, limits::kNeurons);
      elementCount(format.inputShape, limits::kNeurons);
      return format;
    });
  });
}

bool hasSameKeys(std::string_view manifestText, const Schedule& schedule) {
  const nlohmann::json stored = nlohmann::json::parse(manifestText, nullptr, false);
  const nlohmann::json current = encodeInterface(schedule);
  return std::ranges::all_of(std::array{"parameters", "rotations"}, [&](const char* key) {
    return stored.contains(key) && stored[key] == current[key];
  });
}

}  // namespace ligar::encryption
