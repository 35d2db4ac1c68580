#include "app/explorer/shell/language.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QLibraryInfo>
#include <QMenu>
#include <QSettings>

#include "widgets/english.h"

namespace ligar {
namespace {

constexpr const char* kLanguageSetting = "view/language";

}  // namespace

QString Translation::Words::translate(const char* context, const char* source,
                                      const char* disambiguation, int count) const {
  if (InEnglish::holds()) return {};
  return QTranslator::translate(context, source, disambiguation, count);
}

Translation::Translation(const QLocale& locale) {
  // QTranslator would pass over English, which has no file, to a language lower in the user's list.
  const QString name = QLocale(locale.uiLanguages().value(0)).name();
  if (!program_.load("ligar_" + name, ":/translations")) return;
  QCoreApplication::installTranslator(&program_);
  if (qt_.load("qtbase_" + name, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
    QCoreApplication::installTranslator(&qt_);
}

QLocale chosenLanguage() {
  const QString name = QSettings().value(kLanguageSetting).toString();
  return name.isEmpty() ? QLocale::system() : QLocale(name);
}

void addLanguageMenu(QMenu& viewMenu, const std::function<void()>& chosen) {
  QMenu* menu = viewMenu.addMenu(QObject::tr("&Language"));
  auto* group = new QActionGroup(menu);
  const auto add = [&](const QString& name, const QString& text) {
    QAction* action = group->addAction(text);
    action->setObjectName("language_" + name);
    action->setCheckable(true);
    action->setChecked(name == QSettings().value(kLanguageSetting).toString());
    QObject::connect(action, &QAction::triggered, menu, [name, chosen] {
      QSettings().setValue(kLanguageSetting, name);
      chosen();
    });
  };
  add({}, QObject::tr("&System"));
  // Each is named in its own language.
  add("en", "&English");
  add("de", "&Deutsch (von einem Sprachmodell übersetzt)");
  add("zh_CN", "简体中文（由语言模型翻译）(&C)");
  menu->addActions(group->actions());
}

}  // namespace ligar
