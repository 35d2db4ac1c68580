#include <QComboBox>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QSpinBox>
#include <QTabWidget>
#include <nlohmann/json.hpp>

#include "core/export/export_statement.h"
#include "tests/gui/explorer_driver.h"
#include "tests/gui/test_registry.h"
#include "tests/support/image_networks.h"
#include "widgets/wording.h"

namespace ligar::test {

const QString kMeasure = QString("remedy%1").arg(static_cast<int>(Remedy::Measured));

class PolynomialsTest : public QObject {
  Q_OBJECT

  std::unique_ptr<ExplorerDriver> ui_;

  const DesignJob& job() const { return ui_->window.workspace().design; }
  const Design& design() const { return job().found()->result.design; }
  int depth() const { return designCost(*ui_->document().inputs().network, design()).depth; }
  QString verdict() const { return plainText(ui_->text("verdict")); }
  bool canExport() const { return ui_->find<QPushButton>("exportDesignFile").isEnabled(); }

  bool finish() const {
    return ui_->loaded() &&
           QTest::qWaitFor([this] { return !job().busy(); }, ExplorerDriver::kPatienceMs);
  }
  bool designSmall() {
    if (!ui_->openSmall()) return false;
    ui_->showPage("polynomialsPage");
    return finish() && job().isCertified();
  }
  void typeNoise(const QString& text) {
    auto& field = ui_->find<QLineEdit>("designNoise");
    field.selectAll();
    QTest::keyClicks(&field, text);
    QTest::keyClick(&field, Qt::Key_Return);
  }

  std::filesystem::path exportAs(const QString& format, const std::string& name) {
    ui_->find<QPushButton>("exportDesign" + format).click();
    return saveAs(name);
  }
  std::filesystem::path saveAs(const std::string& name) {
    auto* dialog = ui_->window.findChildren<QFileDialog*>().back();
    dialog->findChild<QLineEdit*>("fileNameEdit")->setText(toText(ui_->folder / name));
    static_cast<QDialog*>(dialog)->accept();
    return ui_->folder / name;
  }

 private slots:
  void init() { ui_ = std::make_unique<ExplorerDriver>(); }
  void cleanup() { ui_.reset(); }

  void showsADesignThatCanBeProvenAgain() {
    ui_->find<QComboBox>("designForm").setCurrentText("Classic");
    QVERIFY(designSmall());
    ui_->window.workspace().document.selectLayer(0);
    const Inputs& inputs = ui_->document().inputs();
    QVERIFY(verifyDesign(*inputs.network, *inputs.samples, design()).value().holds);
    QVERIFY(verdict().contains("these 12 samples"));
    QVERIFY(ui_->text("cost").contains(QString(">%1 levels<").arg(depth())));
    const auto& depths = ui_->figure("depthPlot").series.front().points;
    QCOMPARE(depths.at(0).y + depths.at(1).y, depth());
    QCOMPARE(ui_->figure("stagePlot").series.size(), design().layers[0].stages.size());
    const Figure& error = ui_->figure("compositeErrorPlot");
    QVERIFY(error.standing == Standing::Certified);
    QVERIFY(error.parameters.back().second.ends_with("certified for 12 samples"));
    const double worst = std::ranges::max(error.series.at(0).points, {}, &DataPoint::y).y;
    const double bound = error.series.at(1).points.at(0).y;
    QVERIFY(worst <= bound && worst > 0.9 * bound);
  }

  void aMeasuredDesignIsNeverCalledCertified() {
    QVERIFY(designSmall());
    const int proven = depth();
    ui_->find<QComboBox>("designEvidence").setCurrentText("Measured");
    QVERIFY(finish() && job().isMeasured() && !job().isCertified());
    QVERIFY(depth() <= proven && ui_->document().design().measured);
    QVERIFY(ui_->text("standing").contains("Measured, and not proven"));
    QVERIFY(!verdict().contains("ertified"));
    for (const char* plot : {"depthPlot", "stagePlot", "compositeErrorPlot"}) {
      QVERIFY(ui_->figure(plot).standing == Standing::Measured);
      QVERIFY(ui_->figure(plot).parameters.back().second.ends_with("measured, not certified"));
    }
    const auto file = exportAs("File", "measured.json");
    QTRY_VERIFY(std::filesystem::exists(file));
    const auto stored = nlohmann::json::parse(readBytes(file));
    QVERIFY(stored.at("measured") == true && stored.at("certified") == false);
    ui_->type(Qt::Key_3, "1e-3");
    QVERIFY(ui_->figure("depthPlot").standing == Standing::OutOfDate);
  }

