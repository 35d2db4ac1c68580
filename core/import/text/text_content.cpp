#include "core/import/text/text_content.h"

#include <boost/locale/encoding_utf.hpp>
#include <cfenv>
#include <clocale>
#include <cstdlib>

#include "core/import/element_type.h"

namespace ligar {
namespace {

/// Without a plus sign, a typographic minus, a decimal comma or Fortran's exponent.
std::string plainSpelling(std::string_view text) {
  constexpr std::string_view kMinus = "\u2212";
  std::string plain(text);
  if (text.starts_with(kMinus)) plain.replace(0, kMinus.size(), 1, '-');
  if (text.starts_with('+') && !text.starts_with("+-")) plain.erase(0, 1);
  for (char& letter : plain) {
    if (letter == ',') letter = '.';
    if (letter == 'D') letter = 'e';
  }
  return plain;
}

/// Unlike from_chars, strtod follows the rounding mode.
double parseRounded(const std::string& text, int mode) {
  static auto* const kPlainLocale = newlocale(LC_ALL_MASK, "C", nullptr);
  std::fesetround(mode);
  const double value = strtod_l(text.c_str(), nullptr, kPlainLocale);
  std::fesetround(FE_TONEAREST);
  return value;
}

}  // namespace

TextContent::TextContent(std::string_view bytes) : text_(bytes) {
  if (bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff")) {
    const auto order = bytes[0] == '\xff' ? std::endian::little : std::endian::big;
    std::u16string units;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
      units += static_cast<char16_t>(readUnsigned(bytes.substr(at, 2), order));
    }
    text_ = converted_ = boost::locale::conv::utf_to_utf<char>(units);
  }
  while (text_.starts_with("\xef\xbb\xbf")) text_.remove_prefix(3);
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kNoBreakSpace = "\u00a0";
  const auto isBlank = [](char letter) { return static_cast<unsigned char>(letter) <= ' '; };
  while (!text.empty() && (isBlank(text.front()) || text.starts_with(kNoBreakSpace))) {
    text.remove_prefix(isBlank(text.front()) ? 1 : kNoBreakSpace.size());
  }
  while (!text.empty() && (isBlank(text.back()) || text.ends_with(kNoBreakSpace))) {
    text.remove_suffix(isBlank(text.back()) ? 1 : kNoBreakSpace.size());
  }
  return text;
}

std::string lowerCase(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return lower;
}

std::string cited(std::string_view text) {
  constexpr std::size_t kLongest = 40;
  // The conversion drops bytes that are not UTF-8, which reports could not hold.
  std::string shown = boost::locale::conv::utf_to_utf<char>(std::string(text.substr(0, kLongest)));
  std::ranges::replace_if(
      shown, [](unsigned char letter) { return letter < ' '; }, ' ');
  return "'" + shown + (text.size() > kLongest ? "...'" : "'");
}

std::optional<double> parseNumber(std::string_view text) {
  if (const auto value = parsePlain<double>(text)) return value;
  return parsePlain<double>(plainSpelling(text));
}

std::optional<Interval> encloseDecimal(std::string_view text) {
  const std::string plain = plainSpelling(text);
  const auto nearest = parsePlain<double>(plain);
  if (!nearest || !std::isfinite(*nearest) || text.find(',') != std::string_view::npos) {
    return std::nullopt;
  }
  return Interval{parseRounded(plain, FE_DOWNWARD), parseRounded(plain, FE_UPWARD)};
}

}  // namespace ligar
