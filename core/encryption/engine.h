#pragma once

#include <filesystem>

#include "core/encryption/cost_model.h"

// Runs schedules in ligar-ckks, the Go program of app/ckks, which lies beside this one.
namespace ligar::encryption {

bool hasEngine();
/// Throws InputError, which says how to add it.
void requireEngine();

/// The bytes that a run may take without swapping.
double availableMemory();
/// Throws InputError if the run would need more than that.
void requireMemory(const RunCost& cost, double available = availableMemory());

/// The first call times a small run, which takes about a second. Without the engine, or if stopped,
/// only the cores are this machine's.
Machine calibratedMachine(const std::stop_token& stop = {});

/// What has been measured of a run so far.
struct EncryptedRun {
  int logModulus = 0;  ///< 0 until the keys are there.
  double keySeconds = 0;
  std::vector<double> seconds;  ///< Of each node, over all batches.
  std::vector<int> levels;      ///< That each node of the latest batch has left.
  /// The first numbers of the encrypted input, as shares of their modulus.
  std::vector<double> glimpse;
  std::size_t batchesDone = 0;
  Matrix outputs;
  std::size_t rotations = 0;  ///< In one batch.
  std::size_t bootstraps = 0;
  double totalSeconds = 0;
  double peakBytes = 0;
};

/// Generates keys, encrypts the inputs, computes and decrypts. `observe` is called after each step.
/// A stop kills the engine, and the result is then empty. Throws InputError if the engine fails.
std::optional<EncryptedRun> runEncrypted(
    const Schedule& schedule, const Matrix& inputs, const std::stop_token& stop = {},
    const std::function<void(const EncryptedRun&)>& observe = {});

struct EncryptionPaths {
  std::filesystem::path clientDirectory;
  std::filesystem::path keyDirectory;
  std::filesystem::path samples;  ///< Where they were read from.
  std::filesystem::path output;
};

/// Runs an exported client's step `encrypt` on `samples`. False if stopped. Throws InputError.
bool encryptSamples(const EncryptionPaths& paths, const Matrix& samples,
                    const std::stop_token& stop = {});

}  // namespace ligar::encryption
