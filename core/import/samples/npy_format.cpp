// NPY, versions 1 to 3: https://numpy.org/doc/stable/reference/generated/numpy.lib.format.html
#include <charconv>
#include <map>

#include "core/import/samples/stored_array.h"
#include "core/support/refusal.h"

namespace ligar {
namespace {

constexpr std::string_view kMagic = "\x93NUMPY";

std::string_view skip(std::string_view text, std::string_view characters) {
  return text.substr(std::min(text.find_first_not_of(characters), text.size()));
}

/// The header is a Python dictionary. Gives its text from the start of a key's value.
std::string_view valueOf(std::string_view header, std::string_view key) {
  const std::size_t at = header.find(key);
  if (at == std::string_view::npos) refuse("the NPY header has no '{}'", key);
  return skip(header.substr(at + key.size() + (at + key.size() < header.size())), ": ");
}

ElementType parseType(std::string_view text) {
  using enum ElementType::Kind;
  static const std::map<std::string_view, ElementType> kTypes = {
      {"b1", {Boolean, 1}},  {"u1", {Unsigned, 1}}, {"u2", {Unsigned, 2}}, {"u4", {Unsigned, 4}},
      {"u8", {Unsigned, 8}}, {"i1", {Signed, 1}},   {"i2", {Signed, 2}},   {"i4", {Signed, 4}},
      {"i8", {Signed, 8}},   {"f2", {Float, 2}},    {"f4", {Float, 4}},    {"f8", {Float, 8}}};
  if (text.starts_with('[')) refuse("the array holds records; save a plain array of numbers");
  text = skip(text, "'\"");
  text = text.substr(0, text.find_first_of("'\""));
  const auto found = kTypes.find(skip(text, "<>|="));
  if (found == kTypes.end()) {
    refuse("the NPY type '{}' is not supported; save integers or floats of up to 64 bits",
           text.substr(0, 20));
  }
  ElementType type = found->second;
  if (text.starts_with('>')) type.order = std::endian::big;
  return type;
}

Shape parseShape(std::string_view text) {
  if (!text.starts_with('(')) refuse("the NPY header's shape is malformed");
  Shape shape;
  for (text = skip(text, "( "); !text.starts_with(')');) {
    const auto parsed =
        std::from_chars(text.data(), text.data() + text.size(), shape.emplace_back());
    if (parsed.ec != std::errc{}) refuse("the NPY header's shape is malformed");
    text = skip(text.substr(parsed.ptr - text.data()), "L, ");  // Python 2 wrote 784L.
  }
  return shape;
}

}  // namespace

std::optional<StoredArray> parseNpy(std::string_view bytes) {
  if (!bytes.starts_with(kMagic)) return std::nullopt;
  const auto take = [&](std::size_t count) {
    if (count > bytes.size()) refuse("the NPY header is truncated");
    const std::string_view taken = bytes.substr(0, count);
    bytes.remove_prefix(count);
    return taken;
  };
  take(kMagic.size());
  const int version = static_cast<unsigned char>(take(2)[0]);
  if (version < 1 || version > 3) refuse("NPY version {} is not supported", version);
  const auto header = take(readUnsigned(take(version == 1 ? 2 : 4), std::endian::little));
  const ElementType type = parseType(valueOf(header, "descr"));
  return StoredArray{.shape = parseShape(valueOf(header, "shape")),
                     .type = type,
                     .columnMajor = valueOf(header, "fortran_order").starts_with("True"),
                     .data = bytes};
}

}  // namespace ligar
