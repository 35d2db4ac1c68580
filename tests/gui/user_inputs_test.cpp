#include <QAction>
#include <QDialog>
#include <QTabWidget>
#include <QTableView>

#include "app/explorer/pages/network/neuron_model.h"
#include "app/explorer/pages/network/sample_model.h"
#include "core/encryption/find_design.h"
#include "tests/gui/explorer_driver.h"
#include "tests/gui/test_registry.h"
#include "widgets/figures/design_figures.h"

namespace ligar::test {

/// Tables, folders and boxes, the options for reading them, and smooth activations.
class UserInputsTest : public QObject {
  Q_OBJECT

  std::unique_ptr<ExplorerDriver> ui_;

  const Inputs& inputs() const { return ui_->document().inputs(); }

  void setOptions(const std::map<QString, QString>& fields) {
    ui_->find<QAction>("inputOptions").trigger();
    auto& dialog = ui_->find<QDialog>("inputOptionsDialog");
    for (const auto& [name, text] : fields) ui_->find<QLineEdit>(name, &dialog).setText(text);
    dialog.accept();
    QVERIFY(ui_->settle());
  }

  /// Saves a study, and opens it as a command would.
  OpenedStudy throughStudy() {
    const auto file = ui_->folder / "a.ligar";
    writeFile(file, studyText(ui_->window.workspace().study(), file));
    return openStudy(file);
  }

 private slots:
  void init() { ui_ = std::make_unique<ExplorerDriver>(); }
  void cleanup() { ui_.reset(); }

  void unscaledPixelsGetAWarningUntilTheyAreScaled() {
    std::string table;
    for (int at = 0; at < 3 * 65; ++at)
      table += std::to_string(194 - at) + (at % 65 == 64 ? "\n" : ";");
    ui_->drop({ui_->saveNetwork("n.onnx", {65, 4, 2}), ui_->save("<b>.CSV", table)});
    ui_->showPage("samplesPage");
    QVERIFY(ui_->settle());
    QVERIFY(ui_->find<QLabel>("message").isVisible() && ui_->text("message").contains("unscaled"));
    for (const char* phrase : {"&lt;b&gt;.CSV", "Samples: 3", "Shape: 65", "0 to 194", "unscaled"})
      QVERIFY2(ui_->text("samplePreview").contains(phrase), phrase);
    const auto& view = ui_->find<QTableView>("sampleTable");
    QVERIFY(!view.isColumnHidden(SampleModel::Values));
    QVERIFY(view.rowHeight(0) < SampleModel::kThumbnailSize);

    setOptions({{"inputScale", "1/255"}, {"inputMean", "0.5"}, {"inputDeviation", "2"}});
    QVERIFY(!ui_->find<QLabel>("message").isVisible());
    QVERIFY(ui_->text("samplePreview").contains("0 to 0.761"));
    const InputReading expected{.scale = 1.0 / 255, .normalisation = {{0.5}, {2}}};
    QVERIFY(throughStudy().inputs.sources.reading() == expected);
  }

  void badOptionsChangeNothing() {
    QVERIFY(ui_->openSmall());
    const auto network = inputs().network;
    setOptions({{"inputMean", "1 2 3"}});
    QVERIFY(ui_->text("message").contains("3 values"));
    setOptions({{"inputMean", "half"}});
    QVERIFY(ui_->text("inputComplaint").contains("half"));
    QCOMPARE(inputs().network, network);
  }

  void aBoxStandsInForSamples() {
    ui_->window.open({.files = {ui_->saveNetwork("n.onnx", {2, 4, 2})}, .box = "-1:1"});
    QVERIFY(ui_->settle());
    QVERIFY(ui_->text("verdict").contains("every input in this box"));
    setOptions({{"inputBox", "0:1, 2:4"}});
    const OpenedStudy opened = throughStudy();
    QCOMPARE(opened.inputs.samples->values(0, 1), 3.0);
    QVERIFY(opened.study.current.budget->certified());
  }

  void aDroppedFolderFitsALaterNetworkAndIsKeptInAStudy() {
    for (const std::string name : {"0", "1"}) {
      create_directories(ui_->folder / "images" / name);
      ui_->save("images/" + name + "/a.pgm", "P5 2 2 255\nabc" + name);
    }
    ui_->drop({ui_->folder / "images"});
    ui_->drop({ui_->saveNetwork("n.onnx", {4, 4, 2})});
    QVERIFY(ui_->settle());
    QVERIFY(ui_->text("samplePreview").contains("Labels: 0 to 1"));
    QCOMPARE(throughStudy().inputs.samples->size(), 2U);
    ui_->save("images/0/a.pgm", "P5 2 2 255\nwxyz");
    Study study = readStudy(ui_->folder / "a.ligar");
    QVERIFY_THROWS_EXCEPTION(InputProblem, loadStudyInputs(study));
  }

  void cheaperBoundsAreStoredAndShown() {
    QVERIFY(ui_->openSmall());
    QVERIFY(!ui_->text("verdict").contains("cheaper ones"));
    Study study = ui_->window.workspace().study();
    Budget budget = *study.current.budget;
    for (Iteration& iteration : budget.iterations) iteration.estimate.usedCheaperBounds = true;
    study.current.budget = std::make_shared<const Budget>(budget);
    ui_->drop({ui_->save("a.ligar", studyText(study, ui_->folder / "a.ligar"))});
    QVERIFY(ui_->settle());
    QVERIFY(ui_->text("verdict").contains("cheaper ones"));
  }

  void smoothLayersShowNothingOfTheRelu() {
    Random random(1);
    const Network network = randomNetwork(random, {.widths = {2, 3, 2}, .activation = sigmoid()});
    const auto samples = std::make_shared<const Samples>(randomSamples(random, 3, 2));
    ui_->window.workspace().document.open(
        {.network = std::make_shared<const Network>(network), .samples = samples}, {});
    ui_->showPage("neuronPage");
    QVERIFY(ui_->settle());
    const auto& table = ui_->find<QTableView>("neuronTable");
    QVERIFY(table.isColumnHidden(NeuronModel::ColumnCount - 1));
    QCOMPARE(table.model()->headerData(NeuronModel::Degree, Qt::Horizontal).toString(), "Degree");
    QVERIFY(ui_->text("fitRemark").contains("smooth"));

    const DesignResult result = findDesign(network, *samples, {}).value();
    const Figure polynomial = stageFigure(result.design, 0);
    QCOMPARE(polynomial.title, "Polynomial of layer 1");
    const Figure error = compositeErrorFigure(network, result, 0);
    QVERIFY(error.hasData());
    for (const DataPoint& point : error.series.back().points)
      QVERIFY(std::abs(point.y) <= result.verdict.layerErrors[0]);
  }
};

const RegisterTest<UserInputsTest> kUserInputsTest;

}  // namespace ligar::test

#include "user_inputs_test.moc"
