#pragma once

#include <QLocale>

namespace ligar {

/// While one lives, this thread's texts are in English and its numbers have decimal points.
class InEnglish {
 public:
  explicit InEnglish(bool wanted = true);
  ~InEnglish();
  InEnglish(const InEnglish&) = delete;
  InEnglish& operator=(const InEnglish&) = delete;

  static bool holds();

 private:
  bool before_;
};

/// The user's locale, unless InEnglish holds.
QLocale numberLocale();

}  // namespace ligar
