// What the readers settle by themselves, and which of that they report as a guess.

#include <numeric>

#include "core/import/samples/sample_checks.h"
#include "tests/core/import/sample_fixtures.h"
#include "tests/core/import/tiny_model.h"

namespace ligar::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// Signed bytes 0, 1, 2, …, which are not scaled.
std::string countingArray(const std::string& shape, std::size_t size) {
  std::string data(size, 0);
  std::iota(data.begin(), data.end(), 0);
  return npy("|i1", shape, data);
}

std::vector<std::string> guessesOn(const std::string& table, std::size_t inputs = 2,
                                   const SampleOptions& options = {}) {
  return readFor(networkTaking({inputs}), table, options).source.guesses;
}

TEST(SampleGuesses, OnlyWhatNeitherFileNorUserSettlesIsAGuess) {
  EXPECT_THAT(guessesOn("a,b,label\n.5,.1,0\n.2,.3,1\n"), IsEmpty());
  EXPECT_THAT(guessesOn("id,a,b\n7,.5,.1\n9,.2,.3\n"), IsEmpty());
  EXPECT_THAT(guessesOn(".5,.1,0\n.2,.3,1\n", 2, {.labelColumn = "last"}), IsEmpty());
  EXPECT_THAT(guessesOn(".5,.1,0\n.2,.3,1\n"), ElementsAre(HasSubstr("Column 3 holds the labels")));
  EXPECT_THAT(guessesOn("1,.5,.1\n2,.2,.3\n3,.2,.4\n4,.1,.1\n"),
              ElementsAre(HasSubstr("as an index")));
  EXPECT_THAT(guessesOn("id,a\n7,.5\n9,.2\n"),
              ElementsAre(HasSubstr("'id', is taken as an input")));
  EXPECT_THAT(guessesOn(".5,.1\n#.3,.4\n.2,.3\n# a remark\n"),
              ElementsAre(HasSubstr("skipped as comments: 1, from line 2")));
}

TEST(SampleGuesses, TwoColumnsThatCouldBeTheLabelsAreRefused) {
  const std::string table = "a,b,kind,side\n1,2,cat,left\n3,4,dog,right\n";
  EXPECT_THAT([&] { guessesOn(table); }, refuses("DATA.CSV", "--label-column"));
  EXPECT_THAT(readFor(networkTaking({2}), table, {.labelColumn = "side"}).labels,
              ElementsAre(0, 1));
}

TEST(SampleGuesses, ANetworksClassListNumbersNamesAndNumbers) {
  Network network = networkTaking({1});
  network.classes = {"pear", "fig", "apple"};
  EXPECT_THAT(readFor(network, "x,label\n.5,apple\n.1,pear\n").labels, ElementsAre(2, 0));
  EXPECT_THAT([&] { readFor(network, "x,label\n.5,apple\n.1,plum\n"); },
              refuses("DATA.CSV", "'plum'"));
  network.classes = {"2", "5", "9"};
  EXPECT_THAT(readFor(network, "x,label\n.5,9\n.1,2\n").labels, ElementsAre(2, 0));
  const Samples positions = readFor(network, "x,label\n.5,0\n.1,2\n");
  EXPECT_THAT(positions.labels, ElementsAre(0, 2));
  EXPECT_THAT(positions.source.guesses, ElementsAre(HasSubstr("count the network's outputs")));
  EXPECT_THAT(readFor(network, "x,label\n.5,2\n.1,2\n", {.classes = positions.classes}).labels,
              ElementsAre(2, 2));
  network.classes = {"-1", "1", "3+"};
  EXPECT_THAT(readFor(network, "x,label\n.5,1\n.1,-1\n").labels, ElementsAre(1, 0));
  EXPECT_THAT(readFor(network, "x,label\n.5,1\n.1,3+\n").labels, ElementsAre(1, 2));
}

TEST(SampleGuesses, UnnamedArraysAreSamplesAndThenLabels) {
  const Samples samples = parseSamples(
      zip({{"arr_0.npy", countingArray("(2, 3)", 6)}, {"arr_1.npy", countingArray("(2,)", 2)}}),
      "x.npz");
  EXPECT_THAT(valuesOf(samples), ElementsAre(0, 1, 2, 3, 4, 5));
  EXPECT_THAT(samples.labels, ElementsAre(0, 1));
  EXPECT_THAT(samples.source.guesses, Contains(HasSubstr("'arr_1' holds the labels")));
}

TEST(SampleAxes, ChannelsMoveForAnyRankOrTheOrderIsRefused) {
  const auto read = [](std::vector<std::size_t> input, const std::string& shape, std::size_t size) {
    return valuesOf(readFor(networkTaking(std::move(input)), countingArray(shape, size)));
  };
  EXPECT_THAT(read({2, 3}, "(1, 3, 2)", 6), ElementsAre(0, 2, 4, 1, 3, 5));
  EXPECT_EQ(read({5, 2, 3, 4}, "(1, 2, 3, 4, 5)", 120).at(1), 5);
  EXPECT_EQ(read({2, 3, 5}, "(1, 5, 2, 3)", 30).at(1), 6);
  EXPECT_THAT(
      [&] {
        read({2, 3, 4}, "(1, 2, 4, 3)", 24);
      },
      refuses("DATA.CSV", "leaves the order"));
}

TEST(SampleAxes, AFlatTableCanHoldChannelsLast) {
  std::string pixels = ".5";
  for (int value = 1; value < 48; ++value) pixels += "," + std::to_string(value);
  for (const Network& network : {networkTaking({3, 4, 4}), networkTaking({48})}) {
    const std::vector<double> moved = valuesOf(readFor(network, pixels, {.channelsLast = true}));
    for (std::size_t at = 1; at < 48; ++at) EXPECT_EQ(moved.at(at), at % 16 * 3 + at / 16);
    EXPECT_EQ(valuesOf(readFor(network, pixels)).at(1), 1);
  }
}

