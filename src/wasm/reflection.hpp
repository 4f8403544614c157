// How schema.hpp describes a type, for json.hpp, packing.hpp and typescript.cpp.
#pragma once

#include <nlohmann/json.hpp>

#include "base/text.hpp"

namespace ttt {

template <class Enum>
using EnumNames = std::vector<std::pair<Enum, std::string>>;

// Its to_string() if it has one, and else its identifier in lower case.
template <class Enum>
std::string enum_name(Enum value, std::string_view identifier) {
  if constexpr (requires { to_string(value); }) return to_string(value);
  return lower(identifier);
}

// C++20 cannot list the members of a type, so these two macros are told them. The compiler checks
// that none is left out: by a structured binding, and by a switch.
// NOLINTBEGIN(*-macro-usage,bugprone-macro-parentheses)
#define TTT_FOR_EACH(macro, ...) NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(macro, __VA_ARGS__))
#define TTT_VISIT_MEMBER(member) visit(#member, object.member);
#define TTT_CASE(identifier) case identifier:
#define TTT_ENUM_NAME(identifier) {identifier, enum_name(identifier, #identifier)},

#define TTT_STRUCT(Type, ...)                                 \
  inline std::string type_name(const Type*) { return #Type; } \
  template <class Self, class Visit>                          \
    requires std::is_same_v<const Self, const Type>           \
  void for_each_member(Self& object, const Visit& visit) {    \
    [[maybe_unused]] auto& [__VA_ARGS__] = object;            \
    TTT_FOR_EACH(TTT_VISIT_MEMBER, __VA_ARGS__)               \
  }

#define TTT_ENUM(Type, ...)                                     \
  inline std::string type_name(const Type*) { return #Type; }   \
  inline EnumNames<Type> enum_names(Type any) {                 \
    using enum Type;                                            \
    switch (any) { TTT_FOR_EACH(TTT_CASE, __VA_ARGS__) break; } \
    return {TTT_FOR_EACH(TTT_ENUM_NAME, __VA_ARGS__)};          \
  }
// NOLINTEND(*-macro-usage,bugprone-macro-parentheses)

template <class T>
concept DescribedStruct = std::is_class_v<T> && requires(const T* type) { type_name(type); };

template <class T>
concept DescribedEnum = std::is_enum_v<T> && requires(T value) { enum_names(value); };

// A class with private parts travels as a struct, by way of to_fields() and from_fields().
template <class T>
concept HasFields = requires(const T& value) { to_fields(value); };

}  // namespace ttt
