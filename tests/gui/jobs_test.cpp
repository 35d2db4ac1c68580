#include <QTest>
#include <future>

#include "app/explorer/model/workspace.h"
#include "core/numeric/parallel.h"
#include "tests/gui/test_registry.h"

namespace ligar::test {

/// The jobs without their widgets. `./run sanitize` runs this under ThreadSanitizer.
class JobsTest : public QObject {
  Q_OBJECT

  static constexpr int kPatienceMs = 300'000;

  static bool rests(const Workspace& workspace) {
    return QTest::qWaitFor(
        [&] {
          return !workspace.loader.busy() &&
                 workspace.analysis.state() != Analysis::State::Running && !workspace.fit.busy() &&
                 !workspace.queue.running() && !workspace.design.busy() &&
                 !workspace.trainer.busy();
        },
        kPatienceMs);
  }

  /// Gives every job something to do, in place of what it was doing.
  void stir(Workspace& workspace, int move) const {
    Document& document = workspace.document;
    Parameters parameters = document.parameters();
    (move % 2 == 0 ? parameters.budget.region.radius : parameters.budget.outputTolerance) =
        1e-3 * (1 + move % 7);
    parameters.comparePaper = move % 5 == 0;
    document.setParameters(parameters);
    document.setDesign({.maxDegree = 7});
    document.setFitDegree(2 + move % 9);
    workspace.design.setUrgent(true);
    workspace.queue.want(this, Sweep::usual(SweptParameter::ErrorLimit).around(document.request()),
                         {.budget = true});
    if (move % 8 == 0)
      workspace.trainer.train(
          {{DataSource::Spirals}, {.model = {.width = 4, .depth = 1}, .epochs = 1}});
  }

 private slots:
  // TBB is not instrumented either, so each job keeps to its own thread.
  void initTestCase() { setThreadCount(1); }
  void cleanupTestCase() { setThreadCount(0); }

  void aReplacedJobDeliversNothingAndOnlyTheLastOneWaits() {
    JobRunner runner;
    std::promise<void> started;
    std::promise<void> released;
    std::vector<int> ran;
    std::vector<int> delivered;
    for (int job = 0; job < 4; ++job) {
      runner.start([&, job](const JobControl& control, const JobRunner::Deliver& deliver) {
        ran.push_back(job);
        if (job == 0) {
          started.set_value();
          released.get_future().wait();
        }
        deliver([&, job, stopped = control.stopRequested()] {
          delivered.push_back(stopped ? -1 : job);
        });
      });
      if (job == 0) started.get_future().wait();
    }
    released.set_value();
    QTRY_VERIFY(!runner.busy());
    QCOMPARE(ran, (std::vector{0, 3}));
    QCOMPARE(delivered, std::vector{3});
  }

  void aFailureArrivesAsAValueAndTheRunnerGoesOn() {
    JobRunner runner;
    QStringList messages;
    connect(&runner, &JobRunner::failed, this, [&](const QString& text) { messages << text; });
    for (const char* text : {"first", "second"}) {
      runner.start(
          [text](const JobControl&, const JobRunner::Deliver&) { throw InputError(text); });
      QTRY_VERIFY(!runner.busy());
    }
    QCOMPARE(messages, (QStringList{"first", "second"}));
  }

  void allJobsRunAtOnceWhileTheirInputsChange() {
    std::optional<Workspace> workspace;
    for (int move = 0; move < 90; ++move) {
      // Each workspace but the last goes while its jobs run.
      if (move % 30 == 0) workspace.emplace();
      if (move % 10 == 0)
        workspace->loader.open({.example = "spirals", .sampleOptions = {.limit = 3 + move / 10}});
      if (move % 30 == 0) QVERIFY(rests(*workspace));
      stir(*workspace, move);
      if (move % 13 == 0) workspace->analysis.stop();
      QTest::qWait(move % 4 * 5);
    }
    QVERIFY(rests(*workspace));
    stir(*workspace, 96);
    QVERIFY(rests(*workspace));
    const Inputs& inputs = workspace->document.inputs();
    const Budget expected =
        allocateBudget(*inputs.network, *inputs.samples, workspace->document.parameters().budget);
    QCOMPARE(inputs.samples->size(), 11U);
    QVERIFY(workspace->analysis.shownIteration()->epsilon == expected.bestIteration().epsilon);
    QVERIFY(workspace->design.isCertified() && workspace->design.report());
    QVERIFY(workspace->queue.missing().empty());
    QVERIFY(workspace->trainer.run()->endedAs(training::Outcome::Finished));
  }
};

const RegisterTest<JobsTest> kJobsTest;

}  // namespace ligar::test

#include "jobs_test.moc"
