#include "tests/core/encryption/clear_slots.h"

#include <bit>
#include <cstring>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "core/encryption/schedule_file.h"

namespace ligar::test {
namespace {

using nlohmann::json;
using Slots = std::vector<double>;

struct Ciphertexts {
  std::vector<Slots> blocks;
  int level = 0;
};

double chebyshevSum(const json& coefficients, double x) {
  double sum = 0;
  for (std::size_t k = 0; k < coefficients.size(); ++k)
    sum += coefficients[k].get<double>() * std::cos(static_cast<double>(k) * std::acos(x));
  return sum;
}

double closingSum(const json& coefficients, double w, double z) {
  double sum = 0;
  for (std::size_t k = 0; k < coefficients.size(); ++k) {
    double term = coefficients[k].get<double>() * (k % 2 == 1 ? z : 1);
    for (std::size_t power = 1; power <= k; power *= 2)
      if ((k & power) != 0) term *= std::cos(static_cast<double>(power) * std::acos(w));
    sum += term;
  }
  return sum;
}

class ClearSlots {
 public:
  explicit ClearSlots(const encryption::Schedule& schedule)
      : files_(scheduleFiles(schedule)),
        schedule_(json::parse(files_.json)),
        batch_(schedule_["batch"]),
        slots_(std::size_t{1} << (schedule_["parameters"]["log_ring"].get<int>() - 1)),
        top_(static_cast<int>(schedule_["parameters"]["log_q"].size()) - 1) {}

  Matrix run(const Matrix& inputs) {
    for (const json& step : schedule_["steps"]) {
      Ciphertexts result{std::vector(step["blocks"].get<std::size_t>(), Slots(slots_)),
                         step["level"]};
      checkLevels(step);
      if (step["operation"] == "linear") addDiagonals(step, result);
      for (std::size_t block = 0; block < result.blocks.size(); ++block) {
        for (std::size_t slot = 0; slot < slots_; ++slot)
          result.blocks[block][slot] += slotValue(step, block, slot, inputs);
      }
      for (const std::size_t spent : step.value("frees", json::array())) results_[spent] = {};
      results_.push_back(std::move(result));
    }
    const json& last = schedule_["steps"].back();
    const std::size_t period = last["period"];
    Matrix outputs(inputs.rows(), last["size"]);
    for (std::size_t row = 0; row < outputs.rows(); ++row) {
      for (std::size_t i = 0; i < outputs.columns(); ++i) {
        outputs(row, i) = schedule_["output_factor"].get<double>() *
                          results_.back().blocks[i / period][i % period * batch_ + row];
      }
    }
    return outputs;
  }

 private:
  const Slots& operand(const json& step, std::size_t index, std::size_t block) const {
    return results_.at(step["operands"][index]["step"]).blocks.at(block);
  }

  void checkLevels(const json& step) const {
    EXPECT_GE(step["level"], 0);
    EXPECT_LE(step["level"], top_);
    const std::size_t degree = step.value("coefficients", json{0}).size() - 1;
    int taken = static_cast<int>(std::bit_width(degree)) + (step.value("squares", false) ? 1 : 0);
    if (step["operation"] == "linear" || step["operation"] == "product") taken = 1;
    for (const json& read : step.value("operands", json::array())) {
      EXPECT_LE(read["level"], results_.at(read["step"]).level);
      if (step["operation"] == "bootstrap") continue;
      EXPECT_EQ(read["level"], step["level"].get<int>() + taken);
      if (step["operation"] == "closing" || step["operation"] == "sum") ++taken;
    }
  }

  void addDiagonals(const json& step, Ciphertexts& result) const {
    const std::size_t length = step["length"];
    for (const json& diagonal : step["diagonals"]) {
      const Slots& from = operand(step, diagonal["operand"], diagonal["from"]);
      const std::size_t shift = diagonal["offset"].get<std::size_t>() * batch_;
      Slots& to = result.blocks.at(diagonal["to"]);
      const char* record = &files_.weights.at(12 * diagonal["first"].get<std::size_t>());
      for (std::size_t left = diagonal["count"]; left > 0; --left, record += 12) {
        std::uint32_t position = 0;
        double weight = 0;
        std::memcpy(&position, record, 4);
        std::memcpy(&weight, record + 4, 8);
        for (std::size_t start = position * batch_; start < slots_; start += length * batch_) {
          for (std::size_t slot = start; slot < start + batch_; ++slot)
            to[slot] += weight * from[(slot + shift) % slots_];
        }
      }
    }
    for (Slots& block : result.blocks) {
      for (std::size_t half = length / 2; half >= step["period"]; half /= 2) {
        const Slots before = block;
        for (std::size_t slot = 0; slot < slots_; ++slot)
          block[slot] += before[(slot + half * batch_) % slots_];
      }
    }
  }

  double slotValue(const json& step, std::size_t block, std::size_t slot,
                   const Matrix& inputs) const {
    const std::size_t period = step["period"];
    const std::size_t element = block * period + slot / batch_ % period;
    const auto entry = [&](const json& list) {
      return element < list.size() ? list[element].get<double>() : 0.0;
    };
    const auto& operation = step["operation"].get_ref<const std::string&>();
    if (operation == "input") {
      if (element >= inputs.columns()) return 0;
      return entry(schedule_["input"]["factors"]) *
             (inputs(slot % batch_ % inputs.rows(), element) - entry(schedule_["input"]["shifts"]));
    }
    if (operation == "linear") return entry(step["offsets"]);
    const double first = operand(step, 0, block)[slot];
    const double last = operand(step, step["operands"].size() - 1, block)[slot];
    if (operation == "product") return first * last;
    if (operation == "sum")
      return first + (step.contains("mask") ? entry(step["mask"]) * last : 0) +
             entry(step["offsets"]);
    EXPECT_LE(std::abs(first), 1) << operation;
    if (operation == "bootstrap") return first;
    if (operation == "closing")
      return entry(step["mask"]) * closingSum(step["coefficients"], first, last);
    return chebyshevSum(step["coefficients"], step["squares"] ? 2 * first * first - 1 : first);
  }

  encryption::ScheduleFiles files_;
  json schedule_;
  std::size_t batch_;
  std::size_t slots_;
  int top_;
  std::vector<Ciphertexts> results_;
};

}  // namespace

Matrix runOnClearSlots(const encryption::Schedule& schedule, const Matrix& inputs) {
  return ClearSlots(schedule).run(inputs);
}

}  // namespace ligar::test
