#pragma once

#include <QString>

#include "core/study/pins.h"

namespace ligar {

class Workspace;

/// The current run or a pin, with the inputs that it is on.
struct ListedRun {
  Run run;  ///< It has a name.
  QString network;
  QString samples;
  std::optional<Accuracy> accuracy;
  bool onOpenInputs = true;
};

/// The current run and then all pins, with what is known of them.
std::vector<ListedRun> listedRuns(const Workspace& workspace);

struct ParameterText {
  QString name;
  QString value;
  bool isBasic = false;  ///< Worth showing even where all runs agree.
};

/// Every parameter of a run, always in the same order.
std::vector<ParameterText> parameterTexts(const ListedRun& listed);

QString accuracyText(const std::optional<Accuracy>& accuracy);

}  // namespace ligar
