#include "core/encryption/engine.h"

#include <atomic>
#include <chrono>
#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>
#include <numeric>
#include <sys/resource.h>

#include "core/encryption/bootstrap_placement.h"
#include "core/encryption/schedule_file.h"
#include "core/numeric/parallel.h"
#include "core/support/child_process.h"
#include "core/support/refusal.h"

namespace ligar::encryption {
namespace {

std::filesystem::path enginePath() {
  std::error_code ignored;
  return std::filesystem::read_symlink("/proc/self/exe", ignored).replace_filename("ligar-ckks");
}

void record(const nlohmann::json& event, std::size_t batch, EncryptedRun& run) {
  const double seconds = event.at("seconds");
  if (event.at("event") == "keys") {
    run.logModulus = event.at("log_modulus");
    run.keySeconds = seconds;
  } else if (event.at("event") == "step") {
    const std::size_t node = event.at("index");
    run.seconds.at(node) += seconds;
    run.levels.resize(node);
    run.levels.push_back(event.at("level"));
    if (node == 0) event.at("glimpse").get_to(run.glimpse);
  } else {
    std::size_t row = run.batchesDone++ * batch;
    for (const std::vector<double> values : event.at("rows"))
      std::ranges::copy(values, run.outputs.row(row++).begin());
    run.rotations = event.at("rotations");
    run.bootstraps = event.at("bootstraps");
  }
}

void sendSamples(const ChildProcess& engine, const Matrix& samples) {
  const std::uint64_t count = samples.rows();
  engine.write({reinterpret_cast<const char*>(&count), sizeof count});
  engine.write({reinterpret_cast<const char*>(samples.data()), samples.values().size_bytes()});
}

/// A dense layer and a polynomial, in a small but secure ring.
Schedule calibrationSchedule() {
  constexpr std::size_t kWidth = 64;
  const std::vector<double> ones(kWidth, 1);
  Circuit circuit{.inputShifts = std::vector<double>(kWidth), .inputFactors = ones};
  circuit.add({.size = kWidth});
  circuit.add({.operation = Operation::Linear,
               .size = kWidth,
               .operands = {0},
               .weights = {{LinearMap(Matrix(kWidth, kWidth, 1.0 / kWidth)), ones}},
               .rowFactors = ones,
               .offsets = std::vector<double>(kWidth)});
  circuit.add({.operation = Operation::Series,
               .size = kWidth,
               .operands = {1},
               .coefficients = std::vector(16, 0.01)});
  Schedule schedule{circuit, levelledParameters(secureRings().at(2), circuit.depth(), {}).at(1)};
  for (std::size_t node = 0; node < circuit.nodes.size(); ++node)
    schedule.packings.push_back(pack(circuit, node, schedule.capacity()));
  schedule.levels = lowestLevels(circuit);
  return schedule;
}

}  // namespace

bool hasEngine() {
  std::error_code ignored;
  return std::filesystem::exists(enginePath(), ignored);
}

void requireEngine() {
  if (!hasEngine())
    refuse(
        "Encrypted runs need the program {}, which is written in Go. Install Go 1.24 or later, or "
        "go online so that it can be fetched, and then run `./run build`.",
        enginePath().string());
}

double availableMemory() {
  double bytes = kInfinity;
  std::ifstream summary("/proc/meminfo");
  for (std::string word; summary >> word;) {
    if (double kibibytes = 0; word == "MemAvailable:" && summary >> kibibytes)
      bytes = 1024 * kibibytes;
  }
  // A container's own limit, in either version of control groups.
  for (const char* path :
       {"/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"}) {
    if (double limit = 0; std::ifstream(path) >> limit) bytes = std::min(bytes, limit);
  }
  if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) == 0)
    bytes = std::min(bytes, static_cast<double>(limit.rlim_cur));
  return bytes;
}

void requireMemory(const RunCost& cost, double available) {
  if (cost.peakBytes() > available)
    refuse(
        "The encrypted run would need about {:.1f} GB of memory, and {:.1f} GB are free. Fewer "
        "levels take less: raise δy, or use `ligar tune`.",
        cost.peakBytes() / 1e9, available / 1e9);
}

