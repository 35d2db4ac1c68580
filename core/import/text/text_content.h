#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>

#include "core/numeric/interval.h"

namespace ligar {

/// A file's bytes, which must outlive this, as text without a byte-order mark.
class TextContent {
 public:
  explicit TextContent(std::string_view bytes);
  TextContent(const TextContent&) = delete;
  TextContent& operator=(const TextContent&) = delete;

  std::string_view text() const { return text_; }
  bool isBinary() const { return text_.substr(0, 4096).find('\0') != std::string_view::npos; }

 private:
  std::string converted_;
  std::string_view text_;
};

std::string_view trimmed(std::string_view text);
std::string lowerCase(std::string_view text);

/// A user's text for a message: in quotes, short and printable.
std::string cited(std::string_view text);

/// The whole text as a number, spelt as std::from_chars takes it.
template <typename Number>
std::optional<Number> parsePlain(std::string_view text) {
  Number value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return value;
}

/// The whole text as the nearest number, in any locale. It may have a decimal comma.
std::optional<double> parseNumber(std::string_view text);

/// The doubles on either side of a finite decimal with a point, which are equal if it is exact.
std::optional<Interval> encloseDecimal(std::string_view text);

}  // namespace ligar