TEST(SampleAxes, AnAccuracyAtChanceSuggestsChannelsLastOnlyForColours) {
  const auto suggests = [](const std::vector<std::size_t>& input) {
    Samples samples{.values = Matrix(90, 48), .shape = {48}};
    for (int row = 0; row < 90; ++row) samples.labels.push_back(row % 3);
    return checkSamples(networkTaking(input), samples).at(0).mayBeChannelsLast;
  };
  EXPECT_TRUE(suggests({3, 4, 4}));
  EXPECT_FALSE(suggests({1, 6, 8}));
}

TEST(Vnnlib2, JoinsItsInputsInOrder) {
  const Samples box = parseSamples(R"((vnnlib-version <2.0>)
      (declare-network f (declare-input B float32 [1, 2]) (declare-input A float32 [])
                         (declare-output Y float32 [1]))
      (assert (and (>= B[0, 1] 2.0) (<= B[0,1] 4.0) (== B[0,0] -1.0)))
      (assert (>= A 10.0)) (assert (<= A 20.0)) (assert (<= Y[0] 0.0)))",
                                   "v2.vnnlib");
  EXPECT_THAT(valuesOf(box), isNear({-1, 3, 15}));
  EXPECT_THAT(box.radii.values(), isNear({0, 1, 5}));
}

TEST(Vnnlib2, MustDeclareTheNetworksInputsInTheirOrderAndShape) {
  const auto read = [](const Network& network, const std::string& inputs,
                       const std::vector<std::string>& elements) {
    std::string text = "(vnnlib-version <2.0>) (declare-network f " + inputs + ")";
    for (const std::string& element : elements) text += "(assert (== " + element + " 1.0))";
    return readFor(network, text);
  };
  Tiny two({1, 1});
  const Network joined = two.read(two.node("Sub", {"x", two.input("b", {1, 1})}));
  EXPECT_EQ(read(joined, "(declare-input x real [1]) (declare-input b real [1])", {"x[0]", "b[0]"})
                .size(),
            1);
  EXPECT_THAT(
      [&] {
        read(joined, "(declare-input b real [1]) (declare-input x real [1])", {"x[0]", "b[0]"});
      },
      refuses("DATA.CSV", "out of place"));
  EXPECT_THAT(
      [&] {
        read(joined, "(declare-input P real [1] \"b\") (declare-input Q real [1])",
             {"P[0]", "Q[0]"});
      },
      refuses("'P'", "out of place"));
  EXPECT_THAT(
      [&] {
        read(Tiny({1, 2, 3}).read("x"), "(declare-input X real [3,2])",
             {"X[0,0]", "X[0,1]", "X[1,0]", "X[1,1]", "X[2,0]", "X[2,1]"});
      },
      refuses("[3, 2]", "[1, 2, 3]"));
}

TEST(NnetLimits, SurplusOnesAreLeftOutWithAGuess) {
  std::string surplus = kTinyNnet;
  const std::string lists = "0,-4,\n5,4,\n1,0,100,\n2,4,10,\n";
  surplus.replace(surplus.find(lists), lists.size(), "0,-4,7,\n5,4,8,\n1,0,9,100,\n2,4,9,10,\n");
  const Network network = parseNetwork(surplus, "cut.nnet");
  EXPECT_EQ(outputsAtCounting(network), outputsAtCounting(parseNetwork(kTinyNnet, "tiny.nnet")));
  EXPECT_THAT(network.source.guesses, ElementsAre(HasSubstr("more limits")));
}

TEST(Checkpoints, PyTorchsAreKnownByTheirContent) {
  const std::string legacy = "\x80\x02\x8a\x0a\x6c\xfc\x9c\x46\xf9\x20\x6a\xa8\x50\x19."s;
  for (const std::string& bytes : {legacy, zip({{"archive/data.pkl", "x"}})}) {
    EXPECT_THAT([&] { parseNetwork(bytes, "epoch_3.tar"); },
                refuses("epoch_3.tar", "is a PyTorch file"));
  }
}

TEST(SampleGuesses, AFirstRowThatIsUnlikeTheOthersGetsAWarning) {
  const auto findGuesses = [](const std::string& text) {
    return parseSamples(text, "t.csv").source.guesses;
  };
  const std::string rows = "3.5,4,1\n2.25,7,0\n4.5,1,1\n1.5,6,0\n2.5,2,1\n";
  for (const char* first : {"1990,2000,2010\n", "450.5,500.5,400.5\n", "2,3,5\n", "-900,-70,1\n",
                            "NA,NA,NA\n", "#DIV/0!,null,?\n"}) {
    EXPECT_THAT(findGuesses("# note\n" + (first + rows)),
                testing::ElementsAre(testing::ContainsRegex("[Ll]ine 2")))
        << first;
  }
  for (const char* first : {"5.5,8,0\n", "3,1,1\n", "900.5,3,1\n", "a,b,c\n1990,2000,2010\n"})
    EXPECT_THAT(findGuesses(first + rows), testing::IsEmpty()) << first;
  EXPECT_THAT(findGuesses("a,b,c\n,,\n" + rows),
              testing::ElementsAre(testing::HasSubstr("line 2")));
  EXPECT_THAT(findGuesses(rows + ",,\n"), testing::IsEmpty());
}

}  // namespace
}  // namespace ligar::test
