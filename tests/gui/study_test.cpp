#include <QComboBox>
#include <QMenu>
#include <QMessageBox>
#include <QSettings>
#include <QSlider>
#include <QSpinBox>
#include <QTabWidget>
#include <QWindow>

#include "core/support/files.h"
#include "core/support/refusal.h"
#include "tests/gui/explorer_driver.h"
#include "tests/gui/test_registry.h"

namespace ligar::test {

class StudyTest : public QObject {
  Q_OBJECT
  using Path = ExplorerDriver::Path;

  Document& document() const { return ui_->window.workspace().document; }
  double radius() const { return document().parameters().budget.region.radius; }
  void pin(const std::string& name) const {
    Run run = ui_->analysis().currentRun();
    run.name = name;
    document().pin(run);
  }

  /// Saves the small network with one pin, and then shows something else.
  Path saveStudyAndLeave() {
    [&] {
      QVERIFY(ui_->openSmall());
      pin("first");
      ui_->saveAs(ui_->folder / "a.ligar");
      ui_->trigger("newStudy");
      ui_->window.open({.example = "spirals", .sampleOptions = {.limit = 2}});
      QVERIFY(ui_->settle());
    }();
    return ui_->folder / "a.ligar";
  }

  std::unique_ptr<ExplorerDriver> ui_;

 private slots:
  void init() {
    QSettings().clear();
    ui_ = std::make_unique<ExplorerDriver>();
  }
  void cleanup() { ui_.reset(); }

  void keepsEachSweepAndTheChoicesForADesign() {
    QVERIFY(ui_->openSmall());
    const Sweep radii{SweptParameter::InputRadius, {0.25, 0.5}};
    const Sweep tolerances{SweptParameter::OutputTolerance, {3}};
    ui_->find<QSpinBox>("designDegree").setValue(15);
    document().setSweep(radii);
    document().setSweep(tolerances);
    const Path file = ui_->saveAs(ui_->folder / "sweeps.ligar");
    document().undoStack().undo();
    QVERIFY(document().choices().sweepOver(tolerances.parameter) ==
            Sweep::usual(tolerances.parameter));
    document().undoStack().setIndex(0);
    QCOMPARE(ui_->find<QSpinBox>("designDegree").value(), 31);
    ui_->drop({file});
    ui_->answer(QMessageBox::Discard);
    QVERIFY(ui_->settle());
    QCOMPARE(ui_->find<QSpinBox>("designDegree").value(), 15);
    QVERIFY(document().choices().sweep == tolerances &&
            document().choices().sweepOver(radii.parameter) == radii);
  }

  void testDataLeaveTheUndoHistory() {
    QVERIFY(ui_->openSmall());
    pin("kept");
    document().removePin(0);
    ui_->window.workspace().loader.openHoldout({ui_->saveSamples("test.npy", 3, 4)});
    QVERIFY(ui_->settle() && document().inputs().holdout);
    ui_->trigger("undo");
    QCOMPARE(document().pins().at(0).name, "kept");
  }

  void aDragIsOneStep() {
    QVERIFY(ui_->openSmall());
    auto& slider = ui_->find<QSlider>("slider", &ui_->find<QWidget>("inputRadius"));
    std::vector<double> radii{radius()};
    for (const int start : {5, 15}) {
      slider.setSliderDown(true);
      for (int step = 0; step < 5; ++step) slider.setSliderPosition(start + step);
      slider.setSliderDown(false);
      radii.push_back(radius());
    }
    QCOMPARE(document().undoStack().count(), 2);
    ui_->trigger("undo");
    QCOMPARE(radius(), radii[1]);
    QCOMPARE(slider.value(), 9);
    ui_->trigger("undo");
    QCOMPARE(radius(), radii[0]);
    QVERIFY(!ui_->window.isWindowModified());
    ui_->trigger("redo");
    QCOMPARE(radius(), radii[1]);
  }

  void undoWorksFromAField() {
    QVERIFY(ui_->openSmall());
    ui_->type(Qt::Key_1, "0.02");
    QTest::keyClick(ui_->window.focusWidget(), Qt::Key_Z, Qt::ControlModifier);
    QCOMPARE(radius(), 0.0);
  }

  void pinsAreUndone() {
    QVERIFY(ui_->openSmall());
    pin("a");
    document().renamePin(0, "b");
    document().removePin(0);
    for (const char* name : {"b", "a"}) {
      ui_->trigger("undo");
      QVERIFY(document().pins().at(0).name == name && document().pins()[0].budget);
    }
    ui_->trigger("undo");
    QVERIFY(document().pins().empty());
  }

