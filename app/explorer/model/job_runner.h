#pragma once

#include <QObject>
#include <condition_variable>
#include <cstdint>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

#include "core/numeric/job_control.h"

namespace ligar {

/// Runs one job at a time off the GUI thread, while at most one waits.
class JobRunner : public QObject {
  Q_OBJECT

 public:
  /// Runs a function on the GUI thread, unless the job has been replaced by then.
  using Deliver = std::function<void(std::function<void()>)>;
  /// Reads only what it has captured by value. Its control reports to progressed().
  using Job = std::function<void(const JobControl&, const Deliver&)>;

  JobRunner();
  ~JobRunner() override;

  /// Replaces any earlier job, of which nothing more arrives.
  void start(Job job);
  /// Asks the job to end early. What it still delivers arrives.
  void stop();
  /// Stops the job and drops what it still delivers.
  void discard();
  bool busy() const { return busy_; }

 signals:
  void failed(const QString& message);
  void progressed(int done, int total);
  /// The latest job has ended, in whatever way.
  void finished();
  /// From the worker, once for each delivery.
  void delivered(QPrivateSignal);

 private:
  using Task = std::function<void()>;

  void work(const std::stop_token& closing);
  void takeDelivery();

  std::stop_source stop_;
  std::uint64_t generation_ = 0;
  bool busy_ = false;
  // All that passes between the threads passes under this mutex. ThreadSanitizer can follow it, as
  // it cannot follow Qt's own.
  std::mutex mutex_;
  std::condition_variable_any wake_;
  Task waiting_;
  std::deque<Task> deliveries_;
  std::jthread worker_;
};

}  // namespace ligar
