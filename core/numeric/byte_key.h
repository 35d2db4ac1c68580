#pragma once

#include <span>
#include <string>
#include <type_traits>

namespace ligar {

/// Appends the bytes of numbers or pointers to a key for a hash table.
template <typename... Values>
void appendToKey(std::string& key, Values... values) {
  static_assert((std::is_scalar_v<Values> && ...), "padding would make equal keys differ");
  // NOLINTNEXTLINE(bugprone-sizeof-expression): of a pointer, its own bytes are meant.
  (key.append(reinterpret_cast<const char*>(&values), sizeof values), ...);
}

template <typename Number>
std::string keyOf(std::span<const Number> numbers) {
  static_assert(std::is_arithmetic_v<Number>);
  return {reinterpret_cast<const char*>(numbers.data()), numbers.size_bytes()};
}

}  // namespace ligar
