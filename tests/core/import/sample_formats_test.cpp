#include <stb/stb_image_write.h>

#include "core/import/file_kind.h"
#include "core/import/samples/sample_checks.h"
#include "core/support/limits.h"
#include "tests/core/import/sample_fixtures.h"
#include "tests/support/paper_network.h"
#include "tests/support/refusal.h"

namespace ligar::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using Values = std::vector<double>;

void expectRefused(const std::string& bytes, const std::string& cause) {
  EXPECT_THAT([&] { parseSamples(bytes, "file"); }, refuses("file", cause));
}

TEST(TextTable, ReadsAsPeopleSaveIt) {
  for (const std::string& text :
       {"0.5,-2,3\n4,5.25,6"s, "0.5\t-2\t3\r\n4\t5.25\t6\r\n"s, "  0.5  -2 3\n 4 \t5.25 6 \n"s,
        "0,5;-2;3\n4;5,25;6\n"s, "0,5 -2 3\n4 5,25 6\n"s, "0.5,-2,3\r4,5.25,6\r"s,
        "\xef\xbb\xbf"s + "0.5,-2,3,\n\n,,,\n4,5.25,6,\n", "sep=;\na;b;c\n0,5;-2;3\n4;5,25;6\n"s,
        "Run 3, of 2024\n\na,b,c\n5e-1,\u22122,+3\n4,5.25,6\n"s, "# 1,2,3,4\n0.5,-2,3\n4,5.25,6"s,
        ",a,b,c\n7,0.5,-2,3\n2,4,5.25,6\n"s, ",0,1,2\n0,0.5,-2,3\n1,4,5.25,6\n"s,
        "0,1,2\n0.5,-2.0,3.0\n4.0,5.25,6.0\n"s, "a b c\n\"1\" 0.5 -2 3\n\"2\" 4 5.25 6\n"s,
        "\"a,\"\"x\"\"\",b,c\n\"0,5\",\"-2\",3\n4,\"5,25\",6\n"s, gzip("0.5,-2,3\n4,5.25,6\n")}) {
    const Samples samples = parseSamples(text, "x");
    EXPECT_EQ(valuesOf(samples), (Values{0.5, -2, 3, 4, 5.25, 6})) << text;
    EXPECT_EQ(samples.size(), 2) << text;
  }
  EXPECT_EQ(parsed("\xff\xfe\x37\0\t\0\x38\0"s), (Values{7, 8}));
}

TEST(TextTable, ReadsTruthValuesAndSkipsANumericTitle) {
  EXPECT_EQ(parsed("a,b,c\nTrue,2,FALSE\nfalse,3,true\n"), (Values{1, 2, 0, 0, 3, 1}));
  EXPECT_EQ(parsed("a,b\n\"TRUE\",\"FALSE\"\n"), (Values{1, 0}));
  expectRefused("True,False,NA,True\nTrue,True,False,True\n", "line 1 (row 1), column 3");
  EXPECT_EQ(parsed("a,true\n1,2\n"), (Values{1, 2}));
  EXPECT_EQ(parsed("2024\na,b\n1,2\n3,4\n"), (Values{1, 2, 3, 4}));
}

TEST(TextTable, NamesWhatIsWrongOrAmbiguous) {
  expectRefused("a,b\n1,2\n3,x\n", "line 3 (row 2), column 2: 'x'");
  expectRefused("1,x,3\n4,5,6\n", "line 1 (row 1), column 2");
  expectRefused("1,2\n#DIV/0!,4\n", "'#DIV/0!'");
  expectRefused("a,label\n1,2\n3,x\n", "line 3 (row 2), column 2");
  expectRefused("1,,3\n4,5,6\n", "an empty cell");
  expectRefused("1,2\n3,nan\n", "'nan' is not a finite");
  expectRefused("1,2,3\n4,5\n", "line 2 has 2 columns");
  expectRefused("1.234;0,5\n", "one decimal mark");
  expectRefused("1,234\t5\n", "decimals or thousands");
  expectRefused("1" + std::string(limits::kTableColumns + 1, ','), "limit");
  EXPECT_THAT([] { readFor(networkTaking({1}), "0,5\n1,7\n"); }, refuses("DATA", "decimals"));
}