  void aFailedProofOffersAMeasuredDesign() {
    QVERIFY(designSmall());
    QVERIFY(ui_->window.findChild<QWidget*>(kMeasure) == nullptr);
    ui_->type(Qt::Key_3, "1e-12");
    QVERIFY(finish() && !job().succeeded());
    QTest::qWait(10);  // A new button shows from the event loop.
    ui_->find<QAbstractButton>(kMeasure).click();
    QTRY_VERIFY(job().measures());
  }

  void aLargeNetworkOffersOneAtOnceAndNamesItsNeurons() {
    ImageModel model({8, 32, 32}, 1);
    auto image = model.image();
    for (int layer = 0; layer < 3; ++layer)
      image = model.apply("Relu", model.convolve(image, 24, 3));
    ui_->drop({ui_->save("large.onnx", model.bytesWith(model.apply("GlobalAveragePool", image))),
               ui_->saveSamples("images.npy", 2, std::size_t{8} * 32 * 32)});
    QVERIFY(ui_->loaded());
    QVERIFY(ui_->text("verdict").contains("A proof looks out of reach"));
    const NeuronId neuron{1, (4 * 28 + 2) * 28 + 6};
    QVERIFY(neuronName(neuron, ui_->document().inputs().network.get())
                .startsWith("channel 5, row 3, column 7 of Conv"));
    QTRY_VERIFY_WITH_TIMEOUT(ui_->figure("allocationPlot").hasData(), ExplorerDriver::kPatienceMs);
    QVERIFY(!job().busy());
    ui_->find<QAbstractButton>(kMeasure).click();
    QVERIFY(job().measures() && job().busy());
  }

  void aChangeOutdatesAtOnceAndStopKeepsItSo() {
    QVERIFY(designSmall());
    const int before = depth();
    ui_->find<QDoubleSpinBox>("designMargin").setValue(50);
    QVERIFY(ui_->text("standing").contains("Out of date"));
    QVERIFY(ui_->figure("depthPlot").standing == Standing::OutOfDate);
    ui_->trigger("stop");
    ui_->showPage("overviewPage");
    ui_->showPage("polynomialsPage");
    QVERIFY(verdict().contains("Stopped") && !canExport());
    ui_->trigger("restart");
    QVERIFY(finish() && canExport());
    QVERIFY(depth() > before);
  }

  void waitsForTheBudgetUnlessItIsInView() {
    QVERIFY(designSmall());
    ui_->showPage("overviewPage");
    ui_->type(Qt::Key_1, "1e-4");
    QVERIFY(!job().busy() && ui_->text("cost").contains("Finding the levels"));
    ui_->showPage("polynomialsPage");
    QVERIFY(job().busy() && ui_->text("standing").contains("Out of date"));
    QVERIFY(finish());
    QCOMPARE(design().options.region.radius, 1e-4);
  }

  void theLayerAndBootstrapsNeedNoNewDesign() {
    QVERIFY(designSmall());
    auto& plot = ui_->find<PlotWidget>("depthPlot");
    emit plot.pointClicked(plot.figure().series.front().points.at(1));
    QVERIFY(ui_->figure("stagePlot").title.endsWith(" of layer 2"));
    ui_->find<QSpinBox>("designLevels").setValue(999);
    QVERIFY(verdict().contains("every 999 levels: 0."));
    ui_->find<QSpinBox>("designLevels").setValue(1);
    QVERIFY(!verdict().contains("Bootstraps if ") && !job().busy());
    const int least = verdict().section("needs at least ", 1).section(' ', 0, 0).toInt();
    ui_->find<QSpinBox>("designLevels").setValue(least);
    QVERIFY(verdict().contains("Bootstraps if "));
  }

  void namesAToleranceThatCanBeMet() {
    QVERIFY(designSmall());
    ui_->type(Qt::Key_3, "1e-14");
    QVERIFY(finish() && !canExport());
    QVERIFY(ui_->text("standing").contains("Not certified"));
    QVERIFY(ui_->figure("depthPlot").standing == Standing::Provisional);
    ui_->type(Qt::Key_3, verdict().section("can be met is ", 1).section(". ", 0, 0));
    QVERIFY2(finish() && canExport(), qPrintable(verdict()));
  }

