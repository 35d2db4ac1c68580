#pragma once

#include <filesystem>

#include "core/design/design_advice.h"
#include "core/design/polynomial_network.h"
#include "core/export/option_names.h"
#include "core/export/reports/reports.h"

// The design file. docs/designs.md lists its keys.
namespace ligar {

// As in option_names.h.
inline std::vector<std::string> optionNames(NeuronRole) {
  return {"polynomial", "lower_piece", "upper_piece"};
}

/// What a design file tells besides the design, the verdict and the held-out counts.
struct DesignExtras {
  const Provenance* holdoutSource = nullptr;
  std::optional<int> levelsBetween;  ///< Count the bootstraps for this many levels between them.
  const WholeBoxCost* wholeBox = nullptr;  ///< Beside a design on samples.
  std::optional<BoxOrigin> wholeBoxOrigin;
  bool isHoldoutUnseen = true;  ///< As in HeldOutCounts.
};

/// The samples are taken to be the first of their file. `holdout` may be null.
std::string designText(const ReportInputs& inputs, const DesignResult& result,
                       const HoldoutReport* holdout, const DesignExtras& extras = {});

struct ClaimedLayer {
  std::size_t depth = 0;
  std::optional<std::size_t> multiplications;
  std::optional<double> error;
  std::optional<std::string> activation;
  std::optional<double> negativeSlope;
};

/// What a test on held-out samples counted.
struct HeldOutCounts {
  std::size_t count = 0;
  std::size_t escaped = 0;
  std::size_t exceeded = 0;
  /// False if the samples are the design's own, or if the network may have been trained on them.
  bool isUnseen = true;
};

/// What a design file says of itself. None of it is proven.
struct DesignClaims {
  bool certified = false;
  std::optional<double> error;
  std::size_t covered = 0;
  std::size_t depth = 0;
  std::optional<std::size_t> depthWithLinear;
  std::optional<std::size_t> multiplications;
  std::optional<std::size_t> bootstraps;
  std::optional<int> levelsBetween;
  std::vector<ClaimedLayer> layers;
  std::optional<HeldOutCounts> heldOut;
  std::string proofSha256;  ///< proofDigest() when it was proven. May be empty.
  bool measured = false;
  std::optional<double> measuredError;
  std::string measurementSha256;  ///< measurementDigest(), if the error met the limits.
};

/// Whether the file's `parameters` and `holdout` are as they were written.
enum class RecordState { Unsealed, Intact, Edited };

struct StoredDesign {
  Design design;
  std::string name;    ///< Of the design file.
  std::string sha256;  ///< Likewise.
  std::string networkName;
  std::string networkSha256;
  std::string weightsSha256;
  Provenance samples;
  std::size_t sampleLimit = 0;  ///< The design was made on this many samples, from the start.
  bool samplesAreBoxes = false;
  double samplesDivisor = 1;  ///< As in Samples.
  InputReading reading;
  DesignClaims claims;
  RecordState record = RecordState::Unsealed;
  /// If the samples' file holds one box and nothing else, its centre and radii.
  std::vector<double> boxCentre;
  std::vector<double> boxRadii;
};

/// Checks the form, but proves nothing: see verifyDesign(). Throws InputError.
StoredDesign readDesign(const std::filesystem::path& path);

/// Throws InputError unless the network's file, weights and layers are those of the design.
void requireMadeFor(const StoredDesign& stored, const Network& network);
/// Throws InputError unless these are the design's samples, as many as it was made on.
void requireMadeFor(const StoredDesign& stored, const Samples& samples);

/// A digest of the claimed error and of all that its proof rests on. It shows an edit without the
/// samples, but is no defence against forgery.
std::string proofDigest(const StoredDesign& stored);

/// Likewise, for the measured error.
std::string measurementDigest(const StoredDesign& stored);

/// Which of the file's counts are too low through no fault of the file. Those without
/// `record_sha256` had their bootstraps counted as if a potential could be refreshed, and those
/// without `proof_sha256` had their multiplications estimated for no library in particular.
std::vector<std::string> outdatedCounts(const Network& network, const StoredDesign& stored);

/// verifyDesign(), which also fails if the file claims more than is proven.
std::optional<Verdict> verifyStored(const Network& network, const Samples& samples,
                                    const StoredDesign& stored, const JobControl& control = {});

struct ProvenBox {
  Samples box;
  Verdict verdict;  ///< It fails if the file claims more than is proven.
};

/// Whether the design is for one box, which its file records.
inline bool hasRecordedBox(const StoredDesign& stored) {
  return stored.reading.box || !stored.boxCentre.empty();
}

/// verifyStored() on that box, which must exist. Empty if stopped. Throws InputError.
std::optional<ProvenBox> proveRecordedBox(const Network& network, const StoredDesign& stored,
                                          const JobControl& control = {});

}  // namespace ligar
