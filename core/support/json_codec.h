#pragma once

#include <cmath>
#include <memory>
#include <nlohmann/json.hpp>
#include <optional>

#include "core/support/option_name.h"
#include "core/support/refusal.h"

// Turns values into JSON and back. A struct lists its keys once for both directions, in an overload
//   void visitFields(Struct& value, const auto& field) { field("key", value.member); }
// Reading refuses a missing key and a value of another type or name. It ignores unknown keys.
namespace ligar::codec {

/// A kind of file that users keep.
struct Format {
  std::string_view noun;    ///< Its key `format` is "ligar-" and this.
  std::size_t version = 1;  ///< The newest.
  bool spellsNonFinite =
      false;  ///< As "inf", "-inf" and "nan". Otherwise they are written as null.
  bool mayOmitNull = false;
};

/// Parses a file, and refuses another format or a newer version. Skips a byte-order mark.
nlohmann::json parse(std::string_view text, const Format& format);

/// A field that may be null or absent, which stands for its default. A key that a released format
/// gains must be one.
template <typename Value>
struct Omissible {
  Value& value;
  bool nullIfDefault = true;
  bool absentIfDefault = false;
};
template <typename Value>
Omissible(Value&, bool = true) -> Omissible<Value>;

/// A key that is written only if its value is not the default.
template <typename Value>
Omissible<Value> ifSet(Value& value) {
  return {value, true, true};
}

/// Fields under a key of their own. `visit` lists them.
template <typename Visit>
struct Group {
  Visit visit;
};
template <typename Visit>
Group(Visit) -> Group<Visit>;

template <typename Visit>
void visitFields(Group<Visit>& group, const auto& field) {
  group.visit(field);
}

/// A field that is stored in another form, which `stored()` gives and `take()` reads.
template <typename Value>
concept Adapter = requires(Value value) {
  value.take(value.stored());
};
template <typename Value>
concept MayBeOmitted = requires(Value value) {
  value.nullIfDefault;
};
template <typename Value>
concept Nullable = requires(Value value) {
  value.reset();
};
template <typename Value>
concept Text = std::constructible_from<std::string, Value>;
template <typename Value>
concept KeyedByEnum = std::is_enum_v<typename Value::key_type>;

template <typename Value>
bool isDefaultValue(const Value& value) {
  if constexpr (requires { value.empty(); }) {
    return value.empty();
  } else {
    // With the sanitizers, GCC 12 warns falsely of a temporary that holds an optional string.
    static const Value kDefault = Value();
    return value == kDefault;
  }
}

/// `Node` is nlohmann's `json`, which sorts the keys, or `ordered_json`, which keeps their order.
template <typename Node, typename Value>
Node encode(const Value& value, const Format& format = {}) {
  if constexpr (std::same_as<Value, nlohmann::json> || std::integral<Value>) {
    return value;
  } else if constexpr (std::same_as<Value, double>) {
    if (std::isfinite(value) || !format.spellsNonFinite) return value;
    return std::isnan(value) ? "nan" : value > 0 ? "inf" : "-inf";
  } else if constexpr (std::is_enum_v<Value>) {
    return optionName(value);
  } else if constexpr (Text<Value>) {
    return std::string(value);
  } else if constexpr (Adapter<Value>) {
    return encode<Node>(value.stored(), format);
  } else if constexpr (MayBeOmitted<Value>) {
    const bool isDefault = isDefaultValue(value.value);
    return value.nullIfDefault && isDefault ? Node() : encode<Node>(value.value, format);
  } else if constexpr (Nullable<Value>) {
    return value ? encode<Node>(*value, format) : Node();
  } else if constexpr (KeyedByEnum<Value>) {
    Node object = Node::object();
    for (const auto& [key, item] : value) object[optionName(key)] = encode<Node>(item, format);
    return object;
  } else if constexpr (std::ranges::range<Value>) {
    Node list = Node::array();
    for (const auto& item : value) list.push_back(encode<Node>(item, format));
    return list;
  } else {
    Node object = Node::object();
    // The list of fields also serves the reader, so it takes no const value.
    visitFields(const_cast<Value&>(value), [&](const char* key, const auto& field) {
      if constexpr (MayBeOmitted<decltype(field)>) {
        if (field.absentIfDefault && isDefaultValue(field.value)) return;
      }
      object[key] = encode<Node>(field, format);
    });
    return object;
  }
}

/// What is wrong with a value. Its place, such as ".layers[1].scales", grows on the way out.
struct Misfit : std::exception {
  explicit Misfit(std::string what) : cause(std::move(what)) {}
  std::string cause;
  std::string place;
};

inline void expect(bool holds, std::string_view what) {
  if (!holds) throw Misfit(fmt::format("is not {}", what));
}

double readNumber(const nlohmann::json& node, const Format& format);
std::uint64_t readCount(const nlohmann::json& node, std::uint64_t most);
std::size_t readChoice(const nlohmann::json& node, const std::vector<std::string>& names);

template <typename Value>
void read(const nlohmann::json& node, Value& value, const Format& format);

template <typename Value>
void readKey(const nlohmann::json& object, const std::string& key, Value& value,
             const Format& format) {
  expect(object.is_object(), "an object");
  try {
    if (const auto found = object.find(key); found != object.end())
      return read(*found, value, format);
    if (!MayBeOmitted<Value> && !(Nullable<Value> && format.mayOmitNull))
      throw Misfit("is missing");
  } catch (Misfit& misfit) {
    misfit.place.insert(0, '.' + key);
    throw;
  }
}

template <typename Value>
void readList(const nlohmann::json& node, Value& list, const Format& format) {
  expect(node.is_array(), "a list");
  if constexpr (requires { list.resize(0); }) list.resize(node.size());
  if (list.size() != node.size()) throw Misfit(fmt::format("does not have {} values", list.size()));
  for (std::size_t index = 0; index < list.size(); ++index) {
    try {
      read(node[index], list[index], format);
    } catch (Misfit& misfit) {
      misfit.place.insert(0, fmt::format("[{}]", index));
      throw;
    }
  }
}

template <typename Value>
void read(const nlohmann::json& node, Value& value, const Format& format) {
  if constexpr (std::same_as<Value, nlohmann::json>) {
    value = node;
  } else if constexpr (std::same_as<Value, double>) {
    value = readNumber(node, format);
  } else if constexpr (std::same_as<Value, bool>) {
    expect(node.is_boolean(), "true or false");
    value = node.get<bool>();
  } else if constexpr (std::is_enum_v<Value>) {
    value = static_cast<Value>(readChoice(node, optionNames(value)));
  } else if constexpr (std::integral<Value>) {
    value = static_cast<Value>(readCount(node, std::numeric_limits<Value>::max()));
  } else if constexpr (Text<Value>) {
    expect(node.is_string(), "text");
    value = node.get<std::string>();
  } else if constexpr (Adapter<Value>) {
    decltype(value.stored()) stored;
    read(node, stored, format);
    value.take(stored);
  } else if constexpr (MayBeOmitted<Value>) {
    if (!node.is_null()) read(node, value.value, format);
  } else if constexpr (Nullable<Value>) {
    if (node.is_null()) return value.reset();
    using Content = std::decay_t<decltype(*value)>;
    Content content{};
    read(node, content, format);
    if constexpr (std::same_as<Value, std::optional<Content>>) {
      value = std::move(content);
    } else {
      value = std::make_shared<const Content>(std::move(content));
    }
  } else if constexpr (KeyedByEnum<Value>) {
    using Key = typename Value::key_type;
    const std::vector<std::string> keys = optionNames(Key());
    for (std::size_t key = 0; key < keys.size(); ++key) {
      std::optional<typename Value::mapped_type> item;
      readKey(node, keys[key], item, format);
      if (item) value[static_cast<Key>(key)] = std::move(*item);
    }
  } else if constexpr (std::ranges::range<Value>) {
    readList(node, value, format);
  } else {
    visitFields(value, [&](const char* key, auto&& field) { readKey(node, key, field, format); });
  }
}

/// Throws InputError, naming the place of the first value that does not fit.
template <typename Value>
Value decode(const nlohmann::json& root, const Format& format) {
  try {
    Value value;
    read(root, value, format);
    return value;
  } catch (const Misfit& misfit) {
    refuse("{} {}", misfit.place.empty() ? "it" : misfit.place.substr(1), misfit.cause);
  }
}

}  // namespace ligar::codec