  void answersTheReverseQuestion() {
    QVERIFY(designSmall());
    const int limit = depth() + 6;
    ui_->find<QSpinBox>("designDepthLimit").setValue(limit);
    QVERIFY(finish() && job().isCertified() && depth() <= limit);
    QVERIFY(design().options.outputTolerance < 0.01);
    QVERIFY(verdict().contains(formatBound(design().options.outputTolerance)));
    ui_->find<QSpinBox>("designDepthLimit").setValue(1);
    QVERIFY(finish() && verdict().contains("depth limit of 1"));
  }

  void explainsABadNoiseReserve() {
    QVERIFY(designSmall());
    typeNoise("much");
    QVERIFY(ui_->find<QLabel>("noiseComplaint").isVisible() && job().isCertified());
    typeNoise("1000");
    QVERIFY(finish() && verdict().contains("noise reserve") && !canExport());
    typeNoise("1e-6");
    QVERIFY(finish() && canExport() && !ui_->find<QLabel>("noiseComplaint").isVisible());
    QCOMPARE(design().options.noiseReserve, 1e-6);
  }

  void warnsOfEscapes() {
    QVERIFY(designSmall());
    const auto found = job().found();
    Matrix far = ui_->document().inputs().samples->values;
    for (double& value : far.row(0)) value = 1000;
    ui_->window.workspace().loader.openHoldout({ui_->save("far.npy", toNpy(far))});
    QVERIFY(finish());
    QVERIFY(job().found() == found);
    const QString text = plainText(ui_->text("verdict"));
    QVERIFY(text.contains("margin is too small") && text.contains("12 held-out samples: 1 escape"));
    QCOMPARE(ui_->figure("holdoutPlot").series.back().name, "Escapes");
    ui_->find<QPushButton>("exportDesignLattigo").click();
    const auto& warning = ui_->find<QMessageBox>("escapeWarning");
    QVERIFY(warning.text().contains("12 held-out samples, 1 leave"));
    QVERIFY(ui_->window.findChildren<QFileDialog*>().isEmpty());
    for (QAbstractButton* button : warning.buttons())
      if (button->text() == "Export Anyway") button->click();
    QTRY_VERIFY(!ui_->window.findChildren<QFileDialog*>().isEmpty());
    QVERIFY(readBytes(saveAs("escaping.go")).find("WARNING: 1 of 12") != std::string::npos);

    for (double& value : far.row(0)) value = 8;
    ui_->window.workspace().loader.openHoldout({ui_->save("near.npy", toNpy(far))});
    QVERIFY(finish() && job().report()->escaped == 1);
    const QString margin = ui_->text("verdict").section("about ", 1).section(' ', 0, 0);
    ui_->find<QDoubleSpinBox>("designMargin").setValue(margin.toDouble());
    QVERIFY(finish() && job().report()->escaped == 0);
    ui_->find<QAction>("undo").trigger();

    ui_->drop({ui_->saveNetwork("other.onnx", {7, 3, 2})});
    QVERIFY(finish() && !job().found() && !ui_->figure("holdoutPlot").hasData());
  }

  void exportsWhatIsCertified() {
    QVERIFY(designSmall());
    ui_->find<QSpinBox>("sampleLimit").setValue(5);
    QVERIFY(finish() && verdict().contains("the first 5 of these 12 samples"));
    const StoredDesign stored = readDesign(exportAs("File", "d.json"));
    const Network& network = *ui_->document().inputs().network;
    const Samples samples = ui_->document().inputs().samples->first(stored.sampleLimit);
    QCOMPARE(samples.size(), 5U);
    requireMadeFor(stored, samples);
    QVERIFY(stored.design == design() && verifyStored(network, samples, stored).value().holds);

    const DesignOrigin origin = originOf(stored, nullptr);
    QVERIFY(origin.samples.name == "small.npy");
    for (const auto& [name, format] :
         {std::pair{"Onnx", ExportFormat::Onnx}, std::pair{"OpenFhe", ExportFormat::OpenFhe},
          std::pair{"Lattigo", ExportFormat::Lattigo}}) {
      QFile file(exportAs(name, std::string(name) + ".out"));
      QVERIFY(file.open(QFile::ReadOnly));
      const ExportCertificate certificate =
          exportCertificate(job().found()->result.verdict.provenError, origin, format);
      QVERIFY(file.readAll().toStdString() == exportDesign(network, design(), format, certificate));
    }
  }
};

const RegisterTest<PolynomialsTest> kPolynomialsTest;

}  // namespace ligar::test

#include "polynomials_test.moc"