TEST(TextTable, FindsTheLabels) {
  for (const char* text :
       {"a,LABEL,b\n0.5,2,7\n1.5,0,8\n", "2,0.5,7\n0,1.5,8\n", "0.5,7,2\n1.5,8,0\n",
        "# a b label\n0.5 7 2\n1.5 8 0\n", "0,1,label\n0.5,7,2\n1.5,8,0\n",
        "```csv\na,b,label,note\n0.5,7,2,ok\n1.5,8,0,odd\n```\n",
        "id,a,b,class\n5,0.5,7,2\n9,1.5,8,0\n"}) {
    const Samples samples = readFor(networkTaking({2}), text);
    EXPECT_EQ(valuesOf(samples), (Values{0.5, 7, 1.5, 8})) << text;
    EXPECT_EQ(samples.labels, (std::vector{2, 0})) << text;
    EXPECT_THAT(samples.source.notes, Contains(HasSubstr("holds the labels")));
  }
  const Network network = networkTaking({2});
  EXPECT_THAT(readFor(network, "1,2,dog\n3,4,cat\n").labels, ElementsAre(1, 0));
  const std::string both = "a,b,c\n1,9,0\n2,8,1\n";
  EXPECT_THAT([&] { readFor(network, both); }, refuses("DATA", "--label-column"));
  EXPECT_THAT(readFor(network, both, {.labelColumn = "first"}).labels, ElementsAre(1, 2));
  EXPECT_THAT(readFor(network, both, {.limit = 1, .labelColumn = "B"}).labels, ElementsAre(9));
  EXPECT_EQ(readFor(network, both, {.labelColumn = "none"}).values.columns(), 3);
  EXPECT_THAT([&] { readFor(network, both, {.labelColumn = "z"}); }, refuses("DATA", "'z'"));
  for (const char* text : {"7\n2\n", "id,Label\n0,7\n1,2\n", "7,2", "7.0e+00\n2.0e+00\n"}) {
    EXPECT_EQ(parseLabels(text, "y"), (std::vector{7, 2})) << text;
  }
}

TEST(SamplesForNetwork, SettleWhatTheFileLeavesOpen) {
  EXPECT_EQ(readFor(networkTaking({3}), npy("|i1", "(3,)", "\1\2\3")).size(), 1);
  EXPECT_EQ(readFor(networkTaking({1}), npy("|i1", "(3,)", "\1\2\3")).size(), 3);
  EXPECT_EQ(readFor(networkTaking({3}), "1\n2\n3\n").size(), 1);
  const Samples bytes = readFor(networkTaking({1}), npy("|u1", "(2, 2)", "\xff\2\x33\1"));
  EXPECT_EQ(valuesOf(bytes), (Values{1, 0.2}));
  EXPECT_EQ(bytes.labels, (std::vector{2, 1}));
  const std::string data = "\0\1\2\3\4\5\6\7\10\11\12\13"s;
  EXPECT_EQ(valuesOf(readFor(networkTaking({3, 2, 2}), npy("|i1", "(1, 2, 2, 3)", data))),
            (Values{0, 3, 6, 9, 1, 4, 7, 10, 2, 5, 8, 11}));
  EXPECT_EQ(valuesOf(readFor(networkTaking({2, 2, 3}), npy("|i1", "(3, 2, 2)", data))),
            (Values{0, 4, 8, 1, 5, 9, 2, 6, 10, 3, 7, 11}));
}