  void reopeningShowsResultsWithoutComputing() {
    QVERIFY(ui_->openSmall());
    pin("<b>δ \"1\"");
    ui_->type(Qt::Key_1, "0.003");
    ui_->find<QComboBox>("method").setCurrentIndex(2);
    QVERIFY(ui_->finish() && ui_->window.isWindowModified());
    const LayerValues epsilon = ui_->analysis().shownIteration()->epsilon;
    const QString verdict = ui_->text("verdict");
    ui_->saveAs(ui_->folder / "a[*]");
    QCOMPARE(ui_->window.windowHandle()->title(), "a[*].ligar – LiGAR Explorer");

    ExplorerDriver other;
    connect(&other.window.workspace().loader, &Loader::loaded, this,
            [&] { QVERIFY(other.analysis().state() == Analysis::State::Finished); });
    other.drop({ui_->folder / "a[*].ligar"});
    QVERIFY(other.finish() && !other.window.isWindowModified());
    QVERIFY(other.analysis().shownIteration()->epsilon == epsilon);
    QCOMPARE(other.text("verdict"), verdict);
    QVERIFY(other.document().pins().at(0).name == "<b>δ \"1\"");
  }

  void anArgumentOverridesAStudyUndoably() {
    ui_->window.open({.files = {saveStudyAndLeave()}, .overrides = {.inputRadius = 0.004}});
    QVERIFY(ui_->settle() && ui_->window.isWindowModified());
    QCOMPARE(radius(), 0.004);
    ui_->trigger("undo");
    QVERIFY(radius() == 0 && !ui_->window.isWindowModified());
  }

  void movedInputsAreLocatedTogether() {
    const Path study = saveStudyAndLeave();
    create_directory(ui_->folder / "moved");
    for (const char* name : {"small.onnx", "small.npy"})
      rename(ui_->folder / name, ui_->folder / "moved" / name);
    ui_->drop({study});
    QVERIFY(ui_->loaded() && ui_->shown<QMessageBox>()->text().contains("small.onnx"));
    ui_->answer("locate");
    ui_->choose(toText(ui_->folder / "moved/small.onnx"));
    QVERIFY(ui_->settle() && ui_->window.isWindowModified());
    QVERIFY(document().pins().at(0).budget->certified());
    ui_->trigger("save");
    QVERIFY(readBytes(study).find("\"moved/small.npy\"") != std::string::npos);
  }

  void aChangedInputNeverGetsTheOldResults() {
    const Path study = saveStudyAndLeave();
    ui_->saveSamples("small.npy", 9, 4);
    ui_->drop({study});
    ui_->answer(QMessageBox::Cancel);
    QVERIFY(ui_->settle() && document().inputs().sources.example == "spirals");

    ui_->drop({study});
    ui_->answer("locate");
    ui_->choose(toText(ui_->saveSamples("wrong.npy", 9, 4)));
    ui_->answer("recompute");
    QVERIFY(ui_->settle() && ui_->window.isWindowModified());
    const Run& pinned = document().pins().at(0);
    QVERIFY(pinned.name == "first" && !pinned.budget && !pinned.pass);
    QVERIFY(ui_->text("verdict").contains("these 9 samples"));
  }

  void badStudiesAreNamedAndChangeNothing() {
    const std::string text = readBytes(saveStudyAndLeave());
    pin("kept");
    const std::vector<std::pair<std::string, const char*>> cases{
        {text.substr(0, text.size() / 2), "damaged"},
        {"", "damaged"},
        {R"({"format": "ligar-study", "version": 99})", "newer"}};
    for (const auto& [bytes, cause] : cases) {
      ui_->drop({ui_->save("bad.ligar", bytes)});
      QVERIFY(ui_->loaded() && ui_->shown<QMessageBox>() == nullptr);
      QVERIFY(ui_->text("message").contains("bad.ligar") && ui_->text("message").contains(cause));
      QCOMPARE(document().pins().size(), 1U);
    }
  }

  void closingAsksAndAFailedSaveLosesNothing() {
    QVERIFY(ui_->openSmall());
    create_directory(ui_->folder / "gone");
    ui_->saveAs(ui_->folder / "gone/a.ligar");
    pin("kept");
    QVERIFY(!ui_->window.close());
    ui_->answer(QMessageBox::Cancel);
    remove_all(ui_->folder / "gone");
    QVERIFY(!ui_->window.close());
    ui_->answer(QMessageBox::Save);
    QCoreApplication::processEvents();
    QVERIFY(ui_->text("message").contains("a.ligar: cannot be written"));
    QVERIFY(ui_->window.isVisible() && ui_->window.isWindowModified());

    create_directory(ui_->folder / "gone");
    QVERIFY(!ui_->window.close());
    ui_->answer(QMessageBox::Save);
    QTRY_VERIFY(!ui_->window.isVisible());
    QCOMPARE(readStudy(ui_->folder / "gone/a.ligar").pins.size(), 1U);
  }

