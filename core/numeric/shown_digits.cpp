#include "core/numeric/shown_digits.h"

#include <charconv>
#include <cmath>
#include <fmt/core.h>

namespace ligar {
namespace {

double nearestShown(double value, int digits) {
  const std::string text = fmt::format("{:.{}g}", value, digits);
  std::from_chars(text.data(), text.data() + text.size(), value);
  return value;
}

}  // namespace

double digitsUp(double value, int digits) {
  const double shown = nearestShown(value, digits);
  if (!(shown < value)) return shown;
  const double step = std::pow(10.0, std::floor(std::log10(std::abs(value))) + 1 - digits);
  // Exactly the number that reading the digits gives, so that rounding again changes nothing.
  return nearestShown(shown + step, digits);
}

double digitsDown(double value, int digits) {
  return -digitsUp(-value, digits);
}

}  // namespace ligar
