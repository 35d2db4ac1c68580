#include <QAbstractButton>
#include <QDir>
#include <QMenu>
#include <QSysInfo>

#include "tests/gui/explorer_driver.h"
#include "tests/gui/test_registry.h"

namespace ligar::test {

class LostWorkTest : public QObject {
  Q_OBJECT
  using Path = ExplorerDriver::Path;

  static void pinAt(ExplorerDriver& ui, double radius) {
    Workspace& workspace = ui.window.workspace();
    Parameters parameters = workspace.document.parameters();
    parameters.budget.region.radius = radius;
    workspace.document.setParameters(parameters);
    QVERIFY(ui.settle());
    workspace.pinCurrentRun();
  }
  static std::vector<double> radii(const std::vector<Run>& pins) {
    std::vector<double> values(pins.size());
    std::ranges::transform(pins, values.begin(),
                           [](const Run& pin) { return pin.options.region.radius; });
    return values;
  }
  std::vector<double> savedRadii() const { return radii(readStudy(study_).pins); }

  /// Two windows on the study, each with a pin of its own. The first has saved.
  void diverge() {
    second_ = std::make_unique<ExplorerDriver>();
    second_->drop({study_});
    QVERIFY(second_->settle());
    pinAt(*first_, 0.001);
    pinAt(*second_, 0.002);
    first_->trigger("save");
    QVERIFY(!first_->shown<QMessageBox>() && !first_->window.isWindowModified());
  }

  Path recoveryFolder() const { return first_->folder / "recovery"; }
  QStringList copies(const QString& pattern = "*.ligar") const {
    return QDir(toText(recoveryFolder())).entryList({pattern}, QDir::Files | QDir::Hidden);
  }
  /// Starts the second window as the program does.
  void restart() {
    second_.reset();
    second_ = std::make_unique<ExplorerDriver>();
    second_->window.keepRecoveryCopies(recoveryFolder());
  }
  bool awaitCopyWithPins(std::size_t count) const {
    const auto holds = [&](const QString& name) {
      return readRecoveryCopy(recoveryFolder() / toPath(name)).pins.size() == count;
    };
    return QTest::qWaitFor([&] { return std::ranges::any_of(copies(), holds); },
                           ExplorerDriver::kPatienceMs);
  }
  bool awaitCopies(qsizetype count) const {
    return QTest::qWaitFor([&] { return copies().size() == count; }, ExplorerDriver::kPatienceMs);
  }
  /// Leaves the copy of a window that has pinned a run, and the lock of a process that is gone.
  void crashWith(const std::vector<Path>& files) {
    restart();
    second_->drop(files);
    QVERIFY(second_->settle());
    pinAt(*second_, 0.002);
    QVERIFY(awaitCopyWithPins(1));
    second_.reset();
    writeFile(recoveryFolder() / toPath(copies().at(0) + ".lock"),
              "2147483646\nligar\n" + QSysInfo::machineHostName().toStdString() + "\n");
  }

  std::unique_ptr<ExplorerDriver> first_;
  std::unique_ptr<ExplorerDriver> second_;
  Path study_;

 private slots:
  void init() {
    first_ = std::make_unique<ExplorerDriver>();
    QVERIFY(first_->openSmall());
    study_ = first_->saveAs(first_->folder / "a.ligar");
  }
  void cleanup() {
    second_.reset();
    first_.reset();
  }

  void neitherAnExportNorAStudyReplacesAnInput() {
    const Path table = first_->save("table.csv", "0.1,0.2,0.3,0.4\n0.5,0.6,0.7,0.8\n");
    const std::string before = readBytes(table);
    const FileProtection protection;
    first_->drop({table});
    QVERIFY(first_->settle());
    auto& exports = first_->find<QMenu>("exportMenu");
    emit exports.aboutToShow();
    exports.actions().front()->trigger();
    first_->choose(toText(table));
    QVERIFY(first_->find<QMessageBox>("exportWarning").text().contains("the input table.csv"));
    first_->answer(QMessageBox::Ok);
    first_->saveAs(table);
    QVERIFY(first_->text("message").contains("the input table.csv"));
    QCOMPARE(readBytes(table), before);
  }

  void aStudyReplacesItselfUnlessItIsReadOnly() {
    const FileProtection protection;
    first_->drop({study_});
    QVERIFY(first_->settle());
    for (const double radius : {0.001, 0.002}) {
      pinAt(*first_, radius);
      first_->trigger("save");
      QVERIFY(!first_->window.isWindowModified());
    }
    permissions(study_, std::filesystem::perms::owner_read);
    pinAt(*first_, 0.003);
    first_->trigger("save");
    QVERIFY(first_->text("message").contains("read-only") && first_->window.isWindowModified());
    QCOMPARE(savedRadii(), (std::vector{0.001, 0.002}));
  }

  void thePinsOfTwoWindowsAreMerged() {
    diverge();
    second_->trigger("save");
    second_->answer("mergePins");
    QVERIFY(!second_->window.isWindowModified());
    const std::vector<Run> pins = openStudy(study_).study.pins;
    QCOMPARE(radii(pins), (std::vector{0.002, 0.001}));
    QVERIFY(pins[0].name == "Run 1" && pins[1].name == "Run 1 (2)" && pins[1].budget->certified());
    first_->trigger("save");
    first_->answer("mergePins");
    QCOMPARE(savedRadii(), (std::vector{0.001, 0.002}));
  }

