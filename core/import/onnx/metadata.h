#pragma once

#include <string_view>

// Entries of a model's metadata_props that our exports write and our reader understands.
namespace ligar::onnx_metadata {

inline constexpr char kOutputKind[] = "ligar.output";
/// A polynomial has replaced the closing sigmoid, so the graph no longer shows it.
inline constexpr char kProbability[] = "probability";
/// A JSON list of the class that each output stands for, where no classifier's tail lists them.
inline constexpr char kClasses[] = "ligar.classes";
/// The result of Min(Max(input, lower), upper), which is read as input limits and not as layers.
inline constexpr char kClampedInput[] = "ligar.clamped_input";
/// The SHA-256 of the samples that a network was tuned on.
inline constexpr char kTrainingSamples[] = "ligar.training_samples_sha256";
/// Not an entry: a tuned network's doc_string starts with this and the original's SHA-256.
inline constexpr std::string_view kTunedFrom = "Tuned from the network with SHA-256 ";

}  // namespace ligar::onnx_metadata
