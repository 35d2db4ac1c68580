#include "widgets/english.h"

#include <utility>

namespace ligar {
namespace {

thread_local bool wordsInEnglish = false;

}  // namespace

InEnglish::InEnglish(bool wanted) : before_(std::exchange(wordsInEnglish, wanted)) {}

InEnglish::~InEnglish() {
  wordsInEnglish = before_;
}

bool InEnglish::holds() {
  return wordsInEnglish;
}

QLocale numberLocale() {
  return InEnglish::holds() ? QLocale::c() : QLocale();
}

}  // namespace ligar