  void aChangedStudyStaysUnlessTheUserOverwritesIt() {
    diverge();
    QVERIFY(!second_->window.close());
    second_->answer(QMessageBox::Save);
    second_->answer(QMessageBox::Cancel);
    QCoreApplication::processEvents();
    QVERIFY(second_->window.isVisible() && second_->window.isWindowModified());
    QCOMPARE(savedRadii(), std::vector{0.001});

    create_symlink(study_, first_->folder / "link.ligar");
    second_->saveAs(first_->folder / "link.ligar");
    // An answer does not cover what is saved while the question is open.
    pinAt(*first_, 0.003);
    first_->trigger("save");
    second_->answer("overwrite");
    QCOMPARE(savedRadii(), (std::vector{0.001, 0.003}));
    second_->answer("overwrite");
    QCOMPARE(savedRadii(), std::vector{0.002});
  }

  void pinsOnOtherSamplesAreNotMerged() {
    diverge();
    first_->trigger("newStudy");
    first_->drop({first_->saveSamples("other.npy", 12, 4)});
    QVERIFY(first_->settle());
    pinAt(*first_, 0.003);
    first_->saveAs(study_);
    second_->trigger("save");
    QVERIFY(second_->window.findChild<QAbstractButton*>("mergePins") == nullptr);
    second_->answer("saveElsewhere");
    second_->choose(toText(first_->folder / "b.ligar"));
    QCOMPARE(savedRadii(), std::vector{0.003});
    QCOMPARE(radii(readStudy(first_->folder / "b.ligar").pins), std::vector{0.002});
  }

  void aCopyLastsOnlyWhileWorkIsUnsaved() {
    restart();
    second_->drop({study_});
    QVERIFY(second_->settle());
    pinAt(*second_, 0.001);
    QVERIFY(awaitCopyWithPins(1));
    second_->trigger("save");
    QVERIFY(awaitCopies(0));
    pinAt(*second_, 0.002);
    QVERIFY(awaitCopyWithPins(2));

    first_->window.keepRecoveryCopies(recoveryFolder());
    QVERIFY(first_->shown<QMessageBox>() == nullptr);
    QVERIFY(!second_->window.close());
    second_->answer(QMessageBox::Discard);
    QTRY_VERIFY(!second_->window.isVisible());
    second_.reset();
    QCOMPARE(copies("*"), QStringList());
  }

  void recoveredWorkBelongsToItsStudy() {
    crashWith({study_});
    const QString abandoned = copies().at(0);
    restart();
    QVERIFY(second_->find<QMessageBox>("recoveryQuestion").text().contains("a.ligar"));
    first_->window.keepRecoveryCopies(recoveryFolder());
    QVERIFY(first_->shown<QMessageBox>() == nullptr);
    second_->answer("recover");
    QVERIFY(second_->settle() && second_->window.isWindowModified());
    QVERIFY(second_->document().pins().at(0).budget->certified());
    QTRY_VERIFY_WITH_TIMEOUT(!copies().contains(abandoned), ExplorerDriver::kPatienceMs);
    QCOMPARE(copies().size(), 1);
    second_->trigger("save");
    QCOMPARE(savedRadii(), std::vector{0.002});
  }

  void recoveredWorkDoesNotOverwriteLaterChanges() {
    crashWith({study_});
    pinAt(*first_, 0.001);
    first_->trigger("save");
    restart();
    second_->answer("recover");
    QVERIFY(second_->settle());
    second_->trigger("save");
    second_->answer("mergePins");
    QCOMPARE(savedRadii(), (std::vector{0.002, 0.001}));
  }

  void aCopyWaitsUntilItIsRecoveredOrDiscarded() {
    const Path samples = first_->folder / "small.npy";
    crashWith({first_->folder / "small.onnx", samples});
    restart();
    second_->answer("later");
    QVERIFY(second_->window.close());

    rename(samples, first_->folder / "away.npy");
    restart();
    second_->answer("recover");
    second_->answer(QMessageBox::Cancel);
    QVERIFY(second_->window.close());

    rename(first_->folder / "away.npy", samples);
    restart();
    second_->answer("recover");
    QVERIFY(second_->settle() && second_->document().studyFile().empty());
    QCOMPARE(radii(second_->document().pins()), std::vector{0.002});

    restart();
    QVERIFY(second_->shown<QMessageBox>() != nullptr);
    while (second_->shown<QMessageBox>() != nullptr) second_->answer("discard");
    QCOMPARE(copies("*"), QStringList());
  }

  void aDamagedCopyIsNamedAndHidesNoOther() {
    crashWith({study_});
    writeFile(recoveryFolder() / "cut.ligar", "{");
    last_write_time(recoveryFolder() / "cut.ligar",
                    std::filesystem::file_time_type::clock::now() + std::chrono::hours(1));
    restart();
    QVERIFY(second_->find<QMessageBox>("recoveryQuestion").text().contains("cut.ligar"));
    QVERIFY(!second_->find<QAbstractButton>("recover").isEnabled());
    second_->answer("discard");
    second_->answer("recover");
    QVERIFY(second_->settle() && second_->document().pins().size() == 1);
  }

  void aCopyThatCannotBeKeptIsReported() {
    first_->window.keepRecoveryCopies(study_ / "recovery");
    pinAt(*first_, 0.001);
    QTRY_VERIFY_WITH_TIMEOUT(first_->text("message").contains("would not survive a crash"),
                             ExplorerDriver::kPatienceMs);
  }
};

const RegisterTest<LostWorkTest> kLostWorkTest;

}  // namespace ligar::test

#include "lost_work_test.moc"
