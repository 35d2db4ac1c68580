#pragma once

#include <nlohmann/json.hpp>

#include "tests/bench/benchmark.h"
#include "tests/support/ligar_process.h"

namespace ligar::bench {

/// Runs the real program on two threads, process start included.
inline std::function<Measurement()> command(const test::Arguments& arguments,
                                            std::string (*merit)(const nlohmann::json& report)) {
  using test::operator+;
  return [arguments, merit] {
    test::Outcome outcome;
    const double seconds = secondsOf([&] {
      outcome = test::runLigar(arguments + test::Arguments{"--threads=2", "--json", "-"});
    });
    if (outcome.status != 0) throw std::runtime_error(outcome.err);
    return Measurement{seconds, outcome.peakMegabytes, merit(nlohmann::json::parse(outcome.out))};
  };
}

}  // namespace ligar::bench
