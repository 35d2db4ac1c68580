// Studies, designs and checkpoints with damaged bytes or values. Each is refused, or can be used.
#include <gtest/gtest.h>
#include <random>

#include "core/export/design_export.h"
#include "core/export/design_file.h"
#include "core/export/reports/table_text.h"
#include "core/import/network_file.h"
#include "core/network/evaluation.h"
#include "core/study/examples.h"
#include "core/study/run_tables.h"
#include "core/study/study_fields.h"
#include "core/support/files.h"
#include "core/training/fitting/trainer.h"
#include "tests/support/shared_data.h"

namespace ligar::test {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;

class StoredFuzz : public testing::Test {
 protected:
  StoredFuzz() {
    fs::copy(projectFile("tests/fixtures"), folder_ / "", fs::copy_options::recursive);
  }

  /// Goes down from the root, so that a lone key is hit as often as a long list.
  void damageValue(json& node) {
    static const json oddities = json::parse(
        R"([null, true, 0, 1, 2, 7, -1, 0.5, 1e-320, 1e308, -1e308, 4294967297, 18446744073709551615,
            "", "inf", "nan", "Tight", [], [0], [[]], {}])");
    if (node.is_structured() && !node.empty() && random_() % 12 != 0) {
      const auto child = std::next(node.begin(), random_() % node.size());
      if (random_() % 12 != 0) return damageValue(*child);
      node.erase(child);
    } else if (node.is_number_float() && random_() % 2 == 0) {
      node = node.get<double>() * (random_() % 2 == 0 ? 0.5 : -3);
    } else {
      node = oddities[random_() % oddities.size()];
    }
  }

  std::string damaged(std::string text) {
    if (random_() % 6 == 0) {
      text[random_() % text.size()] = static_cast<char>(random_());
      return random_() % 2 == 0 ? text : text.substr(0, random_() % text.size());
    }
    json root = json::parse(text);
    damageValue(root);
    return root.dump();
  }

  /// `use` gets the path of a file that `make` wrote, and may only throw InputError.
  void fuzz(const fs::path& name, int rounds, const std::function<std::string(std::string)>& make,
            const std::function<void(const fs::path&)>& use) {
    const fs::path file = folder_ / name;
    const std::string whole = readBytes(file);
    use(file);
    int refused = 0;
    for (int round = 0; round < rounds; ++round) {
      SCOPED_TRACE(name.string() + ", round " + std::to_string(round));
      try {
        writeFile(file, make(whole));
        use(file);
      } catch (const InputError&) {
        ++refused;
      }
    }
    EXPECT_GT(refused, rounds / 10);
    EXPECT_LT(refused, rounds - rounds / 20);
  }

  std::mt19937 random_{1};
  ScratchFolder folder_;
};

TEST_F(StoredFuzz, Studies) {
  for (const char* name : {"study-1/table.ligar", "study-1/box.ligar", "study-1/choices.ligar"}) {
    const auto make = [&](std::string text) {
      text = damaged(std::move(text));
      if (random_() % 4 == 0) return text;
      // With a checksum that fits, the damage reaches what lies behind it.
      auto study = codec::decode<Study>(codec::parse(text, kStudyFormat), kStudyFormat);
      for (auto& [role, part] : study.sources.parts)
        if (!part.path.empty()) part.path = folder_ / "study-1" / part.path;
      return studyText(study, folder_ / name);
    };
    fuzz(name, 250, make, [](const fs::path& file) {
      auto [study, inputs] = openStudy(file);
      for (const ligar::Run* run : study.runs()) {
        for (const Table& table :
             {stableTable(*inputs.network, *inputs.samples, {run, 1}),
              accuracyTable(*inputs.network, *inputs.samples, inputs.holdout.get(), {run, 1}),
              budgetTable(*inputs.network, *inputs.samples, {run, 1}, BudgetDetail::Neurons)})
          tableText(table, TableFormat::Latex);
        if (const Iteration* best = run->certifiedIteration()) {
          EXPECT_LE(best->certifiedError.value(), run->options.outputTolerance);
        }
      }
    });
  }
}

TEST_F(StoredFuzz, DesignsThatVerifyKeepTheirPromise) {
  const Network network = readNetwork(folder_ / "study-1/small.onnx");
  const Samples samples = readSamples(folder_ / "study-1/small.npy");
  const Matrix exact = evaluate(network, samples.values);
  const auto make = [this](std::string text) { return damaged(std::move(text)); };
  fuzz("design-1/small.json", 400, make, [&](const fs::path& file) {
    const StoredDesign stored = readDesign(file);
    const Verdict verdict = verifyStored(network, samples, stored).value();
    const Matrix outputs = runPolynomials(network, stored.design, samples.values).outputs;
    for (const std::size_t sample : stored.design.covered) {
      for (std::size_t output = 0; verdict.holds && output < exact.columns(); ++output)
        EXPECT_LE(std::abs(outputs(sample, output) - exact(sample, output)), verdict.provenError);
    }
    for (const ExportFormat format :
         {ExportFormat::Onnx, ExportFormat::OpenFhe, ExportFormat::Lattigo})
      exportDesign(network, stored.design, format);
  });
}

TEST_F(StoredFuzz, Checkpoints) {
  const Example example = loadExample("spirals");
  const auto make = [this](const std::string& bytes) {
    const std::size_t end = bytes.find('\n');
    return damaged(bytes.substr(0, end)) + bytes.substr(end);
  };
  for (const char* name :
       {"checkpoint-1/interrupted.checkpoint", "checkpoint-1/uld-mlp.checkpoint"}) {
    fuzz(name, 250, make, [&](const fs::path& file) {
      // One step shows that it can go on.
      std::stop_source stop;
      training::resume(example.samples, example.holdout.first(20), training::readCheckpoint(file),
                       {stop.get_token()},
                       {.step = [&](const training::Step&) { stop.request_stop(); }});
    });
  }
}

}  // namespace
}  // namespace ligar::test
