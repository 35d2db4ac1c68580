#include "core/support/json_codec.h"

#include <fmt/format.h>

namespace ligar::codec {
namespace {

using nlohmann::json;

/// Values are copied and visited recursively. The parser's callback could limit the depth too, but
/// with one it takes quadratic time on an array of objects.
void requireShallowNesting(std::string_view text, std::string_view noun) {
  constexpr int kMaxDepth = 32;
  int depth = 0;
  bool isInString = false;
  for (std::size_t index = 0; index < text.size(); ++index) {
    const char character = text[index];
    if (character == '"') isInString = !isInString;
    if (isInString) {
      if (character == '\\') ++index;
    } else if (character == ']' || character == '}') {
      --depth;
    } else if ((character == '[' || character == '{') && ++depth > kMaxDepth) {
      refuse("is not a {}: it is nested too deeply, beyond {} levels", noun, kMaxDepth);
    }
  }
}

json parseText(std::string_view text, std::string_view noun) {
  if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff"))
    refuse("is saved as UTF-16, but a {} must be UTF-8", noun);
  requireShallowNesting(text, noun);
  try {
    return json::parse(text);
  } catch (const json::parse_error& error) {
    refuse("is damaged or not a {}: it is not valid JSON from byte {}", noun, error.byte);
  } catch (const json::out_of_range&) {
    refuse("is a damaged {}: it holds a number that is too large", noun);
  }
}

struct Header {
  std::size_t version = 0;
};

void visitFields(Header& value, const auto& field) {
  field("version", value.version);
}

}  // namespace

json parse(std::string_view text, const Format& format) {
  json root = parseText(text, format.noun);
  if (!root.contains("format") || root["format"] != fmt::format("ligar-{}", format.noun))
    refuse("is not a {} of LiGAR Explorer", format.noun);
  const std::size_t version =
      withContext("is damaged", [&] { return decode<Header>(root, format).version; });
  if (version == 0) refuse("is damaged: there is no version 0");
  if (version > format.version) {
    refuse("is a {} of version {} from a newer LiGAR Explorer; this one reads up to {}",
           format.noun, version, format.version);
  }
  return root;
}

double readNumber(const json& node, const Format& format) {
  if (node.is_number()) return node.get<double>();
  expect(format.spellsNonFinite && (node == "nan" || node == "inf" || node == "-inf"), "a number");
  return std::stod(node.get<std::string>());
}

std::uint64_t readCount(const json& node, std::uint64_t most) {
  // Other tools may save 3 as 3.0. Up to 2⁵³ a double holds every whole number.
  const double number = node.is_number() ? node.get<double>() : -1;
  const bool whole = number >= 0 && number < 0x1p53 && number == std::floor(number);
  expect((node.is_number_unsigned() || whole) && node.get<std::uint64_t>() <= most, "a count");
  return node.get<std::uint64_t>();
}

std::size_t readChoice(const json& node, const std::vector<std::string>& names) {
  for (std::size_t index = 0; index < names.size(); ++index)
    if (node.is_string() && node.get_ref<const std::string&>() == names[index]) return index;
  throw Misfit(fmt::format("is not {}", fmt::join(names, " or ")));
}

}  // namespace ligar::codec