  void openingAsksOnlyAboutRealWork() {
    const LaunchRequest example{.example = "spirals", .sampleOptions = {.limit = 2}};
    ui_->window.open(example);
    QVERIFY(ui_->settle());
    ui_->type(Qt::Key_1, "0.002");
    QVERIFY(ui_->settle() && !document().hasUnsavedWork());
    pin("kept");
    ui_->trigger("newStudy");
    ui_->answer(QMessageBox::Cancel);
    ui_->trigger("newStudy");
    ui_->answer(QMessageBox::Save);
    ui_->shown<QFileDialog>()->reject();
    QVERIFY(ui_->loaded() && document().pins().size() == 1);

    const Path study = ui_->saveAs(ui_->folder / "example.ligar");
    pin("second");
    ui_->drop({study});
    ui_->answer(QMessageBox::Save);
    QVERIFY(ui_->loaded() && document().pins().size() == 2 && document().inputs().holdout);
    pin("third");
    ui_->trigger("newStudy");
    ui_->answer(QMessageBox::Discard);
    QVERIFY(ui_->loaded() && document().pins().empty() && document().studyFile().empty());
  }

  void testDataKeepThePinsAndAreSaved() {
    QVERIFY(ui_->openSmall());
    pin("kept");
    ui_->trigger("openHoldout");
    ui_->choose(toText(ui_->saveSamples("wide.npy", 7, 5)));
    QVERIFY(ui_->loaded() && ui_->text("message").contains("wide.npy"));
    ui_->trigger("openHoldout");
    ui_->choose(toText(ui_->saveSamples("test.npy", 7, 4)));
    QVERIFY(ui_->loaded() && ui_->analysis().state() == Analysis::State::Finished);
    QCOMPARE(document().pins().size(), 1U);
    QCOMPARE(openStudy(ui_->saveAs(ui_->folder / "a.ligar")).inputs.holdout->size(), 7U);
    ui_->trigger("closeHoldout");
    QVERIFY(ui_->loaded() && !document().inputs().holdout && ui_->window.isWindowModified());
  }

  void versionOneStillOpens() {
    ui_->drop({projectFile("tests/fixtures/study-1/a.ligar")});
    QVERIFY(ui_->loaded() && ui_->analysis().state() == Analysis::State::Finished);
    QVERIFY(document().pins().at(0).name == "first" && document().pins()[0].budget->certified());
    const Study study = readStudy(projectFile("tests/fixtures/study-1/choices.ligar"));
    QVERIFY((study.design ==
             DesignChoices{3, 1e-6, Backend::OpenFhe, 15, 40, 12, Form::Classic, Scales::Neuron}));
    QCOMPARE(study.otherSweeps.at(0).values, (std::vector{0.5, 2.0}));
  }

  void infinitiesSurviveAndDamageIsRefused() {
    const Path file = saveStudyAndLeave();
    Study study = readStudy(file);
    Estimate pass = *study.current.pass;
    pass.lower[0] = {-HUGE_VAL, HUGE_VAL, 5e-324, 0.1 + 0.2, -1.7976931348623157e308, 0};
    study.current.pass = std::make_shared<const Estimate>(pass);
    std::string text = studyText(study, file);
    const std::string edited =
        "\xef\xbb\xbf" + QByteArray::fromStdString(text).replace("\n", "\r\n").toStdString();
    QVERIFY(openStudy(ui_->save("a.ligar", edited)).study.current.pass->lower == pass.lower);
    text[text.find("0.30000000000000004") + 2] = '2';
    QVERIFY_THROWS_EXCEPTION(InputError, readStudy(ui_->save("a.ligar", text)));
    pass.upper[1].pop_back();
    study.current.pass = std::make_shared<const Estimate>(pass);
    QVERIFY_THROWS_EXCEPTION(InputError, openStudy(ui_->save("a.ligar", studyText(study, file))));
  }

  void recentFilesReopen() {
    const Path study = saveStudyAndLeave();
    auto& menu = ui_->find<QMenu>("recentMenu");
    emit menu.aboutToShow();
    QCOMPARE(menu.actions().at(1)->text(), "&2  small.onnx, small.npy");
    menu.actions().at(0)->trigger();
    QVERIFY(ui_->loaded() && document().studyFile() == study);
    ui_->trigger("openStudy");
    QCOMPARE(ui_->shown<QFileDialog>()->directory().path(), toText(study.parent_path()));
  }

  void theLayoutIsRemembered() {
    ui_->window.rememberLayout();
    ui_->find<QTabWidget>("pages").setCurrentIndex(1);
    ui_->window.showMaximized();
    QVERIFY(ui_->window.close());
    MainWindow next;
    next.rememberLayout();
    QVERIFY(next.isMaximized());
    QCOMPARE(ui_->find<QTabWidget>("pages", &next).currentIndex(), 1);
  }
};

const RegisterTest<StudyTest> kStudyTest;

}  // namespace ligar::test

#include "study_test.moc"
