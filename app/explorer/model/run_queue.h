#pragma once

#include "app/explorer/model/design_job.h"

namespace ligar {

/// Computes what the page in view lacks into the document's cache, once the live analysis and
/// the search for its design rest.
class RunQueue : public QObject {
  Q_OBJECT

 public:
  RunQueue(Document& document, const Analysis& analysis, const DesignJob& design);

  /// Replaces the last request. The runs are computed in order.
  void want(const QObject* client, std::vector<Run> runs, RunParts parts);
  /// Ends the request, if it is still this client's.
  void release(const QObject* client);
  /// The wanted runs that still lack a part.
  std::vector<Run> missing() const;

  /// Lasts until resume() or another request.
  void stop();
  void resume();
  bool stopped() const { return stopped_; }
  /// Why it stopped by itself, or empty.
  const QString& failure() const { return failure_; }
  bool running() const { return runner_.busy(); }

 signals:
  void changed();
  /// Within the present pass.
  void progressed(int done, int total);

 private:
  void followAnalysis();
  void followDesign();
  bool mustWait() const;
  void schedule();

  Document& document_;
  const Analysis& analysis_;
  const DesignJob& design_;
  const QObject* client_ = nullptr;
  Run onWorker_;
  Analysis::State analysisState_ = Analysis::State::Idle;
  DesignJob::State designState_ = DesignJob::State::Idle;
  bool stopped_ = false;
  QString failure_;
  JobRunner runner_;
};

}  // namespace ligar
