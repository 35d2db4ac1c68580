#include <fstream>
#include <random>

#include "core/import/file_kind.h"
#include "core/numeric/input_error.h"
#include "tests/core/import/sample_fixtures.h"

namespace ligar::test {
namespace {

std::string mutated(std::string bytes, std::mt19937_64& random) {
  const std::string telling = "\0\xff\n\r\t ,;\"#().-e019"s;
  for (auto edits = 1 + random() % 3; edits > 0 && !bytes.empty(); --edits) {
    const std::size_t at = random() % bytes.size();
    switch (random() % 6) {
      case 0:
        bytes[at] = static_cast<char>(random());
        break;
      case 1:
        bytes[at] = telling[random() % telling.size()];
        break;
      case 2:
        bytes.insert(at, 1, telling[random() % telling.size()]);
        break;
      case 3:
        bytes.erase(at, 1 + random() % 8);
        break;
      case 4:
        bytes.insert(at, bytes.substr(random() % bytes.size(), random() % 24));
        break;
      default:
        bytes.resize(at);
    }
  }
  return bytes;
}

/// Every mutant is read as consistent samples, or refused with InputError.
void fuzz(const std::string& seed) {
  ASSERT_EQ(parseSamples(seed, "seed").size(), 2);
  const ScratchFolder folder;
  const Network network = networkTaking({2});
  std::mt19937_64 random(6);
  for (int round = 0; round < 1500; ++round) {
    const std::string bytes = mutated(seed, random);
    const auto path = folder / std::to_string(round);
    std::ofstream(path, std::ios::binary) << bytes;
    const auto attempt = [&](const auto& read) {
      try {
        read();
      } catch (const InputError& error) {
        EXPECT_TRUE(std::string_view(error.what()).starts_with(path.filename().string()));
      } catch (const std::exception& error) {
        ADD_FAILURE() << error.what() << " on " << testing::PrintToString(bytes);
      }
    };
    attempt([&] {
      const Samples samples = readSamplesFor(network, path);
      EXPECT_FALSE(samples.values.empty());
      EXPECT_TRUE(samples.labels.empty() || samples.labels.size() == samples.size());
    });
    attempt([&] { parseLabels(bytes, path.filename().string()); });
    attempt([&] { classifyFile(path); });
  }
}

TEST(Fuzz, Npy) {
  fuzz(npy("<i2", "(2, 3)", "a\0b\0\1\0c\0d\0\2\0"s));
}

TEST(Fuzz, Idx) {
  fuzz("\0\0\x08\x02\0\0\0\x02\0\0\0\x03xy\1zw\2"s);
}

TEST(Fuzz, Npz) {
  fuzz(zip({{"x.npy", npy("|u1", "(2, 2)", "abcd")}, {"y.npy", npy("|u1", "(2,)", "\1\2")}}));
}

TEST(Fuzz, Table) {
  fuzz("sep=;\r\nTitle\r\n;\"a\";b;Label\r\n0;0,5;1;2\r\n1;3;-4e2;0\r\n");
  fuzz("# a b c\n0.5 1 2\n3 4 0\n");
  fuzz("0,5,2\n3,4.5,0\n");
}

TEST(Fuzz, Vnnlib) {
  fuzz(
      "; box\n(declare-const X_0 Real)(assert (or (and (<= X_0 1.5) (>= X_0 (- 1)) (< Y_0 0)) (= "
      "X_0 3)))");
}

}  // namespace
}  // namespace ligar::test