TEST(Npz, FindsArraysByName) {
  const std::string x = npy("|i1", "(2, 1)", "\5\6");
  const std::string y = npy("|i1", "(2,)", "\1\2");
  const std::string other = npy("|i1", "(2,)", "\3\4");
  const Samples samples = parseSamples(
      zip({{"x_test.npy", other}, {"y_test.npy", other}, {"X_train.npy", x}, {"y_train.npy", y}}),
      "x");
  EXPECT_EQ(valuesOf(samples), (Values{5, 6}));
  EXPECT_EQ(samples.labels, (std::vector{1, 2}));
  EXPECT_EQ(parsed(zip({{"arr_0.npy", x}})), (Values{5, 6}));
  EXPECT_EQ(parseLabels(zip({{"x.npy", x}, {"labels.npy", y}}), "y"), (std::vector{1, 2}));
  expectRefused(zip({{"a.npy", x}, {"b.npy", y}}), "'a', 'b'");
  expectRefused(zip({{"x.npy", x}}, 4'000'000'000), "limit");
  expectRefused(zip({{"x.npy", x}}, 1'000'000'000), "claims more");
  expectRefused(zip({{"x.npy", x + std::string(100'000, 'x')}}, x.size()), "damaged");
}

TEST(ImageFolder, ReadsClassesInNaturalOrder) {
  const ScratchFolder folder;
  for (const char* name : {"set/cat", "set/dog"}) create_directories(folder / name);
  const std::string white(12, '\xff');
  const std::string grey(48, '\x33');
  writeFile(folder / "set/cat/10.PGM", "P5\n# note\n2 2\n255\n\0\0\0\xff"s);
  stbi_write_png((folder / "set/cat/9.png").c_str(), 4, 4, 3, grey.data(), 0);
  stbi_write_bmp((folder / "set/dog/a.bmp").c_str(), 2, 2, 3, white.data());
  stbi_write_jpg((folder / "set/dog/B.JPEG").c_str(), 2, 2, 3, white.data(), 100);
  writeFile(folder / "set/dog/._a.bmp", "x");
  writeFile(folder / "set/README", "x");
  const Network network = networkTaking({1, 2, 2});
  const Samples samples = readSamplesFor(network, folder / "set/");
  EXPECT_EQ(valuesOf(samples), (Values{.2, .2, .2, .2, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1}));
  EXPECT_EQ(samples.labels, (std::vector{0, 0, 1, 1}));
  EXPECT_EQ(samples.source.name, "set");
  EXPECT_THAT(samples.source.notes, Contains(HasSubstr("not images: 2")));
  EXPECT_EQ(classifyFile(folder / "set"), FileKind::Samples);
  EXPECT_THAT([&] { readSamples(folder / "set"); }, refuses("set", "differ in size"));
  writeFile(folder / "set/cat/10.PGM", "P5\n2 2\n255\n\1\1\1\1");
  EXPECT_NE(readSamplesFor(network, folder / "set").source.sha256, samples.source.sha256);
}

TEST(ImageFolder, OrdersChannelsAndRefusesBadImages) {
  const std::string red = "P6 2 2 255\n\xff\0\0\xff\0\0\xff\0\0\xff\0\0"s;
  EXPECT_EQ(valuesOf(readFor(networkTaking({3, 2, 2}), red)),
            (Values{1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0}));
  EXPECT_EQ(valuesOf(readFor(networkTaking({2, 2, 3}), red)),
            (Values{1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0}));
  expectRefused(red.substr(0, red.size() - 1), "truncated");
  expectRefused("P5 1 1 65535\nab", "8 bits");
  expectRefused("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x70\0\0\0\x70\0\x08\0\0\0\0crc!\0\0\0\0IDAT"s,
                "limit");
}

const std::string kDeclared = "(declare-const X_0 Real) (declare-const Y_0 Real)\n";

TEST(Vnnlib, GivesEachBoxOnceAndRoundsOutward) {
  const Samples boxes = parseSamples(
      kDeclared +
          "(assert (or (and (>= X_0 (- 2)) (<= X_0 4) (<= Y_0 0)) (<= -2 X_0 4) (= 0.1 X_0)))",
      "x");
  ASSERT_EQ(boxes.size(), 2);
  EXPECT_EQ(boxes.values(0, 0), 1);
  EXPECT_NEAR(boxes.radii(0, 0), 3, 1e-14);
  EXPECT_LT(static_cast<long double>(boxes.values(1, 0)) - boxes.radii(1, 0), 0.1L);
  EXPECT_GT(static_cast<long double>(boxes.values(1, 0)) + boxes.radii(1, 0), 0.1L);
  EXPECT_THAT(boxes.source.notes, ElementsAre(HasSubstr("outputs are ignored")));
}

TEST(Vnnlib, RefusesWhatIsNotABox) {
  expectRefused(kDeclared + "(assert (>= X_0 0))", "X_0 is unbounded");
  expectRefused(kDeclared + "(assert (>= X_0 Y_0))", "line 2: the constraint is not a box");
  expectRefused(kDeclared + "(assert (<= (* 2 X_0) 1))", "not a box");
  expectRefused(kDeclared + "(assert (<= 1 X_0 0))", "contradict");
  expectRefused(kDeclared + "(assert (<= X_0 0)", "not closed");
  expectRefused(kDeclared + std::string(100'000, '('), "nesting");
  std::string doubling = kDeclared;
  for (int count = 0; count < 40; ++count) doubling += "(assert (or (<= X_0 1) (<= X_0 2)))";
  expectRefused(doubling, "limit");
}

TEST(BoxSamples, TakeOnePairOrOneForEachInput) {
  const Network network = networkTaking({2});
  EXPECT_EQ(valuesOf(boxSamples(network, "-1:3")), (Values{1, 1}));
  const Samples box = boxSamples(network, "0:1, 2:2");
  EXPECT_EQ(valuesOf(box), (Values{0.5, 2}));
  EXPECT_GE(box.radii(0, 0), 0.5);
  EXPECT_EQ(box.radii(0, 1), 0);
  for (const char* text : {"", "1", "1:0", "0:inf", "0:1,0:1,0:1", "0,5:1"}) {
    EXPECT_THAT([&] { boxSamples(network, text); }, refuses("--box", "")) << text;
  }
}

TEST(FileKinds, CoverTablesAndCheckpoints) {
  const ScratchFolder folder;
  const auto kindOf = [&](const char* name, const std::string& bytes) {
    writeFile(folder / name, bytes);
    return classifyFile(folder / name);
  };
  EXPECT_EQ(kindOf("y.txt", "label\n1\n0\n"), FileKind::Labels);
  EXPECT_EQ(kindOf("x.txt", "0.5\n1\n"), FileKind::Samples);
  EXPECT_EQ(kindOf("x.npz", zip({{"x.npy", npy("|i1", "(1, 2)", "ab")}})), FileKind::Samples);
  EXPECT_EQ(kindOf("model.PT", zip({{"model/data.pkl", "x"}})), FileKind::Network);
  EXPECT_EQ(kindOf("model.keras", zip({{"config.json", "x"}})), FileKind::Network);
}

using PublicSampleFormats = SharedDataTest;

TEST_F(PublicSampleFormats, EverySpecificationGivesItsBoxes) {
  const std::vector<std::tuple<std::string, std::size_t, std::size_t>> cases = {
      {"acasxu_prop_1.vnnlib", 1, 5},         {"acasxu_prop_6.vnnlib", 2, 5},
      {"mnistfc_prop_0_0.03.vnnlib", 1, 784}, {"cifar_base_kw_img1598.vnnlib", 1, 3072},
      {"nn4sys_normal_1000_1.vnnlib", 1, 1},  {"rul_robustness_16_w20.vnnlib.gz", 1, 400}};
  for (const auto& [name, count, width] : cases) {
    EXPECT_EQ(classifyFile(sharedData("specs") / name), FileKind::Samples);
    const Samples boxes = readSamples(sharedData("specs") / name);
    EXPECT_EQ(boxes.radii.rows(), count) << name;
    EXPECT_EQ(boxes.radii.columns(), width) << name;
  }
}

TEST_F(PublicSampleFormats, MistakesGetWarnings) {
  using enum SampleWarning::Kind;
  const Network network = paperNetwork();
  const auto warningsOn = [&](const Samples& samples) {
    std::vector<SampleWarning::Kind> kinds;
    for (const SampleWarning& warning : checkSamples(network, samples))
      kinds.push_back(warning.kind);
    return kinds;
  };
  Samples samples = readSamplesFor(network, sharedData("mnist/mnist_5k.csv.gz"));
  EXPECT_EQ(samples.labels.back(), 9);
  EXPECT_EQ(warningsOn(samples), std::vector{LooksUnscaled});
  for (double& value : samples.values.values()) value /= 255;
  EXPECT_TRUE(warningsOn(samples).empty());
  std::ranges::reverse(samples.labels);
  EXPECT_EQ(warningsOn(samples), std::vector{AccuracyAtChance});
  samples.labels[1] = 10;
  EXPECT_EQ(warningsOn(samples), std::vector{LabelBeyondOutputs});
}

}  // namespace
}  // namespace ligar::test
