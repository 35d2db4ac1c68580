#include "app/explorer/launch.h"

#include <QApplication>
#include <QStandardPaths>
#include <cstdio>
#include <cstdlib>

#include "app/explorer/shell/language.h"
#include "app/explorer/shell/main_window.h"
#include "widgets/controls/file_dialogs.h"

namespace ligar {
namespace {

constexpr int kBadUsageStatus = 2;

/// Qt aborts if it cannot reach a display, and a message handler is the only place to step in.
void explainMissingDisplay(QtMsgType type, const QMessageLogContext&, const QString& message) {
  if (type == QtWarningMsg) std::fprintf(stderr, "%s\n", qUtf8Printable(message));
  if (type != QtFatalMsg) return;
  const QString advice = MainWindow::tr(
      "ligar: there is no display to open the explorer on.\n`ligar --help` lists the commands, "
      "which need none.");
  std::fprintf(stderr, "%s\n", qUtf8Printable(advice));
  std::_Exit(kBadUsageStatus);
}

}  // namespace

int runExplorer(int argc, char** argv, const LaunchRequest& request) {
  request.overrides.applyTo({}).validate();
  const QtMessageHandler usualHandler = qInstallMessageHandler(explainMissingDisplay);
  const QApplication application(argc, argv);
  qInstallMessageHandler(usualHandler);
  QApplication::setOrganizationName("ligar");
  QApplication::setApplicationName("ligar");
  QApplication::setApplicationVersion(LIGAR_VERSION);

  MainWindow window(std::make_unique<Translation>(chosenLanguage()));
  window.rememberLayout();
  window.open(request);
  window.show();
  window.keepRecoveryCopies(
      toPath(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)) / "recovery");
  return QApplication::exec();
}

}  // namespace ligar
