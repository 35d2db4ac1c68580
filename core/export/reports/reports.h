#pragma once

#include <string>

#include "core/import/input_reading.h"
#include "core/ligar/budget.h"
#include "core/polynomial/remez.h"

// The JSON text of each command's results. docs/commands.md lists the keys.
namespace ligar {

struct PolynomialModel;

struct ReportInputs {
  const Network& network;
  const Samples& samples;
  InputReading reading;
};

std::string infoReport(const Network& network, const Normalisation& normalisation = {});
std::string infoReport(const PolynomialModel& model, const Normalisation& normalisation = {});
std::string evalReport(const ReportInputs& inputs, const Matrix& outputs);
/// `errorLimit` is the δε that every neuron had.
std::string boundsReport(const ReportInputs& inputs, const BoundsOptions& options,
                         double errorLimit, const Estimate& estimate);
/// Details the cheapest certified iteration, or the last if none is certified.
std::string allocateReport(const ReportInputs& inputs, const Budget& budget);
std::string remezReport(const Activation& activation, const MinimaxFit& fit);

}  // namespace ligar
