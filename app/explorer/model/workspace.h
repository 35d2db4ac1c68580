#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include "app/explorer/model/analysis.h"
#include "app/explorer/model/design_job.h"
#include "app/explorer/model/encryption_job.h"
#include "app/explorer/model/loader.h"
#include "app/explorer/model/neuron_fit.h"
#include "app/explorer/model/run_queue.h"
#include "app/explorer/model/tune_job.h"
#include "app/explorer/model/uld_job.h"

namespace ligar {

/// The document and all that is computed from it: the explorer without its widgets.
class Workspace : public QObject {
  Q_OBJECT

 public:
  static constexpr int kRedrawDelayMs = 16;

  Workspace();

  Document document;
  Loader loader{document};
  Analysis analysis{document};
  NeuronFit fit{document, analysis};
  DesignJob design{document, analysis};
  EncryptionJob encryption{document, analysis, design};
  RunQueue queue{document, analysis, design};
  UldJob trainer;
  TuneJob tuner{document};

  /// The document with all that is known for it. The inputs must be complete.
  Study study() const;
  /// The layer that the user chose, or else that of the neuron which the explorer picks.
  std::size_t shownLayer() const;
  /// Whether the current run has a certified budget or a design, and is not pinned yet.
  bool canPin() const;
  /// Under a new name, if it can be.
  void pinCurrentRun();
  /// Opens the tuner's finished network on its box, with the original pinned if that is open.
  /// Throws InputError.
  void openTunedNetwork();

 signals:
  /// Something that plots show has changed. Bursts of changes make one signal.
  void redrawDue();
  void failed(const QString& message);

 private:
  void pinUnderNewName(Run run, const QString& wanted = {});
  void redrawSoon();
  void measureAccuracyForPins();
  void take(const Loaded& loaded);
  void takeStudy(const Loaded& loaded);
  void resumeStoppedRuns(const Study& study);

  QTimer redrawTimer_;
  QElapsedTimer sinceRedraw_;
  JobRunner accuracyRunner_;
};

}  // namespace ligar
