#include "core/import/whole_box.h"

#include "core/numeric/rounding.h"
#include "tests/support/random_network.h"
#include "tests/support/refusal.h"

namespace ligar::test {
namespace {

using enum BoxOrigin;

class WholeBoxes : public testing::Test {
 protected:
  /// Steps of a byte from 3 to 250, times the factor.
  Samples pixels(double factor) const {
    Samples samples{Matrix(3, network_.inputSize())};
    int step = 0;
    for (double& value : samples.values.values())
      value = static_cast<float>((3 + 13 * step++ % 248) * factor);
    return samples;
  }

  Random random_{1};
  Network network_ = randomNetwork(random_, {{64, 2, 1}});
};

TEST_F(WholeBoxes, OfPixelsRunFromBlackToWhiteHoweverTheyAreScaled) {
  Samples samples = pixels(1.0 / 255);
  EXPECT_EQ(wholeBoxOf(network_, &samples).text, "0:1");
  samples = pixels(1);
  EXPECT_EQ(wholeBoxOf(network_, &samples).text, "0:255");
  // They might be counts, until they reach both ends.
  EXPECT_TRUE(wholeBoxOf(network_, &samples).leavesOutInputs());
  samples.values(0, 0) = 0;
  samples.values(0, 1) = 255;
  EXPECT_FALSE(wholeBoxOf(network_, &samples).leavesOutInputs());
  // Flags of 0 and 1 reach both ends, but they might be counts too.
  for (double& value : samples.values.values()) value = value > 127 ? 1 : 0;
  EXPECT_EQ(wholeBoxOf(network_, &samples).origin, GuessedPixels);
  samples = pixels(0.5);
  EXPECT_EQ(wholeBoxOf(network_, &samples, 0.5).text, "0:127.5");
  samples = pixels(1e-3);
  samples.fullScale = 2;
  const WholeBox box = wholeBoxOf(network_, &samples);
  EXPECT_EQ(box.text, "0:2");
  EXPECT_EQ(box.origin, Pixels);
}

TEST_F(WholeBoxes, OfOtherValuesHoldEverySampleAndSayThatOthersMayOccur) {
  const Samples samples = randomSamples(random_, 5, 64);
  const WholeBox box = wholeBoxOf(network_, &samples);
  EXPECT_TRUE(box.leavesOutInputs());
  EXPECT_THAT(box.samples.source.notes.back(), testing::HasSubstr("no guarantee"));
  for (std::size_t i = 0; i < 64; ++i) {
    double farthest = 0;
    for (std::size_t row = 0; row < 5; ++row)
      farthest = std::max(farthest, std::abs(samples.values(row, i) - box.samples.values(0, i)));
    EXPECT_LE(farthest, box.samples.radii(0, i));
    EXPECT_NEAR(farthest, box.samples.radii(0, i), 1e-14);
  }
}

TEST_F(WholeBoxes, TakeTheNetworksLimitsAndNameOneThatIsMissing) {
  EXPECT_THAT([&] { wholeBoxOf(network_, nullptr); }, refuses("no limits", "first layer"));
  network_.inputLimits.assign(64, {-2, 3});
  EXPECT_EQ(wholeBoxOf(network_, nullptr).text, "-2:3");
  EXPECT_EQ(wholeBoxOf(network_, nullptr).origin, Limits);
  network_.inputLimits[4].upper = kInfinity;
  EXPECT_THAT([&] { wholeBoxOf(network_, nullptr); }, refuses("input 5", "Give samples"));
}

}  // namespace
}  // namespace ligar::test
