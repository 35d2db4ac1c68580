#pragma once

#include "core/export/design_export.h"
#include "core/export/design_file.h"

// What an export must say for its certificate to be true of the user's own files.
namespace ligar {

/// The samples that a design was proven on, and what was measured on others.
struct DesignOrigin {
  Provenance samples;  ///< Without a name if nothing vouches for one.
  InputReading reading;
  double divisor = 1;  ///< As in Samples.
  bool boxes = false;
  std::optional<HeldOutCounts> heldOut;
};

DesignOrigin originOf(const Samples& samples, const InputReading& reading,
                      const std::optional<HeldOutCounts>& heldOut);
/// From the samples if they are at hand, and else from the file. What an edit may have flattered is
/// left out.
DesignOrigin originOf(const StoredDesign& stored, const Samples* samples);

/// A line that says how to scale the inputs.
std::string describeInputUnits(const DesignOrigin& origin);

ExportCertificate exportCertificate(std::optional<double> error, const DesignOrigin& origin,
                                    ExportFormat format);

/// The error that the file claims, if its digest shows that nothing has changed since the proof.
std::optional<double> vouchedError(const StoredDesign& stored);

/// Throws InputError unless the design fits the network, and can be computed at all.
void requireExportable(const Network& network, const Design& design);
/// "original network" or "tuned network": the one that a certificate compares the polynomials with.
std::string_view describeReferenceNetwork(const Network& network);
/// The text that opens an export. The preface comes before the certificate.
std::string exportDescription(const Network& network, const Design& design, const DesignCost& cost,
                              const ExportCertificate& certificate, std::string_view preface);

/// A sentence, if held-out samples escaped or exceeded δy.
std::optional<std::string> heldOutWarning(const DesignOrigin& origin);

}  // namespace ligar
