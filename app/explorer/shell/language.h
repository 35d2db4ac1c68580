#pragma once

#include <QLocale>
#include <QTranslator>
#include <functional>

class QMenu;

namespace ligar {

/// Translates the program and Qt's dialogs for as long as it lives. Create it before the window.
class Translation {
 public:
  explicit Translation(const QLocale& locale);

 private:
  /// Passes while InEnglish holds.
  class Words : public QTranslator {
   public:
    QString translate(const char* context, const char* source, const char* disambiguation,
                      int count) const override;
  };

  Words program_;
  QTranslator qt_;
};

/// The language chosen in the menu, or else the system's.
QLocale chosenLanguage();

void addLanguageMenu(QMenu& viewMenu, const std::function<void()>& chosen);

}  // namespace ligar
