#include "core/import/sample_file.h"

#include "core/import/file_kind.h"
#include "core/support/digest.h"
#include "core/support/files.h"
#include "core/support/limits.h"
#include "tests/core/import/sample_fixtures.h"
#include "tests/support/refusal.h"
#include "tests/support/shared_data.h"

namespace ligar::test {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;

void expectArrayRefused(const std::string& bytes, const std::string& cause) {
  EXPECT_THAT([&] { parseSamples(bytes, "x.npy"); }, refuses("x.npy", cause));
}

const std::string kIdx = "\0\0\x08\x02\0\0\0\x02\0\0\0\x02\0\x33\x66\xff"s;

TEST(SampleFile, ReadsEveryNpyTypeInBothByteOrders) {
  const std::vector<std::tuple<std::string, std::string, double>> cases = {
      {"b1", "\x01", 1},
      {"i1", "\xfe", -2},
      {"i2", "\xff\xfe", -2},
      {"i4", "\xff\xff\xff\xfe", -2},
      {"i8", "\xff\xff\xff\xff\xff\xff\xff\xfe", -2},
      {"u2", "\xff\xfe", 65534},
      {"u4", "\xff\xff\xff\xfe", 4294967294},
      {"u8", "\x80\0\0\0\0\0\0\0"s, 0x1p63},
      {"f2", "\xbe\0"s, -1.5},
      {"f2", "\0\x01"s, 0x1p-24},
      {"f4", "\xbf\xc0\0\0"s, -1.5},
      {"f8", "\xbf\xf8\0\0\0\0\0\0"s, -1.5}};
  for (const auto& [type, big, value] : cases) {
    EXPECT_THAT(parsed(npy(">" + type, "(1, 1)", big)), ElementsAre(value)) << type;
    EXPECT_THAT(parsed(npy("<" + type, "(1, 1)", {big.rbegin(), big.rend()})), ElementsAre(value));
  }
}

TEST(SampleFile, ReadsFortranOrderInEveryVersion) {
  for (const char version : {1, 2, 3}) {
    const Samples samples =
        parseSamples(npy("|i1", "(2, 2, 3)", "\0\6\3\11\1\7\4\12\2\10\5\13"s, true, version), "x");
    EXPECT_THAT(valuesOf(samples), ElementsAre(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11));
    EXPECT_THAT(samples.shape, ElementsAre(2, 3));
  }
}

TEST(SampleFile, DividesBytesAndRecordsTheSource) {
  const Samples samples = parseSamples(kIdx, "x");
  EXPECT_THAT(valuesOf(samples), ElementsAre(0, 0.2, 0.4, 1));
  EXPECT_THAT(samples.source.notes, ElementsAre(HasSubstr("255")));
  EXPECT_EQ(samples.source.sha256,
            "eb4cfbfb9937d673bd518ecea3f4b9dd7062c88597d6bb9b940fa6775d3feed1");
}

TEST(SampleFile, UnpacksGzipOfOneOrSeveralMembers) {
  EXPECT_EQ(parsed(gzip(kIdx)), parsed(kIdx));
  EXPECT_EQ(parsed(gzip(kIdx.substr(0, 5)) + gzip(kIdx.substr(5))), parsed(kIdx));
}

TEST(Digest, TakesBytesThatStartLikeGzip) {
  EXPECT_EQ(digest("\x1f\x8b"), "ee98dc6af27a9f1c8cc4aaa2fd05b5f6e7c98f51390253a5263b0d096c3510fe");
}

TEST(SampleFile, AppliesLimitScaleAndLabels) {
  const ScratchFolder folder;
  writeFile(folder / "x", kIdx);
  writeFile(folder / "y", npy("|u1", "(2,)", "\7\3"));
  writeFile(folder / "long", npy("|u1", "(3,)", "\7\3\1"));
  const Samples samples = readSamples(folder / "x", {folder / "y", 1, 2.0});
  EXPECT_THAT(valuesOf(samples), ElementsAre(0, 102));
  EXPECT_THAT(samples.labels, ElementsAre(7));
  EXPECT_THAT([&] { readSamples(folder / "x", {folder / "long"}); }, refuses("long", "3 labels"));
  EXPECT_THAT([&] { readSamples(folder / "absent"); }, refuses("absent", "cannot be read"));
}

TEST(SampleFile, LabelsAreClassNumbersOrOneHot) {
  EXPECT_THAT(parseLabels(npy("|u1", "(2, 3)", "\0\0\1\1\0\0"s), "y"), ElementsAre(2, 0));
  EXPECT_THAT([] { parseLabels(kIdx, "y.idx"); }, refuses("y.idx", "not one-hot"));
  EXPECT_THAT([] { parseLabels(npy("|i1", "(1,)", "\xff"), "y.npy"); }, refuses("y.npy", "is -1"));
}

TEST(SampleFile, NamesTheCauseOfBadInput) {
  expectArrayRefused("", "empty");
  expectArrayRefused("\1\0\3"s, "is not an NPY");
  expectArrayRefused("Dear reader,\n", "is not a table");
  expectArrayRefused(npy("<f4", "(0, 3)", ""), "empty");
  expectArrayRefused(npy("<c8", "(1,)", "12345678"), "'<c8' is not supported");
  expectArrayRefused(npy(">f4", "(1,)", "\x7f\xc0\0\0"s), "sample 0 holds NaN");
  expectArrayRefused(kIdx + "x", "too long");
  for (const std::string& whole : {kIdx, gzip(kIdx), npy("<i2", "(1, 2)", "abcd")}) {
    for (std::size_t size = 6; size < whole.size(); ++size) {
      expectArrayRefused(whole.substr(0, size), "truncated");
    }
  }
}

TEST(SampleFile, RefusesLyingHeadersAndBombs) {
  expectArrayRefused(npy("<f8", "(1000000, 784)", "12345678"), "truncated");
  expectArrayRefused(npy("<f8", "(4294967296, 4294967296)", ""), "limit");
  const std::string member = gzip(std::string(limits::kMebibyte, '\0'));
  std::string bomb;
  for (int count = 0; count < 2000; ++count) bomb += member;
  expectArrayRefused(bomb, "limit");

  const ScratchFolder folder;
  writeFile(folder / "huge", kIdx);
  std::filesystem::resize_file(folder / "huge", limits::kFileBytes + 1);
  EXPECT_THAT([&] { readSamples(folder / "huge"); }, refuses("huge", "limit"));
}

using PublicSamples = SharedDataTest;

TEST_F(PublicSamples, AreClassifiedAndRead) {
  const auto images = sharedData("mnist/t10k-images-idx3-ubyte.gz");
  const auto labels = sharedData("mnist/t10k-labels-idx1-ubyte.gz");
  EXPECT_EQ(classifyFile(images), FileKind::Samples);
  EXPECT_EQ(classifyFile(labels), FileKind::Labels);
  EXPECT_EQ(classifyFile(sharedData("networks/tll_8.onnx.gz")), FileKind::Network);
  EXPECT_EQ(classifyFile(sharedData("networks/nn4sys_normal_1000.inputs.npy")), FileKind::Samples);
  EXPECT_THAT([] { classifyFile(sharedData("manifest.tsv")); }, refuses("manifest", "is not"));
  EXPECT_EQ(classifyFile(sharedData("networks/coav.nnet")), FileKind::Network);
  EXPECT_EQ(classifyFile(sharedData("mnist/mnist_5k.csv.gz")), FileKind::Samples);

  const Samples samples = readSamples(images, {.labels = labels, .limit = 8});
  EXPECT_THAT(samples.labels, ElementsAre(7, 2, 1, 0, 4, 1, 4, 9));
  const Samples expected = readSamples(sharedData("networks/mnist-net_256x2.inputs.npy"));
  EXPECT_THAT(valuesOf(samples), testing::Pointwise(testing::DoubleNear(1e-7), valuesOf(expected)));
}

}  // namespace
}  // namespace ligar::test
