#include "core/study/packed_values.h"

#include <bit>
#include <cstring>

#include "core/study/study_fields.h"
#include "core/support/base64.h"

namespace ligar {
namespace {

constexpr std::size_t kLeastPackedNeurons = 50'000;
constexpr int kDroppedBits = 32;

static_assert(std::endian::native == std::endian::little);

std::string packLayer(const std::vector<double>& values, NeuronValues::Rounding rounding) {
  std::vector<std::uint32_t> halves;
  halves.reserve(values.size());
  for (const double value : values) {
    const auto bits = std::bit_cast<std::uint64_t>(value);
    const bool awayFromZero = (value > 0) == (rounding == NeuronValues::Up);
    const bool isCut = static_cast<std::uint32_t>(bits) != 0;
    halves.push_back(static_cast<std::uint32_t>(bits >> kDroppedBits) +
                     (awayFromZero && isCut ? 1 : 0));
  }
  return toBase64({reinterpret_cast<const char*>(halves.data()), std::span(halves).size_bytes()});
}

std::vector<double> unpackLayer(const nlohmann::json& node) {
  const std::string bytes =
      fromBase64(node.is_string() ? node.get_ref<const std::string&>() : "").value_or("");
  codec::expect(!bytes.empty() && bytes.size() % sizeof(std::uint32_t) == 0,
                "a list of packed layers");
  std::vector<double> values(bytes.size() / sizeof(std::uint32_t));
  for (std::size_t i = 0; i < values.size(); ++i) {
    std::uint32_t half = 0;
    std::memcpy(&half, &bytes[i * sizeof half], sizeof half);
    values[i] = std::bit_cast<double>(std::uint64_t{half} << kDroppedBits);
  }
  return values;
}

}  // namespace

bool isPacked(const LayerValues& values) {
  std::size_t neurons = 0;
  for (const std::vector<double>& layer : values) neurons += layer.size();
  return neurons >= kLeastPackedNeurons;
}

nlohmann::json NeuronValues::stored() const {
  if (!isPacked(values)) return codec::encode<nlohmann::json>(values, kStudyFormat);
  nlohmann::json layers;
  for (const std::vector<double>& layer : values) layers.push_back(packLayer(layer, rounding));
  return layers;
}

void NeuronValues::take(const nlohmann::json& node) const {
  if (!node.is_array() || node.empty() || !node.front().is_string())
    return codec::read(node, values, kStudyFormat);
  values.clear();
  for (const nlohmann::json& layer : node) values.push_back(unpackLayer(layer));
}

}  // namespace ligar
