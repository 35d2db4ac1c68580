#include <QAbstractButton>
#include <QMessageBox>
#include <QSlider>

#include "tests/gui/explorer_driver.h"
#include "tests/gui/test_registry.h"

namespace ligar::test {

/// `./run sanitize` runs this with leak detection.
class StressTest : public QObject {
  Q_OBJECT

  static void openFiles(ExplorerDriver& ui, int move) {
    const std::string name = std::to_string(move);
    const std::size_t width = 3 + move % 7;
    ui.drop({ui.saveNetwork(name + ".onnx", {width, 2 * width, 8, 2}),
             ui.saveSamples(name + ".npy", 20, width)});
  }

  static void discardIfAsked(const ExplorerDriver& ui) {
    for (auto* question : ui.window.findChildren<QMessageBox*>("unsavedQuestion")) {
      if (question->isVisible()) question->button(QMessageBox::Discard)->click();
    }
  }

 private slots:
  void slidersMoveWhileFilesOpenAndWindowsClose() {
    constexpr std::array kSliders{"inputRadius", "errorLimit", "outputTolerance"};
    std::optional<ExplorerDriver> ui;
    for (int move = 0; move < 500; ++move) {
      // Each window but the last goes while it is reading and computing.
      if (move % 100 == 0 && ui) {
        ui->window.close();
        discardIfAsked(*ui);
      }
      if (move % 100 == 0) ui.emplace();
      if (move % 100 == 0 || move % 33 == 0 || move % 100 == 99) openFiles(*ui, move);
      auto& slider = ui->find<QSlider>("slider", &ui->find<QWidget>(kSliders[move % 3]));
      discardIfAsked(*ui);
      if (move == 499) {
        QVERIFY(QTest::qWaitFor(
            [&] {
              discardIfAsked(*ui);
              const auto& network = ui->document().inputs().network;
              return network && network->source.name == "499.onnx";
            },
            ExplorerDriver::kPatienceMs));
      }
      slider.setValue(move * 7 % 31);
      if (move % 100 != 99) QTest::qWait(move % 4);
      if (ui->text("standing").contains("Certified"))
        QVERIFY(ui->analysis().budget()->options == ui->document().parameters().budget);
    }
    QVERIFY(ui->settle());
    const Inputs& inputs = ui->document().inputs();
    QCOMPARE(inputs.network->source.name, "499.onnx");
    const Budget expected =
        allocateBudget(*inputs.network, *inputs.samples, ui->document().parameters().budget);
    QVERIFY(ui->figure("allocationPlot").standing == Standing::Certified);
    QVERIFY(ui->analysis().view().iteration->epsilon == expected.bestIteration().epsilon);
  }
};

const RegisterTest<StressTest> kStressTest;

}  // namespace ligar::test

#include "stress_test.moc"
