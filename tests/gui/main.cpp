// gui_tests [CLASS] [Qt Test's options and cases] runs one test class, or all.
#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

#include "tests/gui/test_registry.h"

std::vector<ligar::test::TestFactory>& ligar::test::registeredTests() {
  static std::vector<TestFactory> factories;
  return factories;
}

int main(int argc, char** argv) {
  const QApplication application(argc, argv);
  QApplication::setAttribute(Qt::AA_Use96Dpi);
  QLocale::setDefault(QLocale::c());
  // The user's own settings and tuned networks are neither read nor changed.
  const QTemporaryDir settings;
  QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settings.path());
  qputenv("XDG_DATA_HOME", settings.path().toLocal8Bit());

  QStringList arguments = QApplication::arguments();
  const QString wanted = arguments.value(1).endsWith("Test") ? arguments.takeAt(1) : QString();
  bool ran = false;
  int failures = 0;
  for (const ligar::test::TestFactory create : ligar::test::registeredTests()) {
    const std::unique_ptr<QObject> test = create();
    const QString name = QString(test->metaObject()->className()).section("::", -1);
    if (!wanted.isEmpty() && name != wanted) continue;
    ran = true;
    failures += QTest::qExec(test.get(), arguments);
  }
  if (!ran) qWarning("There is no test class %s", qPrintable(wanted));
  return ran && failures == 0 ? 0 : 1;
}
