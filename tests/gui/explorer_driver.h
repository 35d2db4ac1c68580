#pragma once

#include <QAbstractButton>
#include <QAction>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMimeData>
#include <QTabWidget>
#include <QTest>

#include "app/explorer/shell/main_window.h"
#include "core/export/npy_writer.h"
#include "core/support/files.h"
#include "tests/support/onnx_writer.h"
#include "tests/support/random_network.h"
#include "tests/support/shared_data.h"
#include "widgets/plot/plot_widget.h"

namespace ligar::test {

/// A shown window, with what a user can do to it and files to open in it.
class ExplorerDriver {
 public:
  using Path = std::filesystem::path;
  static constexpr int kPatienceMs = 120'000;

  ExplorerDriver() {
    window.show();
    window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window));
  }

  template <typename Child>
  Child& find(const QString& name, const QObject* parent = nullptr) const {
    const QObject* root = parent != nullptr ? parent : &window;
    // Pages can have parts of the same name, and a user means the one in view.
    for (auto* widget : root->findChildren<QWidget*>(name)) {
      if (auto* shown = qobject_cast<Child*>(widget); shown != nullptr && widget->isVisible())
        return *shown;
    }
    auto* child = root->findChild<Child*>(name);
    if (child == nullptr) qFatal("There is no %s", qPrintable(name));
    return *child;
  }
  QString text(const QString& label) const { return find<QLabel>(label).text(); }
  const Figure& figure(const QString& plot) const { return find<PlotWidget>(plot).figure(); }
  const Document& document() const { return window.workspace().document; }
  const Analysis& analysis() const { return window.workspace().analysis; }

  bool loaded() const {
    return QTest::qWaitFor([this] { return !window.workspace().loader.busy(); }, kPatienceMs);
  }

  /// Waits until all work has ended and the plots show it.
  bool settle() const {
    const auto idle = [this] {
      return analysis().state() != Analysis::State::Running && !window.workspace().fit.busy();
    };
    if (!loaded() || !QTest::qWaitFor(idle, kPatienceMs)) return false;
    QTest::qWait(2 * Workspace::kRedrawDelayMs);
    QCoreApplication::processEvents();
    return true;
  }

  /// Also waits for the design, its alternatives, and the runs that the page in view wants.
  bool finish() const {
    const Workspace& workspace = window.workspace();
    const auto idle = [&] {
      return !workspace.design.busy() && !workspace.queue.running() &&
             (workspace.queue.stopped() || workspace.queue.missing().empty());
    };
    // A page asks for more once it has drawn what it asked for first.
    do {
      if (!settle() || !QTest::qWaitFor(idle, kPatienceMs) || !settle()) return false;
    } while (!idle());
    return true;
  }

  void showPage(const QString& name) const {
    // Inner tabs first, so that no other page is shown in passing.
    for (auto* part = &find<QWidget>(name); part->parentWidget() != nullptr;
         part = part->parentWidget()) {
      if (auto* tabs = qobject_cast<QTabWidget*>(part->parentWidget()->parentWidget()))
        tabs->setCurrentWidget(part);
    }
  }

  /// With real events, which pass through the window as a user's do.
  void click(const QWidget& widget, QPoint position,
             Qt::MouseButton button = Qt::LeftButton) const {
    QTest::mouseClick(window.windowHandle(), button, {}, widget.mapTo(&window, position));
  }

  void clickPoint(const QString& plot, const DataPoint& point) const {
    click(find<PlotWidget>(plot), find<PlotWidget>(plot).positionOf(point));
  }

  /// Presses Ctrl and the key, then types over the selected text.
  void type(Qt::Key key, const QString& text) {
    QTest::keyClick(&window, key, Qt::ControlModifier);
    QTest::keyClicks(window.focusWidget(), text);
    QTest::keyClick(window.focusWidget(), Qt::Key_Return);
  }

  void drop(const std::vector<Path>& paths) {
    QList<QUrl> urls;
    for (const Path& path : paths) urls << QUrl::fromLocalFile(QString::fromStdString(path));
    QMimeData data;
    data.setUrls(urls);
    QDragEnterEvent enter({}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&window, &enter);
    QVERIFY(enter.isAccepted());
    QDropEvent drop({}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&window, &drop);
  }

  void trigger(const QString& action) const { find<QAction>(action).trigger(); }
  template <typename Dialog>
  Dialog* shown() const {
    for (Dialog* dialog : window.findChildren<Dialog*>())
      if (dialog->isVisible()) return dialog;
    return nullptr;
  }
  /// Types a name into the open file dialog, and accepts it even if the file exists.
  void choose(const QString& typed) const {
    auto* dialog = shown<QFileDialog>();
    QVERIFY(dialog != nullptr);
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    // Typing drops the selected file, which outranks the text, only in the active window.
    find<QListView>("listView", dialog).clearSelection();
    find<QLineEdit>("fileNameEdit", dialog).setText(typed);
    static_cast<QDialog*>(dialog)->accept();
  }
  void answer(QMessageBox::StandardButton button) const {
    QVERIFY(loaded() && shown<QMessageBox>() != nullptr);
    shown<QMessageBox>()->button(button)->click();
  }
  void answer(const QString& button) const {
    QVERIFY(loaded() && shown<QMessageBox>() != nullptr);
    find<QAbstractButton>(button, shown<QMessageBox>()).click();
  }
  Path saveAs(const Path& file) const {
    trigger("saveAs");
    choose(toText(file));
    return file;
  }

  Path save(const std::string& name, std::string_view bytes) {
    writeFile(folder / name, bytes);
    return folder / name;
  }
  Path saveNetwork(const std::string& name, const std::vector<std::size_t>& widths) {
    return save(name, toOnnx(randomNetwork(random_, {widths})));
  }
  Path saveSamples(const std::string& name, std::size_t count, std::size_t width) {
    return save(name, toNpy(randomSamples(random_, count, width).values));
  }

  /// A network small enough to be certified at once, with 12 samples of 4 values.
  bool openSmall() {
    drop({saveSamples("small.npy", 12, 4), saveNetwork("small.onnx", {4, 6, 5, 2})});
    return settle() && analysis().standing() == Standing::Certified;
  }

  ScratchFolder folder;
  MainWindow window;

 private:
  Random random_{1};
};

}  // namespace ligar::test
