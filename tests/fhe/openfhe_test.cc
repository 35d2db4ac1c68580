// Runs the exported header under real CKKS. The ring is far too small to be secure, for speed.
#include <fstream>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "exported_design.h"

namespace {

using ligar_design::Ciphertext;

class OpenFhe : public testing::Test {
 protected:
  static constexpr std::size_t kSlots = 32;  // Fewer than a layer's neurons.

  OpenFhe() {
    lbcrypto::CCParams<lbcrypto::CryptoContextCKKSRNS> parameters;
    parameters.SetSecurityLevel(lbcrypto::HEStd_NotSet);
    parameters.SetRingDim(256);
    parameters.SetBatchSize(kSlots);
    parameters.SetScalingModSize(50);
    parameters.SetScalingTechnique(lbcrypto::FLEXIBLEAUTO);
    parameters.SetMultiplicativeDepth(17);
    context = lbcrypto::GenCryptoContext(parameters);
    for (const auto feature :
         {lbcrypto::PKE, lbcrypto::KEYSWITCH, lbcrypto::LEVELEDSHE, lbcrypto::ADVANCEDSHE}) {
      context->Enable(feature);
    }
    keys = context->KeyGen();
    context->EvalMultKeyGen(keys.secretKey);
  }

  Ciphertext encrypt(std::vector<double> values, std::size_t first = 0) const {
    values.erase(values.begin(), values.begin() + first);
    values.resize(kSlots);
    return context->Encrypt(keys.publicKey, context->MakeCKKSPackedPlaintext(values));
  }

  std::vector<double> decrypt(const Ciphertext& ciphertext) const {
    lbcrypto::Plaintext plaintext;
    context->Decrypt(keys.secretKey, ciphertext, &plaintext);
    return plaintext->GetRealPackedValue();
  }

  /// OpenFHE rescales a product only when it is next used.
  static int levelsSpent(const Ciphertext& ciphertext) {
    return static_cast<int>(ciphertext->GetLevel() + ciphertext->GetNoiseScaleDeg()) - 1;
  }

  void expectResults(const Ciphertext& result, std::size_t layer, std::size_t first) const {
    const std::vector<double> expected = cases["layers"][layer]["results"];
    const double spare = cases["layers"][layer]["spare"];
    std::vector<double> values = decrypt(result);
    const std::vector<double>& factors = ligar_design::layers[layer].outputFactors;
    for (std::size_t i = first; i < std::min(factors.size(), first + kSlots); ++i)
      values[i - first] *= factors[i];
    for (std::size_t i = 0; i < kSlots; ++i) {
      EXPECT_NEAR(values[i], first + i < expected.size() ? expected[first + i] : spare, 1e-7) << i;
    }
  }

  const nlohmann::json cases = nlohmann::json::parse(std::ifstream("cases.json"));
  lbcrypto::CryptoContext<lbcrypto::DCRTPoly> context;
  lbcrypto::KeyPair<lbcrypto::DCRTPoly> keys;
};

TEST_F(OpenFhe, ActivationsGiveTheClearResultsInTheirLevels) {
  ASSERT_EQ(ligar_design::layers.size(), cases["layers"].size());
  for (std::size_t index = 0; index < ligar_design::layers.size(); ++index) {
    SCOPED_TRACE(index);
    const ligar_design::Layer& layer = ligar_design::layers[index];
    EXPECT_EQ(layer.name, "\"δ\"\n");
    const std::vector<double> z = cases["layers"][index]["potentials"];
    std::vector<double> x = z;
    for (std::size_t i = 0; i < x.size(); ++i) x[i] *= layer.inputFactors[i];
    for (const std::size_t first : {std::size_t{0}, kSlots}) {
      const Ciphertext result = activate(layer, encrypt(z, first), encrypt(x, first), first);
      EXPECT_EQ(levelsSpent(result), layer.levels);
      expectResults(result, index, first);
    }
  }
}

TEST_F(OpenFhe, RefreshesBetweenStages) {
  const ligar_design::Layer& layer = ligar_design::layers[5];
  const Ciphertext z = encrypt(cases["layers"][5]["potentials"]);
  std::vector<int> requests;
  const auto refresh = [&](const Ciphertext& ciphertext, int levels) {
    requests.push_back(levels);
    return encrypt(decrypt(ciphertext));
  };
  expectResults(activate(layer, z, ligar_design::multiplySlots(z, layer.inputFactors), 0, refresh),
                5, 0);
  EXPECT_EQ(requests, (std::vector{4, 5, 5, 1}));
}

TEST_F(OpenFhe, EveryDegreeTakesTheCountedLevels) {
  const Ciphertext x = encrypt({0.5});
  std::vector<double> series = {0.01};
  for (const int levels : cases["openfhe_levels"]) {
    series.push_back(0.01);
    EXPECT_EQ(levelsSpent(context->EvalChebyshevSeries(x, series, -1, 1)), levels)
        << "degree " << series.size() - 1;
  }
}

}  // namespace
