#include <algorithm>
#include <cmath>
#include <gmock/gmock.h>

#include "core/import/network_file.h"
#include "core/import/sample_file.h"
#include "core/network/evaluation.h"
#include "tests/support/shared_data.h"

namespace ligar::test {
namespace {

/// What a model computes from its scores, and the import drops.
using Tail = std::vector<double> (*)(std::vector<double>);

std::vector<double> logSoftmax(std::vector<double> scores) {
  double sum = 0;
  for (const double score : scores) sum += std::exp(score);
  for (double& score : scores) score -= std::log(sum);
  return scores;
}

std::vector<double> twoClassProbabilities(std::vector<double> scores) {
  const double probability = 1 / (1 + std::exp(-scores.at(0)));
  scores = {1 - probability, probability};
  return scores;
}

struct PublicNetwork {
  std::string name;
  std::size_t neurons;
  Tail tail = nullptr;
  std::string extension = ".onnx";
};

void PrintTo(const PublicNetwork& network, std::ostream* out) {
  *out << network.name;
}

const std::vector<PublicNetwork> kNetworks = {
    {"mnist-net_256x2", 512},
    {"mnist-net_256x6", 1536},
    {"ACASXU_run2a_1_1_batch_2000", 300},
    {"mnist_relu_9_200", 1610},
    {"nn4sys_normal_1000", 19413, nullptr, ".onnx.gz"},
    {"test_nano", 1},
    {"sisl_TestNetwork2", 300},
    {"mnist_300_200_100", 600},
    {"fc_matMul", 50},
    {"omlt_gemm_logsoftmax", 150, logSoftmax},
    {"tll_8", 252, nullptr, ".onnx.gz"},
    {"arch_acc_5_20", 100},
    {"skl_regressor_pipeline", 100},
    {"skl_classifier", 192, twoClassProbabilities},
    {"mnist_mlp", 64},
    {"gen_torch_relu_extdata", 96},
    {"gen_torch_residual_mlp", 96},
    {"arch_unicycle", 502},
    {"ffnnSIGMOID__Point_6x200", 1200},
    {"tanh_test", 514},
    {"arch_nav_point", 98},
    {"knet_fixed_batch50", 200},
    {"Convnet_avgpool", 23328},
    {"cifar_base_kw", 3172},
    {"NN_rul_small_window_20", 5500, nullptr, ".onnx.gz"},
    {"resnet_2b", 6244},
    {"gen_torch_gelu", 72},
    {"gen_torch_gelu_erf", 72},
    {"gen_torch_bn_leakyrelu", 72},
    // A maximum of n values adds n − 1 neurons.
    {"Convnet_maxpool", 23328 + 32 * 6 * 6 * 15},
    {"zoo_mnist_cntk", 9408 + 8 * 14 * 14 * 3 + 16 * 4 * 4 * 8},
    {"dronet", 151009 + 32 * 49 * 49 * 8},
    {"ACASXU_experimental_v2a_1_1", 300, nullptr, ".nnet"},
    {"mnist10x20", 200, nullptr, ".nnet"},
    {"coav", 137, nullptr, ".nnet"},
    {"arch_single_pendulum", 50, nullptr, ".nnet"},
};

class PublicNetworks : public SharedDataTest, public testing::WithParamInterface<PublicNetwork> {};

TEST_P(PublicNetworks, MatchTheirExpectedOutputs) {
  const PublicNetwork& model = GetParam();
  const std::string stem = sharedData("networks/" + model.name);
  const Network network = readNetwork(stem + model.extension);
  EXPECT_EQ(network.neuronCount(), model.neurons);
  EXPECT_EQ(testing::Value(network.source.notes, testing::Contains(testing::HasSubstr("closing"))),
            model.tail != nullptr);

  const Matrix outputs = evaluate(network, readSamples(stem + ".inputs.npy").values);
  const Matrix expected = readSamples(stem + ".outputs.npy").values;
  ASSERT_EQ(outputs.rows(), expected.rows());
  const auto [least, most] = std::ranges::minmax(expected.values());
  const double tolerance = 1e-5 * std::max(-least, most);
  for (std::size_t row = 0; row < outputs.rows(); ++row) {
    std::vector<double> actual(outputs.row(row).begin(), outputs.row(row).end());
    if (model.tail) actual = model.tail(actual);
    const std::vector<double> wanted(expected.row(row).begin(), expected.row(row).end());
    EXPECT_THAT(actual, testing::Pointwise(testing::DoubleNear(tolerance), wanted));
  }
}

INSTANTIATE_TEST_SUITE_P(Onnx, PublicNetworks, testing::ValuesIn(kNetworks));

}  // namespace
}  // namespace ligar::test
