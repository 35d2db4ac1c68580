#include "core/training/fitting/checkpoint.h"

#include <bit>
#include <cstring>
#include <nlohmann/json.hpp>

#include "core/support/digest.h"
#include "core/support/files.h"
#include "core/training/fitting/training_fields.h"

namespace ligar::training {
namespace {

static_assert(std::endian::native == std::endian::little,
              "The state is stored as it is in memory.");

constexpr codec::Format kCheckpointFormat{.noun = "checkpoint", .version = 3};

}  // namespace

// The state follows the line that holds these.
void visitFields(Checkpoint& value, const auto& field) {
  field("parameters", value.options);
  field("tuning", codec::ifSet(value.tuning));
  field("data_sha256", value.dataDigest);
  field("epochs", value.epochs);
  field("batches", value.batches);
  field("correct", value.correct);
  field("loss", value.loss);
}

std::string checkpointBytes(const Checkpoint& checkpoint) {
  const std::string_view state(reinterpret_cast<const char*>(checkpoint.state.data()),
                               checkpoint.state.size() * sizeof(float));
  Json header{{"format", "ligar-checkpoint"}, {"version", kCheckpointFormat.version}};
  header.update(toJson(checkpoint));
  header["parameters"] = optionsJson(checkpoint.options);
  header["state_sha256"] = digest(state);
  return (header.dump() + '\n').append(state);
}

Checkpoint readCheckpoint(const std::filesystem::path& path) {
  const std::string bytes = readBytes(path, FileRole::Checkpoint);
  const std::string_view line = std::string_view(bytes).substr(0, bytes.find('\n'));
  const auto state = std::string_view(bytes).substr(std::min(line.size() + 1, bytes.size()));
  return withContext(path.filename().string(), [&] {
    nlohmann::json header = codec::parse(line, kCheckpointFormat);
    if (state.size() < sizeof(float) || header["state_sha256"] != digest(state))
      refuse("the checkpoint's weights are cut short or damaged.");
    Checkpoint checkpoint = withContext(
        "is damaged", [&] { return codec::decode<Checkpoint>(header, kCheckpointFormat); });
    if (checkpoint.tuning && header["version"] < 3) checkpoint.tuning->hasOutputUnits = false;
    checkpoint.options.validate();
    checkpoint.state.resize(state.size() / sizeof(float));
    std::memcpy(checkpoint.state.data(), state.data(), checkpoint.state.size() * sizeof(float));
    return checkpoint;
  });
}

}  // namespace ligar::training