Machine calibratedMachine(const std::stop_token& stop) {
  static std::atomic<double> slowness = 0;
  Machine machine{threadCount()};
  if (slowness == 0 && hasEngine()) {
    // The quickest of a few batches, since the first pays for fresh memory and others may be
    // disturbed.
    constexpr std::size_t kBatches = 3;
    const Schedule schedule = calibrationSchedule();
    std::vector<double> ends{0};
    const auto noteEnd = [&](const EncryptedRun& run) {
      if (run.batchesDone == ends.size())
        ends.push_back(std::reduce(run.seconds.begin(), run.seconds.end()));
    };
    if (runEncrypted(schedule, Matrix(kBatches, schedule.circuit.widest(), 0.5), stop, noteEnd)) {
      std::adjacent_difference(ends.begin(), ends.end(), ends.begin());
      const RunCost cost = estimateCost(schedule, machine);
      slowness =
          *std::min_element(ends.begin() + 1, ends.end()) / (cost.secondsFor(1) - cost.keySeconds);
    }
  }
  if (slowness > 0) machine.slowness = slowness;
  return machine;
}

std::optional<EncryptedRun> runEncrypted(const Schedule& schedule, const Matrix& inputs,
                                         const std::stop_token& stop,
                                         const std::function<void(const EncryptedRun&)>& observe) {
  requireEngine();
  const auto start = std::chrono::steady_clock::now();
  const double memory = estimateCost(schedule, {threadCount()}).peakBytes();
  std::vector<std::string> command{enginePath(), "rehearse"};
  // Only tests plan for rings other than secureRings().
  if (!schedule.parameters.ring.isSecure()) command.insert(command.begin() + 1, "-allow-insecure");
  ChildProcess engine(command, {fmt::format("GOMAXPROCS={}", threadCount()),
                                fmt::format("GOMEMLIMIT={:.0f}", memory)});
  EncryptedRun run{.seconds = std::vector<double>(schedule.levels.size()),
                   .outputs = Matrix(inputs.rows(), schedule.circuit.nodes.back().size)};
  std::string complaint;
  {
    const std::stop_callback onStop(stop, [&] { engine.kill(); });
    {
      const ScheduleFiles files = scheduleFiles(schedule);
      engine.write(files.json);
      engine.write(files.weights);
    }
    sendSamples(engine, inputs);
    while (const std::optional<std::string> line = engine.readLine()) {
      const auto event = nlohmann::json::parse(*line, nullptr, false);
      if (event.is_object()) {
        record(event, schedule.batch, run);
        if (observe) observe(run);
      } else if (complaint.empty() && !line->starts_with("Warning")) {
        complaint = *line;
      }
    }
  }
  const ChildProcess::Ending ending = engine.wait();
  if (stop.stop_requested()) return std::nullopt;
  if (ending.wasKilled) refuse("The encrypted run was killed, perhaps for lack of memory.");
  if (!ending.succeeded) refuse("The encrypted run failed. {}", complaint);
  run.totalSeconds =
      std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  run.peakBytes = ending.peakBytes;
  return run;
}

bool encryptSamples(const EncryptionPaths& paths, const Matrix& samples,
                    const std::stop_token& stop) {
  requireEngine();
  ChildProcess engine({enginePath(), "-model", paths.clientDirectory, "-keys", paths.keyDirectory,
                       "encrypt-stream", paths.samples, paths.output},
                      {fmt::format("GOMAXPROCS={}", threadCount())});
  std::string message;
  {
    const std::stop_callback onStop(stop, [&] { engine.terminate(); });
    sendSamples(engine, samples);
    while (const std::optional<std::string> line = engine.readLine()) message += *line;
  }
  if (engine.wait().succeeded) return true;
  if (stop.stop_requested()) return false;
  refuse("{} was not encrypted. {}", paths.samples.string(), message);
}

}  // namespace ligar::encryption
